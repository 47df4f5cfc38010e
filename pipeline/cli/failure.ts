import { CorpusError, explain } from '../errors.ts';
import { withoutHome } from '../io/paths.ts';
import { paint } from './output.ts';

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** What becomes of an address that cannot be fetched, and so is taken for a path. It may hold a password. */
const ADDRESS_AS_PATH = /\b([a-z][a-z\d]+:[/\\])(?![/\\])\S*/gi;

/** Prints an expected failure and returns the exit status. Anything else is a bug, and keeps its stack trace. */
export function reportFailure(error: unknown): number {
  const failure = explain(error);
  if (!(failure instanceof CorpusError)) throw failure;
  const text = withoutHome(`${failure.message}\n${failure.hint}`).replace(ADDRESS_AS_PATH, '$1/…');
  process.stderr.write(`${paint('red', 'error:', process.stderr)} ${text}\n`);
  return failure.code === 'usage' ? EXIT.usage : EXIT.failed;
}
