import { flagOf } from '../format.ts';
import type { Language } from '../language/languages.ts';
import { alphabetPattern } from '../language/lookup.ts';
import { isJoined } from '../language/word.ts';
import type { Drop } from './pack.ts';

export interface Rule {
  unit: 'row' | 'word' | 'trigraph';
  /** Completes "It was dropped because …". */
  because: string;
  /** The option that keeps what the rule drops. */
  keptBy?: string;
  /** A switch of the rule's own. It becomes an option, a setting in the manifest, and part of `--preset classic`. */
  switch?: { name: string; help: string };
  /** The test, for a rule that needs nothing but a word's spelling. These run in the table's order. */
  refuses?(language: Language): (word: string) => boolean;
}

/** A single letter is left to the dictionary: `I` is a word. */
const ROMAN_NUMERAL = /^(?=..)m{0,4}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const LOOSE_END = /^['-]|['-]$|['-]{2}/;
/** `w-what`, `no-no-no`. Hunspell accepts any words that a hyphen joins. */
const STUTTER = /^([^-]{1,2})-\1|(?:^|-)([^-]+)-\2(?:-|$)/;

/** Every reason for leaving something out. The manifest, the report and `why` all speak from this table. */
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
    switch: { name: 'anyLetters', help: "keep words with letters outside the language's alphabet" },
    refuses(language) {
      const alphabet = alphabetPattern(language);
      return (word) => !alphabet.test(word);
    },
  },
  fragment: {
    unit: 'word',
    because: 'it is a stutter, or has a loose hyphen or apostrophe',
    switch: { name: 'keepFragments', help: 'keep stutters, and words with a loose hyphen' },
    refuses: () => (word) => isJoined(word) && (LOOSE_END.test(word) || STUTTER.test(word)),
  },
  'roman-numeral': {
    unit: 'word',
    because: 'it is a Roman numeral',
    switch: { name: 'keepNumerals', help: 'keep Roman numerals' },
    refuses: (language) => (word) => ROMAN_NUMERAL.test(word) && !language.numeralLookalikes?.includes(word),
  },
  'split-contraction': {
    unit: 'word',
    because: "the corpus cuts contractions in two, so it is mostly half of one, as haven is of haven't",
    switch: { name: 'keepContractions', help: "keep halves of contractions, such as the haven of haven't" },
  },
  name: {
    unit: 'word',
    because: 'it is a name, by its capital in the dictionary or the corpus',
    switch: { name: 'keepNames', help: 'keep proper names' },
  },
  'not-in-dictionary': { unit: 'word', because: 'the dictionary refuses it', keptBy: '--dictionary none' },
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
export type RuleSwitch = Extract<(typeof RULES)[RuleName], { switch: object }>['switch']['name'];

export function describeRule(name: string): Rule {
  const rule: Rule = RULES[name as RuleName];
  return rule.switch ? { ...rule, keptBy: flagOf(rule.switch.name) } : rule;
}

/** One value for each rule's switch. */
export function mapSwitches<Value>(valueFor: (name: RuleSwitch, help: string) => Value): Record<RuleSwitch, Value> {
  const switches = Object.values(RULES).flatMap((rule) => ('switch' in rule ? rule.switch : []));
  return Object.fromEntries(switches.map(({ name, help }) => [name, valueFor(name, help)])) as Record<
    RuleSwitch,
    Value
  >;
}

/** Finds the first rule, of those that are on, that refuses a word for its spelling alone. */
export function shapeRules(
  language: Language,
  off: Record<RuleSwitch, boolean>,
): (word: string) => RuleName | undefined {
  const tests = (Object.entries(RULES) as [RuleName, Rule][]).flatMap(([name, rule]) =>
    rule.refuses && !off[rule.switch?.name as RuleSwitch] ? { name, refuses: rule.refuses(language) } : [],
  );
  return (word) => tests.find(({ refuses }) => refuses(word))?.name;
}

const EXAMPLES_PER_RULE = 8;

/** Adds up what each rule drops, and remembers its first entries as examples. Add the commonest first. */
export class DropTally {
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
