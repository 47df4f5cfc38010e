/** The kinds of value that an option can take, each with its check. */
import { nearest } from './language/nearest.ts';

export interface OptionType<Value> {
  /** How the command line reads it. Paths are taken from where the user stands. */
  typedAs: 'switch' | 'number' | 'text' | 'path' | 'paths';
  /** Words that stand for themselves in place of a path. */
  isKeyword?(text: string): boolean;
  accepts(value: unknown): value is Value;
  /** Completes "Give it …". */
  expected(value: unknown): string;
}

export function optionType<Value>(
  typedAs: OptionType<Value>['typedAs'],
  expected: string,
  test: (value: unknown) => boolean,
): OptionType<Value> {
  return { typedAs, accepts: (value): value is Value => test(value), expected: () => expected };
}

export const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';
export const isWebAddress = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

export const SWITCH: OptionType<boolean> = optionType('switch', 'true or false', (value) => typeof value === 'boolean');
export const PATH: OptionType<string> = optionType('path', 'a path', isText);
export const COLUMN: OptionType<string | number> = optionType(
  'text',
  'a heading, or a number from 1',
  (value) => isText(value) || Number.isInteger(value),
);
export const PATHS: OptionType<string | readonly string[]> = optionType('paths', 'a path, or a list of them', (value) =>
  [value].flat().every(isText),
);

export function text(expected: string, test: (value: string) => unknown = () => true): OptionType<string> {
  return optionType('text', expected, (value) => isText(value) && Boolean(test(value)));
}

export function number(expected: string, test: (value: number) => boolean): OptionType<number> {
  return optionType('number', expected, (value) => typeof value === 'number' && test(value));
}

export function wholeNumber(least: number, most = Infinity): OptionType<number> {
  const range = most < Infinity ? `from ${least} to ${most}` : `of at least ${least}`;
  return number(`a whole number ${range}`, (value) => Number.isSafeInteger(value) && value >= least && value <= most);
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): OptionType<Choice> {
  return {
    typedAs: 'text',
    accepts: (value): value is Choice => choices.includes(value as Choice),
    expected(value) {
      const meant = nearest(String(value).toLowerCase(), choices);
      return `one of ${choices.join(', ')}${meant ? `; ${meant} is the nearest` : ''}`;
    },
  };
}
