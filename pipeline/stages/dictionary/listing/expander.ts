/** Turns a dictionary's entries into nodes of a word graph, doing the work once for all that inflect alike. */
import { END, type GraphBuilder, NOTHING, type Node, type Paradigm } from '../../../graph/graph-builder.ts';
import { MARKS } from '../../../graph/word-graph.ts';
import type { Language } from '../../../language/languages.ts';
import { isWord, lengthOf, normalize } from '../../../language/word.ts';
import { type Entry, type Inflector, isCapitalized } from '../hunspell/affixes.ts';
import { type DerivedForms, Deriver } from './derived.ts';

/** All that one entry makes, as what follows `stem`. */
export interface Expansion {
  stem: string;
  /** Its inflections, what is derived from them, and its parts of compounds. */
  all: Node;
  /** Its inflections without attached pronouns, as a node and as a list. */
  plain: Node;
  plainEndings: string[];
}

/** Only a verb has more forms than this. */
const FEWEST_FORMS_OF_VERB = 20;
/** A stem of this length is a long enough part of any compound. */
const LONG_STEM = 6;

export class Expander {
  private readonly deriver: Deriver;
  private readonly hasParts: boolean;
  private readonly links: [RegExp, string][];
  private readonly endings = new Map<readonly string[], Node>();
  private readonly known = new Map<string, Expansion>();

  constructor(
    private readonly builder: GraphBuilder,
    private readonly inflector: Inflector,
    private readonly language: Language,
    /** In lower case. They matter only where nouns have capitals too. */
    private readonly names: ReadonlySet<string>,
  ) {
    this.deriver = new Deriver(language);
    this.hasParts = Boolean(language.compounds && (inflector.rules.hasCompoundFlags || language.capitalizesNouns));
    this.links = (language.compounds?.links ?? []).map(([pattern, to]) => [new RegExp(pattern, 'u'), to]);
  }

  expand(base: Entry): Expansion {
    const { flags } = base;
    const headword = this.lowered(base);
    const isNoun = headword !== base.headword;
    if (flags.length === 0 && !isNoun && this.deriver.derive([headword]).length === 0) {
      return { stem: headword, all: END, plain: END, plainEndings: [''] };
    }
    const reach = Math.max(this.inflector.reachOf(base), this.deriver.reachOf(headword));
    const stem = headword.slice(0, -reach).replace(/[\ud800-\udbff]$/, '');
    // Besides the ending, the rules can tell only whether a word is short.
    const size = this.hasParts ? Math.min(stem.length, LONG_STEM) : 0;
    const key = `${headword.slice(stem.length)} ${size} ${/[aeiou]/.test(stem)} ${isNoun} ${base.owes} ${flags.join()}`;
    // A word with no stem to spare may not inflect like the longer ones: `errar` is not `cerrar`.
    const known = stem && this.known.get(key);
    const expansion = known
      ? { stem, all: known.all, plain: known.plain, plainEndings: known.plainEndings }
      : this.work(base, stem, NO_NAMES);
    if (!known && stem && expansion.stem === stem) this.known.set(key, expansion);

    // What names are sifted out is no other entry's business.
    const isName = (ending: string): boolean => this.names.has(expansion.stem + ending);
    return isNoun && (this.names.has(headword) || expansion.plainEndings.some(isName))
      ? this.work(base, stem, this.names)
      : expansion;
  }

  /** What is derived from the headword of a noun that has a capital. */
  fromNoun(base: Entry): Paradigm[] {
    const headword = this.lowered(base);
    if (headword === base.headword || this.names.has(headword) || !this.inflector.standsAlone(base)) return [];
    return this.deriver.fromNoun(headword).map((group) => this.paradigmOf(group));
  }

  /** The result has `wantedStem`, unless a rule changes something in it. */
  private work(base: Entry, wantedStem: string, names: ReadonlySet<string>): Expansion {
    const { builder, language } = this;
    const sift = (all: string[]): string[] =>
      isCapitalized(base) ? all.map((form) => normalize(form, language)).filter((form) => !names.has(form)) : all;
    const forms = sift(this.inflector.suffixedForms(base));
    const own = builder.paradigm(forms);
    const groups = this.deriver.derive(forms).concat(this.compoundParts(base, forms, sift));
    const paradigms = [own];
    for (const group of groups) if (group.stems.length > 0) paradigms.push(this.paradigmOf(group));
    // A paradigm's stem is all that its words have in common.
    const keeps = (start: string): boolean =>
      paradigms.every(({ stem, endings }) => endings === NOTHING || stem.startsWith(start));
    const stem = [wantedStem, own.stem].find((start) => start && keeps(start)) ?? '';
    const plain = this.withoutPronouns(forms);
    return {
      stem,
      all: builder.join(paradigms, stem.length),
      plain: builder.join([plain === forms ? own : builder.paradigm(plain)], stem.length),
      plainEndings: plain.map((form) => form.slice(stem.length)),
    };
  }

  private lowered(base: Entry): string {
    return isCapitalized(base) ? normalize(base.headword, this.language) : base.headword;
  }

  private paradigmOf({ stems, endings }: DerivedForms): Paradigm {
    if (!this.endings.has(endings)) this.endings.set(endings, this.builder.words(endings));
    return this.builder.paradigm(stems, this.endings.get(endings));
  }

  private withoutPronouns(forms: string[]): string[] {
    const { encliticForms } = this.language;
    if (!encliticForms || forms.length < FEWEST_FORMS_OF_VERB) return forms;
    return forms.filter((form, i) => i === 0 || !encliticForms.test(form));
  }

  private compoundParts(base: Entry, forms: string[], sift: (parts: string[]) => string[]): DerivedForms[] {
    if (!this.hasParts) return [];
    const { shortestPart, shortestOwnPart = shortestPart - 1, rootEndings } = this.language.compounds!;
    const { firsts, lasts } = this.inflector.compoundPartsOf(base);
    const isNoun = isCapitalized(base);
    const atLeast = (length: number, parts: string[]): string[] =>
      parts.filter((part) => lengthOf(part) >= length && isWord(part));
    const parts = (own: string[], byRule: string[]): string[] => [
      ...new Set([...atLeast(shortestOwnPart, sift(own)), ...atLeast(shortestPart, byRule)]),
    ];
    const linked = (): string[] =>
      this.links.flatMap(([pattern, to]) => forms.map((form) => form.replace(pattern, to)));
    return [
      { stems: parts(firsts, isNoun ? linked() : rootsOf(forms, rootEndings?.first)), endings: BEGINS },
      { stems: parts(lasts, isNoun ? forms : rootsOf(forms, rootEndings?.last)), endings: ENDS },
    ];
  }
}

/** A root is the headword, or that without an infinitive's ending. Any other is a comparative's or a participle's. */
function rootsOf(forms: readonly string[], endings: readonly string[] = []): string[] {
  const [headword = ''] = forms;
  const roots = endings.length > 0 ? [headword, headword.slice(0, -1), headword.slice(0, -2)] : [];
  return roots.filter((root) => endings.some((ending) => forms.includes(root + ending)));
}

const NO_NAMES: ReadonlySet<string> = new Set();
const [BEGINS, ENDS] = [[MARKS.begins], [MARKS.ends]];
