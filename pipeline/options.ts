import { availableParallelism } from 'node:os';
import { usageError } from './errors.ts';
import { flagOf, quote } from './format.ts';
import { canonicalEncoding } from './io/decode.ts';
import type { Language } from './language/languages.ts';
import { findLanguage } from './language/lookup.ts';
import { nearest } from './language/nearest.ts';
import { FORMATS, type Format, type ReadOptions, type YearRange } from './model/reading.ts';

export const STAGES = ['download', 'count', 'prune', 'level', 'export'] as const;
export type Stage = (typeof STAGES)[number];

export const GRADINGS = ['frequency', 'answers', 'log'] as const;
export type Grading = (typeof GRADINGS)[number];

/** The options of `trigraphs build` for one language, in camel case. docs/command-line.md explains each. */
export interface BuildOptions {
  lang: string;
  source?: string;
  input?: string | readonly string[];
  format?: Format;
  encoding?: string;
  wordColumn?: string | number;
  countColumn?: string | number;
  /** `1950-2019`, or a single year. */
  years?: string;
  mirror?: string;
  raw?: string;
  out?: string;
  minWordCount?: number;
  minTrigraphCount?: number;
  minLength?: number;
  minZipf?: number;
  dictionary?: string;
  allow?: string;
  deny?: string;
  lowercaseOnly?: boolean;
  anyLetters?: boolean;
  keepNames?: boolean;
  keepNumerals?: boolean;
  keepElisions?: boolean;
  keepFragments?: boolean;
  keepOffensive?: boolean;
  foldAccents?: boolean;
  levels?: number;
  grading?: Grading;
  preset?: 'classic';
  until?: Stage;
  jobs?: number;
  downloads?: number;
  retries?: number;
  /** Seconds without a byte before a download is resumed on a new connection. */
  stallTimeout?: number;
  discardRaw?: boolean;
  recount?: boolean;
}

const DEFAULTS = {
  raw: 'raw',
  out: 'out',
  minLength: 5,
  minZipf: 2.5,
  dictionary: 'auto',
  lowercaseOnly: false,
  anyLetters: false,
  keepNames: false,
  keepNumerals: false,
  keepElisions: false,
  keepFragments: false,
  keepOffensive: false,
  foldAccents: false,
  levels: 20,
  grading: 'frequency',
  until: 'export',
  retries: 8,
  stallTimeout: 30,
  discardRaw: false,
  recount: false,
} satisfies Partial<BuildOptions>;

/** The recipe of the original Trígrafos. */
function classicOptions(source: string | undefined): Partial<BuildOptions> {
  return {
    lowercaseOnly: true,
    anyLetters: true,
    dictionary: 'none',
    minZipf: 0,
    keepOffensive: true,
    keepNames: true,
    keepNumerals: true,
    keepElisions: true,
    keepFragments: true,
    minTrigraphCount: 6,
    grading: 'log',
    minWordCount: source?.startsWith('google') ? 401 : 1,
  };
}

/** Options once they are checked, and their defaults filled in. */
export type Settings = BuildOptions &
  Required<Pick<BuildOptions, keyof typeof DEFAULTS | 'jobs' | 'downloads'>> & {
    language: Language;
    inputs: readonly string[];
    read: ReadOptions;
  };

const WHOLE_NUMBERS: [name: keyof BuildOptions, least: number, most?: number][] = [
  ['minWordCount', 1],
  ['minTrigraphCount', 1],
  ['minLength', 1, 100],
  ['levels', 1, 1000],
  ['jobs', 1, 64],
  ['downloads', 1, 64],
  ['retries', 0],
];

function check(option: keyof BuildOptions, value: unknown, isValid: boolean, expected: string): void {
  if (value !== undefined && !isValid) {
    throw usageError(`${flagOf(option)} cannot be ${quote(String(value))}.`, `Give it ${expected}.`);
  }
}

function checkChoice(option: keyof BuildOptions, value: string | undefined, choices: readonly string[]): void {
  const meant = nearest(String(value).toLowerCase(), choices);
  const expected = `one of ${choices.join(', ')}${meant ? `; ${meant} is the nearest` : ''}`;
  check(option, value, choices.includes(String(value)), expected);
}

function checkValues(options: BuildOptions): void {
  for (const [name, least, most] of WHOLE_NUMBERS) {
    const value = options[name];
    const isValid = Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= (most ?? Infinity);
    check(name, value, isValid, `a whole number ${most ? `from ${least} to ${most}` : `of at least ${least}`}`);
  }
  const { minZipf, stallTimeout, mirror, encoding, out, raw } = options;
  check('minZipf', minZipf, Number(minZipf) >= 0 && Number(minZipf) <= 9, 'a number from 0 (no floor) to 9');
  check('stallTimeout', stallTimeout, Number(stallTimeout) > 0 && Number(stallTimeout) <= 3600, 'seconds, up to 3600');
  check('mirror', mirror, isWebAddress(String(mirror)), 'an address that begins with http:// or https://');
  check('encoding', encoding, !!canonicalEncoding(String(encoding)), 'a name such as utf-8, utf-16 or windows-1251');
  check('out', out, out !== '', 'a folder');
  check('raw', raw, raw !== '', 'a folder');
  checkChoice('format', options.format, FORMATS);
  checkChoice('grading', options.grading, GRADINGS);
  checkChoice('until', options.until, STAGES);
  checkChoice('preset', options.preset, ['classic']);
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

function parseYears(years: string | undefined): YearRange | undefined {
  if (years === undefined) return undefined;
  const [, first, last = first] = /^(\d{4})(?:[-–](\d{4}))?$/.exec(years) ?? [];
  check('years', years, Number(first) <= Number(last), 'a range with the earlier year first, such as 1950-2019');
  return { first: Number(first), last: Number(last) };
}

export function resolveSettings(given: BuildOptions): Settings {
  if (!given.lang) throw usageError('No language was given.', 'Add --lang, for example --lang es.');
  checkValues(given);
  const language = findLanguage(given.lang);
  const inputs = [given.input ?? []].flat();
  if (inputs.length > 0 && given.source) {
    throw usageError('--source and --input both name the corpus.', 'Leave one of them out.');
  }
  const source = inputs.length > 0 ? undefined : (given.source ?? (language.google ? 'google' : 'subtitles'));
  // More workers than cores, or the third of three shards would be counted alone. Past four, a build
  // waits for the network or for SQLite.
  const jobs = given.jobs ?? Math.min(4, 2 * availableParallelism());

  return {
    ...DEFAULTS,
    downloads: Math.max(2, jobs),
    ...(given.preset ? classicOptions(source) : {}),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    lang: language.code,
    language,
    source,
    inputs,
    jobs,
    read: {
      lang: language.code,
      format: given.format,
      encoding: given.encoding && canonicalEncoding(given.encoding),
      years: parseYears(given.years),
      wordColumn: given.wordColumn?.toString(),
      countColumn: given.countColumn?.toString(),
    },
  };
}
