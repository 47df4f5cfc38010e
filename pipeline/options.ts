/** Every option of a build. Its type, check, default, flag and help all come from its entry here. */
import { canonicalEncoding } from './io/decode.ts';
import { FORMATS, type YearRange } from './model/reading.ts';
import { mapSwitches } from './model/rules.ts';
import {
  COLUMN,
  isWebAddress,
  number,
  type OptionType,
  oneOf,
  optionType,
  PATH,
  PATHS,
  SWITCH,
  text,
  wholeNumber,
} from './option-types.ts';

export const STAGES = ['download', 'count', 'prune', 'level', 'export'] as const;
export type Stage = (typeof STAGES)[number];

export const GRADINGS = ['frequency', 'answers', 'log'] as const;
export type Grading = (typeof GRADINGS)[number];

export interface Option<Value = unknown> {
  type: OptionType<Value>;
  /** As `--help` shows it: the value's placeholder, if it takes one, and then the description. */
  help: string;
  default?: Value;
}

const toggle = (help: string): Required<Option<boolean>> => ({ type: SWITCH, help, default: false });

export function parseYears(years: string): YearRange | undefined {
  const [, first, last = first] = /^(\d{4})(?:[-–](\d{4}))?$/.exec(years) ?? [];
  return Number(first) <= Number(last) ? { first: Number(first), last: Number(last) } : undefined;
}

const corpus = {
  lang: { type: text('a language code'), help: '<codes> language, or several with commas: es, en, en-GB, pt-BR…' },
  source: {
    type: text("a source's name"),
    help: '<name> google, google-2012, subtitles, wikicorpus, leipzig:CORPUS or starter',
  },
  input: {
    type: { ...PATHS, isKeyword: (input: string): boolean => input === '-' || isWebAddress(input) },
    help: '<paths...> your own corpus: files, folders, URLs, or - for standard input',
  },
  format: { type: oneOf(FORMATS), help: '<format> ngram, list, ranked or text (default: detected)' },
  encoding: {
    type: text('a name such as utf-8, utf-16 or windows-1251', canonicalEncoding),
    help: '<name> utf-8, utf-16, windows-1252… (default: detected)',
  },
  wordColumn: { type: COLUMN, help: "<column> a list's column of words, by number or heading" },
  countColumn: { type: COLUMN, help: "<column> a list's column of counts, by number or heading" },
  years: {
    type: optionType<string>('text', 'a range with the earlier year first, such as 1950-2019', (years) =>
      Boolean(parseYears(String(years))),
    ),
    help: '<range> count only these years, such as 1950-2019',
  },
  mirror: {
    type: text('an address that begins with http:// or https://', isWebAddress),
    help: "<url> replaces the source's base URL",
  },
};

const pruning = {
  minWordCount: { type: wholeNumber(1), help: '<n> keep words seen n times (default: 10 per billion)' },
  minTrigraphCount: { type: wholeNumber(1), help: '<n> keep trigraphs seen n times (default: 100 per billion)' },
  minLength: { type: wholeNumber(1, 100), default: 5, help: '<n> the shortest answer' },
  dictionary: {
    type: { ...PATH, isKeyword: (name: string): boolean => name === 'auto' || name === 'none' },
    default: 'auto',
    help: '<file> auto, none, or a Hunspell .dic or word file',
  },
  allow: { type: PATH, help: '<file> words to keep, whatever the rules say' },
  deny: { type: PATH, help: '<file> words and prompts to drop, whatever the rules say' },
  foldAccents: toggle('prompts without accents, for any keyboard'),
  lowercaseOnly: toggle('use only occurrences that were in lower case'),
  ...mapSwitches((_, help) => toggle(help)),
  keepElisions: toggle("keep l'homme apart from homme"),
  keepOffensive: toggle('allow offensive prompts and examples'),
};

const levels = {
  levels: { type: wholeNumber(1, 1000), default: 20, help: '<n> how many levels' },
  grading: { type: oneOf(GRADINGS), default: 'frequency', help: '<method> frequency, answers or log' },
  minZipf: {
    type: number('a number from 0 (no floor) to 9', (zipf) => zipf >= 0 && zipf <= 9),
    default: 2.5,
    help: "<zipf> how common a prompt's best answer must be; 0 for no floor",
  },
  preset: { type: oneOf(['classic']), help: '<name> classic: the recipe of the original Trígrafos' },
};

const running = {
  out: { type: PATH, default: 'out', help: '<dir> where results go' },
  raw: { type: PATH, default: 'raw', help: '<dir> the download cache' },
  until: { type: oneOf(STAGES), default: 'export', help: '<stage> stop after download, count, prune, level or export' },
  jobs: { type: wholeNumber(1, 64), help: '<n> worker threads (default: 4, or 2 on one core)' },
  downloads: { type: wholeNumber(1, 64), help: '<n> downloads at once (default: --jobs, at least 2)' },
  retries: { type: wholeNumber(0), default: 8, help: '<n> retries of a download; new bytes reset the count' },
  stallTimeout: {
    type: number('seconds, up to 3600', (seconds) => seconds > 0 && seconds <= 3600),
    default: 30,
    help: '<seconds> reconnect after this much silence',
  },
  discardRaw: toggle('delete each download once it is counted'),
  recount: toggle('count again, even if the saved counts fit'),
};

export const OPTION_GROUPS: Record<string, Record<string, Option>> = {
  Corpus: corpus,
  Pruning: pruning,
  Levels: levels,
  Running: running,
};

type Entries = typeof corpus & typeof pruning & typeof levels & typeof running;
type Values = { [Name in keyof Entries]: Entries[Name]['type'] extends OptionType<infer Value> ? Value : never };

/** The options of `trigraphs build` for one language, in camel case. docs/command-line.md explains each. */
export interface BuildOptions extends Partial<Values> {
  lang: string;
}

/** Those that always have a value. */
export type Defaults = {
  [Name in keyof Entries as Entries[Name] extends { default: unknown } ? Name : never]: Values[Name];
};
