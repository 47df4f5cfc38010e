/** Gathers the entries of dictionaries and lists into word graphs. */
import { GraphBuilder, NOTHING, type Node, type Paradigm } from '../../../graph/graph-builder.ts';
import { isMark, MARKS, WordGraph } from '../../../graph/word-graph.ts';
import type { Language } from '../../../language/languages.ts';
import { normalize, splitWords } from '../../../language/word.ts';
import type { AffixFile } from '../hunspell/affix-file.ts';
import { type Entry, type Inflector, isCapitalized } from '../hunspell/affixes.ts';
import { listWithinBudget } from '../hunspell/budget.ts';
import { wordsOfCompoundRules } from '../hunspell/compound-rules.ts';
import { withoutTripleLetters } from '../hunspell/triple-letters.ts';
import { Expander } from './expander.ts';
import type { ExtraGuess } from './extra-guesses.ts';
import { inflectGuesses } from './inflected-guesses.ts';
import { type Inflections, PlainList } from './plain-list.ts';
import { letterTest, type Switches, shapeTest, withLastParts } from './shapes.ts';

/** The graphs that `words.json` does not need, and that are therefore made while it is fitted to the corpus. */
export interface LaterGraphs {
  /** The words that count towards prompts when the corpus has them. */
  words: string;
  /** The words of lists that are fit only to be accepted as guesses. */
  guesses: string;
  /** What the dictionaries really have: their entries and inflections, and nothing that a rule of ours makes. */
  inflections: string;
  /** Those that they have only with a capital, where nouns have capitals. Each is also marked as a last part. */
  nouns: string;
}

/** What the dictionaries say, whatever the corpus. Sets of words are the texts of word graphs. */
export interface DictionaryForms {
  /** The words of `words.json`, and the inflections that it has only if the corpus has one of them. */
  plain: string;
  optionalInflections: Inflections[];
  /** Words that the dictionaries call wrong, although their rules would make them. */
  forbidden: string[];
  /** The package of the language's list without accents, if that is to fill the dictionaries' holes. */
  accentlessList?: string | undefined;
  /** Whether the dictionary is itself a list without accents. */
  lacksAccents?: boolean;
  /** Whether a dictionary had more forms than the budget allows. */
  isPartial: boolean;
  /** Whether Hunspell would refuse every word that the graph `words` lacks, but for those with a hyphen or an apostrophe. */
  isComplete: boolean;
}

export class Lister {
  private readonly builder = new GraphBuilder();
  private readonly isWellFormed: (word: string) => boolean;
  private readonly headwords = new Set<string>();
  private readonly words: Paradigm[] = [];
  private readonly plain: Paradigm[] = [];
  /** Accepted, but never counted or shown. */
  private readonly guesses: Paradigm[] = [];
  private readonly inflections: Paradigm[] = [];
  private readonly byCase: Record<'capital' | 'lower', Paradigm[]> = { capital: [], lower: [] };
  private readonly forbidden: string[] = [];
  private readonly optionalInflections: Inflections[] = [];
  private answers: Node = NOTHING;
  private tripleLetters: AffixFile['tripleLetters'] = 'allowed';
  private isPartial = false;
  private isComplete = true;

  constructor(
    private readonly language: Language,
    private readonly switches: Switches,
  ) {
    this.isWellFormed = shapeTest(language, switches);
  }

  /** `names` are in lower case, and matter only where nouns have capitals too. */
  addDictionary(inflector: Inflector, names: ReadonlySet<string>, isExtra: boolean): void {
    const { builder, language } = this;
    if (!isExtra) this.tripleLetters = inflector.rules.tripleLetters;
    if (inflector.rules.hasUnlistedWords && !language.compounds?.endsInAnyWord) this.isComplete = false;
    if (language.compounds) this.words.push({ stem: '', endings: wordsOfCompoundRules(builder, inflector) });
    const expander = new Expander(builder, inflector, language, names);
    const plainList = new PlainList();
    const abbreviations = new Set(splitWords(language.abbreviations));
    const addBase = (base: Entry, isEntry: boolean, isAbbreviation: boolean): void => {
      const headword = normalize(base.headword, language);
      if (headword !== base.headword && !language.capitalizesNouns) return;
      if (!this.isWellFormed(headword)) return;
      const { stem, all, plain, plainEndings } = expander.expand(base);
      this.words.push({ stem, endings: isAbbreviation ? plain : all }, ...expander.fromNoun(base));
      if (plainEndings.length === 0) return;
      plainList.add({ stem, endings: plain, plainEndings, isEntry });
      const paradigm = { stem, endings: plain };
      if (!isAbbreviation && !this.mayBeNoWord(base)) this.inflections.push(paradigm);
      if (language.capitalizesNouns) this.byCase[headword === base.headword ? 'lower' : 'capital'].push(paradigm);
    };
    for (const entry of inflector.entries()) {
      if (isExtra && this.headwords.has(entry.headword)) continue;
      if (language.extraDictionaries) this.headwords.add(entry.headword);
      if (inflector.isForbidden(entry)) this.forbidden.push(entry.headword);
      const isAbbreviation = abbreviations.has(entry.headword);
      for (const base of inflector.basesOf(entry)) addBase(base, base === entry, isAbbreviation);
    }
    const { always, optional } = plainList.split();
    for (const paradigm of always) this.plain.push(paradigm);
    for (const inflections of optional) this.optionalInflections.push(inflections);
  }

  /** Where nouns have capitals, only their inflections tell words from names and abbreviations: `Caen`, `nsec`. */
  private mayBeNoWord({ flags }: Entry): boolean {
    const { nameFlags } = this.language;
    return nameFlags !== undefined && flags.every((flag) => nameFlags.includes(flag));
  }

  /** `words.json` gets only its headwords, beside what the corpus has. */
  addWithinBudget(inflector: Inflector, corpus: readonly string[]): void {
    const { builder, language } = this;
    const entries: Entry[] = [];
    for (const entry of inflector.entries()) {
      const { headword } = entry;
      if (inflector.isForbidden(entry)) this.forbidden.push(headword);
      else if (!isCapitalized(entry) && this.isWellFormed(headword)) entries.push(entry);
    }
    const spending = { corpus, compounds: language.compounds };
    for (const paradigm of listWithinBudget(builder, inflector, entries, spending)) {
      this.words.push(paradigm);
      this.inflections.push(paradigm);
    }
    const bare = inflector.limitedTo({ beginning: () => false, ending: () => false });
    this.plain.push({ stem: '', endings: builder.words(entries.flatMap((entry) => bare.suffixedForms(entry))) });
    this.tripleLetters = inflector.rules.tripleLetters;
    this.isPartial = true;
    this.isComplete = false;
  }

  addGuesses(inflector: Inflector): void {
    const expander = new Expander(this.builder, inflector, this.language, new Set());
    for (const base of [...inflector.entries()].flatMap((entry) => inflector.basesOf(entry))) {
      if (isCapitalized(base) || !this.isWellFormed(base.headword)) continue;
      const { stem, all } = expander.expand(base);
      this.guesses.push({ stem, endings: all });
    }
  }

  addWords(words: Iterable<string>): void {
    const paradigm = { stem: '', endings: this.wordsOf(words) };
    this.words.push(paradigm);
    this.plain.push(paradigm);
    this.inflections.push(paradigm);
  }

  /** The words of a list that are accepted and attested, but never count towards prompts by that alone. */
  addAnswers(words: Iterable<string>): void {
    this.answers = this.wordsOf(words);
  }

  forms(): DictionaryForms {
    const { builder, forbidden, optionalInflections, isPartial, isComplete } = this;
    const plain = builder.toText(builder.union(this.gather(this.plain), this.answers));
    return { plain, optionalInflections, forbidden, isPartial, isComplete };
  }

  /** `inflectors` have the models that the guesses inflect like. */
  laterGraphs(extraGuesses: readonly ExtraGuess[] = [], inflectors: readonly Inflector[] = []): LaterGraphs {
    const { builder, language, answers } = this;
    const words = this.countedWords();
    const ofHunspell = this.gather(this.inflections);
    const text = builder.toText(ofHunspell);
    const wellFormed = extraGuesses.filter(({ word }) => this.isWellFormed(word));
    const inflected = inflectGuesses(builder, language, inflectors, new WordGraph(text), wellFormed);
    const guesses = builder.union(this.gather(this.guesses), this.gather(inflected, 'with marks'));
    const nouns = builder.without(this.gather(this.byCase.capital), builder.join(this.byCase.lower));
    return {
      words,
      guesses: builder.toText(builder.union(answers, guesses)),
      inflections: answers === NOTHING ? text : builder.toText(builder.union(ofHunspell, answers)),
      nouns: builder.toText(builder.marked(nouns, language.compounds?.shortestOwnPart ?? 1, MARKS.ends)),
    };
  }

  private countedWords(): string {
    const { builder, language, forbidden } = this;
    const { compounds } = language;
    const marked = (words: readonly string[], mark: string): Paradigm => ({
      stem: '',
      endings: builder.words(words.map((word) => normalize(word, language) + mark)),
    });
    const prefixes = marked(compounds?.prefixes ?? [], MARKS.begins);
    // A forbidden word must not come back as a compound.
    const barred = marked(compounds ? forbidden : [], MARKS.barred);
    this.words.push(prefixes, barred);
    const words = withLastParts(builder, this.gather(this.words, 'with marks'), language);
    return this.withJoinsChecked(builder.toText(words));
  }

  /** The words of these paradigms that are neither forbidden nor outside the alphabet. It uses them up, to free memory. */
  private gather(paradigms: Paradigm[], marks?: 'with marks'): Node {
    const { builder, language } = this;
    const isLetter = letterTest(language, this.switches);
    const isInGraph = (letter: string): boolean =>
      isLetter(letter) || letter in (language.variants ?? {}) || isMark(letter);
    const allowed = builder.without(builder.join(paradigms.splice(0)), builder.words(this.forbidden));
    return builder.spelledWith(allowed, marks ? isInGraph : isLetter);
  }

  private withJoinsChecked(graph: string): string {
    const { builder, tripleLetters } = this;
    if (tripleLetters === 'allowed' || !this.language.compounds) return graph;
    return builder.toText(withoutTripleLetters(builder, new WordGraph(graph), tripleLetters === 'simplified'));
  }

  private wordsOf(words: Iterable<string>): Node {
    return this.builder.words([...words].filter((word) => this.isWellFormed(word)));
  }
}
