import type { Drop } from './pack.ts';

interface Rule {
  unit: Drop['unit'];
  /** Completes "It was dropped because …". */
  because: string;
  /** The option that keeps what the rule drops. */
  keptBy?: string;
}

/** Every reason for leaving something out. The manifest, the report and `why` all speak from this table. */
export const RULES = {
  tagged: { unit: 'row', because: 'it has a part-of-speech tag, and repeats counts that are in the plain token' },
  'not-a-word': { unit: 'row', because: 'it has digits, spaces or punctuation, or no letter' },
  'too-long': { unit: 'row', because: 'it is longer than any word' },
  'not-utf8': { unit: 'row', because: 'it is not valid UTF-8', keptBy: '--encoding' },
  'not-data': { unit: 'row', because: 'it is a title, a header, a comment or an empty line' },

  denied: { unit: 'word', because: 'it is in the --deny file' },
  alphabet: { unit: 'word', because: "it has letters outside the language's alphabet", keptBy: '--any-letters' },
  fragment: {
    unit: 'word',
    because: 'it is a stutter, or has a loose hyphen or apostrophe',
    keptBy: '--keep-fragments',
  },
  'roman-numeral': { unit: 'word', because: 'it is a Roman numeral', keptBy: '--keep-numerals' },
  name: {
    unit: 'word',
    because: 'it is a name, by its capital in the dictionary or the corpus',
    keptBy: '--keep-names',
  },
  'not-in-dictionary': { unit: 'word', because: 'the dictionary refuses it', keptBy: '--dictionary none' },
  'rare-word': { unit: 'word', because: 'it is too rare', keptBy: '--min-word-count' },

  'rare-trigraph': { unit: 'trigraph', because: 'it is too rare', keptBy: '--min-trigraph-count' },
  'denied-trigraph': { unit: 'trigraph', because: 'it is in the --deny file' },
  'offensive-trigraph': { unit: 'trigraph', because: 'it is an offensive word itself', keptBy: '--keep-offensive' },
  'offensive-answers': {
    unit: 'trigraph',
    because: 'its only familiar answers are offensive',
    keptBy: '--keep-offensive',
  },
  'name-answers': { unit: 'trigraph', because: 'its only familiar answers read as names', keptBy: '--keep-names' },
  'hyphenated-answers': {
    unit: 'trigraph',
    because: 'its only familiar answers have a hyphen or an apostrophe',
    keptBy: '--min-zipf 0',
  },
  unfamiliar: { unit: 'trigraph', because: 'none of its answers is familiar enough', keptBy: '--min-zipf' },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;

export function describeRule(name: string): Rule {
  return RULES[name as RuleName];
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
