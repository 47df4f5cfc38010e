import { CorpusError, explain } from '../errors.ts';
import { paint } from './output.ts';

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** Prints an expected failure and returns the exit status. Anything else is a bug, and keeps its stack trace. */
export function reportFailure(error: unknown): number {
  const failure = explain(error);
  if (!(failure instanceof CorpusError)) throw failure;
  process.stderr.write(`${paint('red', 'error:', process.stderr)} ${failure.message}\n${failure.hint}\n`);
  return failure.code === 'usage' ? EXIT.usage : EXIT.failed;
}
