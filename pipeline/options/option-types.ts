/** The kinds of value that an option can take, each with its check. */

import { basename } from 'node:path';
import { canonicalEncoding } from '../io/decode.ts';
import { nearest } from '../language/nearest.ts';
import { parsePromptLengths } from '../model/prompt-lengths.ts';
import type { YearRange } from '../model/reading.ts';

export interface OptionType<Value> {
  /** How the command line reads it. Paths are taken from where the user stands. */
  typedAs: 'switch' | 'number' | 'text' | 'path' | 'paths' | 'number-or-path';
  /** Words that stand for themselves in place of a path. */
  isKeyword?(text: string): boolean;
  accepts(value: unknown): value is Value;
  /** Completes "Give it …". */
  expected(value: unknown): string;
  /** As much of `accepts` as JSON Schema can say. */
  schema: object;
}

const SOME_TEXT = { type: 'string', minLength: 1 };
const TEXT_OR_NUMBER = { anyOf: [SOME_TEXT, { type: 'integer' }] };

type Test<Value> = (value: Value) => unknown;

function kind<Value>(
  typedAs: OptionType<Value>['typedAs'],
  schema: object,
  expected: string,
  test: Test<unknown>,
): OptionType<Value> {
  return { typedAs, schema, accepts: (value): value is Value => Boolean(test(value)), expected: () => expected };
}

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';
export const isWebAddress = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

export const isWiktionary = (text: string): boolean => /^wiktionary(:[^/\\]*)?$/i.test(text);

/** The paths of an option that takes one or several. */
export function pathsIn(value: string | readonly string[] | undefined): string[] {
  return [value ?? []].flat();
}

/** How the manifest names the files of an option. It holds no path. */
export function namesOf(paths: string | readonly string[] | undefined): string {
  return pathsIn(paths)
    .map((path) => basename(path))
    .join(', ');
}

export function parseYears(years: unknown): YearRange | undefined {
  const [, first, last = first] = /^(\d{4})(?:[-–](\d{4}))?$/.exec(String(years)) ?? [];
  return Number(first) <= Number(last) ? { first: Number(first), last: Number(last) } : undefined;
}

function text(expected: string, test: Test<string>): OptionType<string> {
  return kind('text', SOME_TEXT, expected, (value) => isText(value) && test(value));
}

function number(schema: object, expected: string, test: Test<number>): OptionType<number> {
  return kind('number', schema, expected, (value) => typeof value === 'number' && test(value));
}

export const SWITCH = kind<boolean>(
  'switch',
  { type: 'boolean' },
  'true or false',
  (value) => typeof value === 'boolean',
);
export const TEXT = kind<string>('text', SOME_TEXT, 'some text', isText);
export const PATH = kind<string>('path', SOME_TEXT, 'a path', isText);
export const PATHS = kind<string | readonly string[]>(
  'paths',
  { anyOf: [SOME_TEXT, { type: 'array', items: SOME_TEXT }] },
  'one or more paths',
  (all) => [all].flat().every(isText),
);
export const INPUTS = { ...PATHS, isKeyword: (input: string): boolean => input === '-' || isWebAddress(input) };
export const GLOSSARIES = { ...PATHS, isKeyword: (name: string): boolean => isWiktionary(name) || isWebAddress(name) };
export const EVERYDAY = { ...PATH, isKeyword: (name: string): boolean => name === 'bundled' || name === 'none' };
export const DICTIONARY = { ...PATH, isKeyword: (name: string): boolean => name === 'auto' || name === 'none' };
export const COLUMN = kind<string | number>(
  'text',
  TEXT_OR_NUMBER,
  'a heading or a number',
  (it) => isText(it) || Number.isInteger(it),
);
export const YEARS = kind<string>(
  'text',
  TEXT_OR_NUMBER,
  'a range with the earlier year first, such as 1950-2019',
  parseYears,
);
export const PROMPT_LENGTHS = kind<number | string>(
  'text',
  TEXT_OR_NUMBER,
  '2, 3 or 4, or a range such as 2-4',
  (it) => parsePromptLengths(it)[0],
);
export const VOCABULARY = kind<number | string>(
  'number-or-path',
  TEXT_OR_NUMBER,
  'a number of words, or a file of them',
  (it) => isText(it) || whole(1).accepts(it),
);
export const ENCODING = text('a name such as utf-8, utf-16 or windows-1251', canonicalEncoding);
export const WEB_ADDRESS = text('an address that begins with http:// or https://', isWebAddress);
export const ZIPF = number(
  { type: 'number', minimum: 0, maximum: 9 },
  'a number from 0 (no floor) to 9',
  (zipf) => zipf >= 0 && zipf <= 9,
);
export const SECONDS = number(
  { type: 'number', exclusiveMinimum: 0, maximum: 3600 },
  'seconds, up to 3600',
  (seconds) => seconds > 0 && seconds <= 3600,
);

export function whole(least: number, most = Infinity): OptionType<number> {
  const range = most < Infinity ? `from ${least} to ${most}` : `of at least ${least}`;
  const schema = { type: 'integer', minimum: least, ...(most < Infinity && { maximum: most }) };
  return number(
    schema,
    `a whole number ${range}`,
    (value) => Number.isSafeInteger(value) && value >= least && value <= most,
  );
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): OptionType<Choice> {
  return {
    typedAs: 'text',
    schema: { enum: choices },
    accepts: (value): value is Choice => choices.includes(value as Choice),
    expected(value) {
      const meant = nearest(String(value).toLowerCase(), choices);
      return `one of ${choices.join(', ')}${meant ? `; ${meant} is the nearest` : ''}`;
    },
  };
}
