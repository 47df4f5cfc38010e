/** Applies a language's rules for diminutives, superlatives and attached pronouns to a dictionary's entries. */
import type { Language } from '../../../language/languages.ts';
import type { Derivation, DerivationRule } from '../../../language/word-formation.ts';

/** Each stem takes each ending. */
export interface DerivedForms {
  stems: string[];
  endings: readonly string[];
}

/** The vowels of one syllable. An unstressed `i` or `u` joins its neighbour, as in `cuenta` and `aire`. */
const SYLLABLE = /[iuü]*[aeoáàâãéèêíìóòôõúù](?:[iu](?![aeoáéó]))?|[iuü]+/g;
/** A tilde marks a nasal, and stays when the stress moves. */
const STRESS_MARK = /[\u0300-\u0302]/g;
const STRESSED = /[áéíóú]/;
/** This accent parts two vowels, wherever the stress falls: `oírlo`. */
const HIATUS = /[aeo]h?[íú]|[íú][aeo]/;
const ACCENTED_VOWEL = /[à-æè-ïò-û]/;
const LAST_TWO_SYLLABLES = /(?<=((?:[aeiouà-æè-ïò-ü]+[^aeiouà-æè-ïò-ü]+)[aeiouà-æè-ïò-ü]+[^aeiouà-æè-ïò-ü]*))/y;

function syllablesIn(word: string): number {
  let syllables = 0;
  while (SYLLABLE.test(word)) syllables++;
  return syllables;
}

function withoutStress(word: string): string {
  return ACCENTED_VOWEL.test(word) ? word.normalize('NFD').replace(STRESS_MARK, '').normalize() : word;
}

/** Spells `word` so that its stress stays where it is when more syllables follow, by the rules of Spanish. */
function keepingStress(word: string, moreSyllables: number): string {
  if (HIATUS.test(word)) return word;
  const syllables = [...word.matchAll(SYLLABLE)];
  const marked = syllables.findIndex(([vowels]) => STRESSED.test(vowels));
  const stressed = marked >= 0 ? marked : Math.max(0, syllables.length - (/[aeiouns]$/.test(word) ? 2 : 1));
  const plain = withoutStress(word);
  const syllable = syllables[stressed];
  if (!syllable || syllables.length + moreSyllables - stressed < 3) return plain;
  const at = syllable.index + syllable[0].search(/[aeoáéíóú]|.$/);
  return plain.slice(0, at) + 'áéíóú'.charAt('aeiou'.indexOf(plain[at]!)) + plain.slice(at + 1);
}

/** Returns a function from a form to its stem under this rule, if the rule applies to it. */
function compile(rule: DerivationRule, { respellings = [] }: Derivation): (form: string) => string | undefined {
  const from = new RegExp(rule.from, 'u');
  // Read backwards from the end, a pattern fails at once on the many forms that it does not fit.
  const endsRight = new RegExp(`(?<=${rule.from})`, 'uy');
  const [ending = ''] = rule.endings;
  const endingSyllables = syllablesIn(ending);
  const rewrites = respellings.map(([pattern, to]) => [new RegExp(pattern, 'u'), to] as const);
  return (form) => {
    endsRight.lastIndex = form.length;
    if (!endsRight.test(form)) return undefined;
    if (rule.accent === 'kept') return keepingStress(form, endingSyllables).replace(from, rule.to);
    const stem = rule.to === '$&' ? form : form.replace(from, rule.to);
    if (rule.accent !== 'dropped') return stem;
    const joined = rewrites.reduce(
      (text, [pattern, to]) => text.replace(pattern, to),
      `${withoutStress(stem)}|${ending}`,
    );
    return joined.slice(0, joined.indexOf('|'));
  };
}

export class Deriver {
  private readonly rules: { rule: DerivationRule; stemOf: ReturnType<typeof compile> }[];
  private readonly nounRules: Deriver['rules'];
  private readonly verbs: RegExp;
  private readonly adjectives: RegExp;

  constructor({ derivation = { verbs: '$^', adjectives: '$^', rules: [] } }: Language) {
    const all = derivation.rules.map((rule) => ({ rule, stemOf: compile(rule, derivation) }));
    this.rules = all.filter(({ rule }) => rule.of !== 'noun');
    this.nounRules = all.filter(({ rule }) => rule.of === 'noun');
    this.verbs = new RegExp(derivation.verbs, 'u');
    this.adjectives = new RegExp(derivation.adjectives, 'u');
  }

  /** How many of a word's last letters the rules may look at or change: two syllables, and any accent before them. */
  reachOf(word: string): number {
    if (this.rules.length === 0) return 0;
    LAST_TWO_SYLLABLES.lastIndex = word.length;
    const accent = word.search(ACCENTED_VOWEL);
    return Math.max((LAST_TWO_SYLLABLES.exec(word)?.[1] ?? word).length, accent < 0 ? 0 : word.length - accent);
  }

  /** These rules need no inflections, and so add nothing to `reachOf`. */
  fromNoun(headword: string): DerivedForms[] {
    return this.nounRules.flatMap(({ rule, stemOf }) => {
      const stem = stemOf(headword);
      return stem ? { stems: [stem], endings: rule.endings } : [];
    });
  }

  /** `forms` are the entry's own, with its headword first. */
  derive(forms: readonly string[]): DerivedForms[] {
    const [headword = ''] = forms;
    if (this.rules.length === 0) return [];
    // The headword itself proves nothing: `mundo` only looks like a gerund.
    const inflectsLike = (pattern: RegExp): boolean => forms.some((form) => form !== headword && pattern.test(form));
    const verb = forms.length > MOST_FORMS_OF_NOMINAL && inflectsLike(this.verbs);
    const nominal = forms.length > 1 && forms.length <= MOST_FORMS_OF_NOMINAL;
    const kinds: Partial<Record<DerivationRule['of'], boolean>> = {
      uninflected: forms.length === 1,
      verb,
      nominal,
      adjective: nominal && inflectsLike(this.adjectives),
    };
    const derived: DerivedForms[] = [];
    let syllables: number[] | undefined;
    for (const { rule, stemOf } of this.rules) {
      if (!kinds[rule.of]) continue;
      const { extraSyllables, endings } = rule;
      if (extraSyllables !== undefined && forms.length > 1) syllables ??= forms.map(syllablesIn);
      const stems: string[] = [];
      for (let i = 0; i < forms.length; i++) {
        if ((syllables ? syllables[i]! - syllables[0]! : 0) > (extraSyllables ?? Infinity)) continue;
        const stem = stemOf(forms[i]!);
        if (stem) stems.push(stem);
      }
      if (stems.length > 0) derived.push({ stems, endings });
    }
    return derived;
  }
}

/** Two genders in two numbers, with a superlative and an adverb. */
const MOST_FORMS_OF_NOMINAL = 12;
