/** The kinds of value that an option can take, each with its check. */

import { basename } from 'node:path';
import { z } from 'zod';
import { canonicalEncoding } from '../io/decode.ts';
import { parsePromptLengths } from '../model/prompt-lengths.ts';
import type { YearRange } from '../model/reading.ts';

export interface OptionType<Value> {
  /** How the command line reads it. Paths are taken from where the user stands. */
  typedAs: 'switch' | 'number' | 'text' | 'path' | 'paths' | 'number-or-path';
  /** The check, from which the project file's JSON Schema is made too. */
  schema: z.ZodType<Value>;
  /** Completes "Give it …". */
  expected: string;
  /** Words that stand for themselves in place of a path. */
  isKeyword?(text: string): boolean;
}

function kind<Value>(
  typedAs: OptionType<Value>['typedAs'],
  schema: z.ZodType<Value>,
  expected: string,
): OptionType<Value> {
  return { typedAs, schema, expected };
}

export function isPath({ typedAs, isKeyword }: OptionType<unknown>, value: unknown): value is string {
  return typeof value === 'string' && typedAs.includes('path') && !isKeyword?.(value);
}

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

const text = z.string().min(1);
const textOrNumber = z.union([text, z.int()]);
const isPromptLength = (lengths: unknown): boolean => parsePromptLengths(lengths).length > 0;

export const SWITCH = kind('switch', z.boolean(), 'true or false');
export const TEXT = kind('text', text, 'some text');
export const PATH = kind('path', text, 'a path');
export const PATHS = kind<string | readonly string[]>('paths', z.union([text, z.array(text)]), 'one or more paths');
export const INPUTS = { ...PATHS, isKeyword: (input: string): boolean => input === '-' || isWebAddress(input) };
export const GLOSSARIES = { ...PATHS, isKeyword: (name: string): boolean => isWiktionary(name) || isWebAddress(name) };
export const EVERYDAY = { ...PATH, isKeyword: (name: string): boolean => name === 'bundled' || name === 'none' };
export const DICTIONARY = { ...PATH, isKeyword: (name: string): boolean => name === 'auto' || name === 'none' };
export const COLUMN = kind('text', textOrNumber, 'a heading or a number');
export const YEARS = kind(
  'text',
  textOrNumber.refine(parseYears),
  'a range with the earlier year first, such as 1950-2019',
);
export const PROMPT_LENGTHS = kind('text', textOrNumber.refine(isPromptLength), '2, 3 or 4, or a range such as 2-4');
export const VOCABULARY = kind(
  'number-or-path',
  z.union([text, z.int().min(1)]),
  'a number of words, or a file of them',
);
export const ENCODING = kind('text', text.refine(canonicalEncoding), 'a name such as utf-8, utf-16 or windows-1251');
export const WEB_ADDRESS = kind('text', text.refine(isWebAddress), 'an address that begins with http:// or https://');
export const ZIPF = kind('number', z.number().min(0).max(9), 'a number from 0 (no floor) to 9');
export const SECONDS = kind('number', z.number().positive().max(3600), 'seconds, up to 3600');

export function whole(least: number, most?: number): OptionType<number> {
  if (most === undefined) return kind('number', z.int().min(least), `a whole number of at least ${least}`);
  return kind('number', z.int().min(least).max(most), `a whole number from ${least} to ${most}`);
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): OptionType<Choice> {
  return kind('text', z.enum(choices) as z.ZodType<Choice>, `one of ${choices.join(', ')}`);
}
