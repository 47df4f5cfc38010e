import { flagOf } from '../format.ts';
import type { Language } from '../language/languages.ts';
import { alphabetPattern } from '../language/lookup.ts';
import { isJoined } from '../language/word.ts';
import type { Standing } from './dictionary.ts';
import type { Drop } from './pack.ts';

export interface Rule {
  unit: 'row' | 'word' | 'trigraph';
  /** Completes "It was dropped because …". */
  because: string;
  /** The option that keeps what the rule drops. */
  keptBy?: string;
  /** A switch that turns the rule off. `--preset classic` sets them all. */
  offWith?: Switch;
  /** In place of that, a switch without which the rule is off. */
  onWith?: Switch;
  /** A test of spelling alone. What it refuses is no word at all, so it is left out of the dictionary too. */
  refuses?(language: Language): (word: string) => boolean;
  /**
   * A test of the corpus's words, which may ask what the dictionary said. Without one, no word is `not-in-dictionary`.
   * What it drops is still accepted as a guess, if the dictionary has it.
   */
  drops?(corpus: CorpusFacts): (word: string, standing: Standing) => boolean;
}

/** It becomes an option, a setting in the manifest, and a line of `diff`. */
interface Switch {
  name: string;
  help: string;
}

export interface CorpusFacts {
  language: Language;
  occurrences: number;
  countOf(word: string): number;
}

/** A single letter is left to the dictionary: `I` is a word. */
const ROMAN_NUMERAL = /^(?=..)m{0,4}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const LOOSE_END = /^['-]|['-]$|['-]{2}/;
/** `w-what`, `no-no-no`. Hunspell accepts any words that a hyphen joins. */
const STUTTER = /^([^-]{1,2})-\1|(?:^|-)([^-]+)-\2(?:-|$)/;
/** A corpus may well have `don`, `won` or `haven` as words, but not so many of the halves so often. */
const SPLIT_CONTRACTIONS = { kinds: 3, share: 0.003 };

/**
 * Every reason for leaving something out. The manifest, the report and `why` all speak from this table. A word meets
 * each `refuses` in the table's order, and then each `drops`. The first that holds is its verdict.
 */
export const RULES = {
  tagged: { unit: 'row', because: 'it has a part-of-speech tag, and repeats counts that are in the plain token' },
  'not-a-word': { unit: 'row', because: 'it has digits, spaces or punctuation, or no letter' },
  'too-long': { unit: 'row', because: 'it is longer than any word' },
  'not-utf8': { unit: 'row', because: 'it is not valid UTF-8', keptBy: '--encoding' },
  'not-data': { unit: 'row', because: 'it is a title, a header, a comment or an empty line' },
  'bad-row': { unit: 'row', because: 'it is malformed, in a verified shard or under --skip-bad-rows' },

  denied: { unit: 'word', because: 'it is in the --deny file' },
  alphabet: {
    unit: 'word',
    because: "it has letters outside the language's alphabet",
    offWith: { name: 'anyLetters', help: "keep words with letters outside the language's alphabet" },
    refuses(language) {
      const alphabet = alphabetPattern(language);
      return (word) => !alphabet.test(word);
    },
  },
  fragment: {
    unit: 'word',
    because: 'it is a stutter, or has a loose hyphen or apostrophe',
    offWith: { name: 'keepFragments', help: 'keep stutters, and words with a loose hyphen' },
    refuses: () => (word) => isJoined(word) && (LOOSE_END.test(word) || STUTTER.test(word)),
  },
  'roman-numeral': {
    unit: 'word',
    because: 'it is a Roman numeral',
    offWith: { name: 'keepNumerals', help: 'keep Roman numerals' },
    refuses: (language) => (word) => ROMAN_NUMERAL.test(word) && !language.numeralLookalikes?.includes(word),
  },
  'split-contraction': {
    unit: 'word',
    because: "the corpus cuts contractions in two, so it is mostly half of one, as haven is of haven't",
    offWith: { name: 'keepContractions', help: "keep halves of contractions, such as the haven of haven't" },
    drops({ language, occurrences, countOf }) {
      const halves = (language.contractions ?? []).filter((half) => countOf(half) > 0);
      const share = halves.reduce((sum, half) => sum + countOf(half), 0) / occurrences;
      const areSplit = halves.length >= SPLIT_CONTRACTIONS.kinds && share >= SPLIT_CONTRACTIONS.share;
      return (word) => areSplit && halves.includes(word);
    },
  },
  name: {
    unit: 'word',
    because: 'it is a name, by its capital in the dictionary or the corpus',
    offWith: { name: 'keepNames', help: 'keep proper names' },
    drops: () => (_, standing) => standing === 'name',
  },
  'not-in-dictionary': {
    unit: 'word',
    because: 'the dictionary refuses it',
    keptBy: '--dictionary none',
    drops: () => (_, standing) => standing === 'not-in-dictionary',
  },
  'wrong-in-glossary': { unit: 'word', because: 'the glossary has it only as a misspelling or an abbreviation' },
  offensive: { unit: 'word', because: 'it is offensive, and the build refuses such words' },
  'rare-word': { unit: 'word', because: 'it is too rare', keptBy: '--min-word-count' },

  'rare-trigraph': { unit: 'trigraph', because: 'it is too rare', keptBy: '--min-trigraph-count' },
  'denied-trigraph': { unit: 'trigraph', because: 'it is in the --deny file' },
  'offensive-trigraph': { unit: 'trigraph', because: 'it is an offensive word itself', keptBy: '--keep-offensive' },
  'hidden-trigraph': { unit: 'trigraph', because: 'it is a hidden word itself', keptBy: '--allow' },
  'outside-vocabulary': { unit: 'trigraph', because: 'no word of the vocabulary has it', keptBy: '--vocabulary' },
  'offensive-answers': {
    unit: 'trigraph',
    because: 'its only familiar answers are offensive',
    keptBy: '--keep-offensive',
  },
  'hidden-answers': { unit: 'trigraph', because: 'its only familiar answers are hidden by --hide or --hide-mature' },
  'name-answers': { unit: 'trigraph', because: 'its only familiar answers read as names', keptBy: '--keep-names' },
  'hyphenated-answers': {
    unit: 'trigraph',
    because: 'its only familiar answers have a hyphen or an apostrophe',
    keptBy: '--min-zipf 0',
  },
  unfamiliar: { unit: 'trigraph', because: 'none of its answers is familiar enough', keptBy: '--min-zipf' },
} as const satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
type SwitchOf<Entry> = Entry extends { offWith: Switch }
  ? Entry['offWith']
  : Entry extends { onWith: Switch }
    ? Entry['onWith']
    : never;
export type RuleSwitch = SwitchOf<(typeof RULES)[RuleName]>['name'];
export type Switches = Record<RuleSwitch, boolean>;

const ALL_RULES = Object.entries(RULES) as [RuleName, Rule][];

export function describeRule(name: string): Rule {
  const rule: Rule = RULES[name as RuleName];
  return rule.offWith ? { ...rule, keptBy: flagOf(rule.offWith.name) } : rule;
}

/** One value for each rule's switch. */
export function mapSwitches<Value>(
  valueFor: (name: RuleSwitch, help: string, rule: Rule) => Value,
): Record<RuleSwitch, Value> {
  const entries = ALL_RULES.flatMap(([, rule]) => {
    const own = rule.offWith ?? rule.onWith;
    return own ? [[own.name, valueFor(own.name as RuleSwitch, own.help, rule)]] : [];
  });
  return Object.fromEntries(entries);
}

function rulesThatAreOn(switches: Switches): [RuleName, Rule][] {
  const isSet = ({ name }: Switch): boolean => switches[name as RuleSwitch];
  return ALL_RULES.filter(([, { onWith, offWith }]) => (onWith ? isSet(onWith) : !(offWith && isSet(offWith))));
}

/** Finds the first rule that refuses a word for its spelling alone. */
export function shapeRules(language: Language, switches: Switches): (word: string) => RuleName | undefined {
  const tests = rulesThatAreOn(switches).flatMap(([name, { refuses }]) =>
    refuses ? { name, holds: refuses(language) } : [],
  );
  return (word) => tests.find(({ holds }) => holds(word))?.name;
}

/** Finds the first rule that drops a word of the corpus. */
export function corpusRules(
  corpus: CorpusFacts,
  switches: Switches,
): (word: string, standing: Standing) => RuleName | undefined {
  const tests = rulesThatAreOn(switches).flatMap(([name, { drops }]) => (drops ? { name, holds: drops(corpus) } : []));
  return (word, standing) => tests.find(({ holds }) => holds(word, standing))?.name;
}

const EXAMPLES_PER_RULE = 8;

/** Adds up what each rule drops, and remembers its first entries as examples. Add the commonest first. */
export class DropCounter {
  private readonly tallies = new Map<RuleName, { entries: number; occurrences: number; examples: string[] }>();

  constructor(private readonly isShowable: (entry: string) => boolean = () => true) {}

  add(rule: RuleName, entry: string, count: number): void {
    this.addAll(rule, 1, count, [entry]);
  }

  addAll(rule: RuleName, entries: number, occurrences: number, examples: readonly string[] = []): void {
    const tally = this.tallies.get(rule) ?? { entries: 0, occurrences: 0, examples: [] };
    this.tallies.set(rule, tally);
    tally.entries += entries;
    tally.occurrences += occurrences;
    tally.examples.push(...examples.filter(this.isShowable).slice(0, EXAMPLES_PER_RULE - tally.examples.length));
  }

  /** In the order of `RULES`. */
  get drops(): Drop[] {
    return Object.entries(RULES).flatMap(([rule, { unit }]) => {
      const tally = this.tallies.get(rule as RuleName);
      return tally?.entries ? { rule, unit, ...tally, occurrences: unit === 'row' ? null : tally.occurrences } : [];
    });
  }
}
