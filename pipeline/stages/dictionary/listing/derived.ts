/** Applies a language's rules for diminutives, superlatives and attached pronouns to a dictionary's entries. */
import type { Language } from '../../../language/languages.ts';
import { stressedTailLength, stressKeeper, syllablesIn, withoutStress } from '../../../language/syllables.ts';
import type { Derivation, DerivationRule, Stress } from '../../../language/word-formation.ts';

/** Each stem takes each ending. */
export interface DerivedForms {
  stems: string[];
  endings: readonly string[];
}

/** Returns a function from a form that the rule applies to, to its stem. */
function compile(
  rule: DerivationRule,
  { respellings = [] }: Derivation,
  stress: Stress | undefined,
): (form: string) => string {
  const from = new RegExp(rule.from, 'u');
  const [ending = ''] = rule.endings;
  const keepStress = stress && rule.accent === 'kept' && stressKeeper(stress, syllablesIn(ending));
  const rewrites = respellings.map(([pattern, to]) => [new RegExp(pattern, 'u'), to] as const);
  return (form) => {
    const stressed = keepStress ? keepStress(form) : form;
    const stem = rule.to === '$&' ? stressed : stressed.replace(from, rule.to);
    if (rule.accent !== 'dropped') return stem;
    const joined = rewrites.reduce(
      (text, [pattern, to]) => text.replace(pattern, to),
      `${withoutStress(stem)}|${ending}`,
    );
    return joined.slice(0, joined.indexOf('|'));
  };
}

function endingTest(pattern: string): (form: string) => boolean {
  // Read backwards from the end, a pattern fails at once on the many forms that it does not fit.
  const endsRight = new RegExp(`(?<=${pattern})`, 'uy');
  return (form) => {
    endsRight.lastIndex = form.length;
    return endsRight.test(form);
  };
}

export class Deriver {
  private readonly rules: { rule: DerivationRule; fits: (form: string) => boolean; stemOf: (form: string) => string }[];
  private readonly nounRules: Deriver['rules'];
  private readonly verbs: RegExp;
  private readonly adjectives: RegExp;

  constructor({ derivation = { verbs: '$^', adjectives: '$^', rules: [] }, stress }: Language) {
    const all = derivation.rules.map((rule) => ({
      rule,
      fits: endingTest(rule.from),
      stemOf: compile(rule, derivation, stress),
    }));
    this.rules = all.filter(({ rule }) => rule.of !== 'noun');
    this.nounRules = all.filter(({ rule }) => rule.of === 'noun');
    this.verbs = new RegExp(derivation.verbs, 'u');
    this.adjectives = new RegExp(derivation.adjectives, 'u');
  }

  /** How many of a word's last letters the rules may look at or change. */
  reachOf(word: string): number {
    return this.rules.length > 0 ? stressedTailLength(word) : 0;
  }

  /** These rules need no inflections, and so add nothing to `reachOf`. */
  fromNoun(headword: string): DerivedForms[] {
    return this.nounRules.flatMap(({ rule, fits, stemOf }) => {
      const stem = fits(headword) && stemOf(headword);
      return stem ? { stems: [stem], endings: rule.endings } : [];
    });
  }

  /** `forms` are the entry's own, with its headword first. */
  derive(forms: readonly string[]): DerivedForms[] {
    if (this.rules.length === 0) return [];
    const headword = forms[0] ?? '';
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
    let previous: DerivationRule | undefined;
    let fitting: string[] = [];
    for (const { rule, fits, stemOf } of this.rules) {
      if (!kinds[rule.of]) continue;
      // Neighbouring rules often differ only in what they add.
      if (rule.from !== previous?.from || rule.extraSyllables !== previous.extraSyllables) {
        fitting = notLongerThan(headword, rule.extraSyllables, forms.filter(fits));
      }
      previous = rule;
      if (fitting.length === 0) continue;
      const stems = fitting.map(stemOf).filter(Boolean);
      if (stems.length > 0) derived.push({ stems, endings: rule.endings });
    }
    return derived;
  }
}

function notLongerThan(headword: string, extraSyllables: number | undefined, forms: string[]): string[] {
  if (extraSyllables === undefined || forms.length === 0) return forms;
  const most = syllablesIn(headword) + extraSyllables;
  return forms.filter((form) => syllablesIn(form) <= most);
}

/** Two genders in two numbers, with a superlative and an adverb. */
const MOST_FORMS_OF_NOMINAL = 12;
