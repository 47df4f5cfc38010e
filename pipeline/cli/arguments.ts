import { InvalidArgumentError } from 'commander';
import { resolveUserPath } from '../io/paths.ts';

export function number(text: string): number {
  if (!/^-?\d+(\.\d+)?(e\d+)?$/i.test(text)) throw new InvalidArgumentError('Give it a number, in plain digits.');
  return Number(text);
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give it a whole number.');
  return Number(text);
}

export function path(text: string): string {
  if (text === '') throw new InvalidArgumentError('Give it a path.');
  return resolveUserPath(text);
}
