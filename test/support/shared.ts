import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './cli.ts';

/** Real samples may not be redistributed, and so lie outside the repository. */
export const SHARED = resolve(ROOT, '../shared');

/** Whether to skip the tests of a sample. Where CI has the samples at all, a missing one has to fail its test. */
export function skipsSample(path: string): boolean {
  const skips = !existsSync(process.env.CI ? SHARED : join(SHARED, path));
  if (skips) process.stderr.write(`\n${join(SHARED, path)} is absent, so ITS TESTS WERE SKIPPED.\n`);
  return skips;
}
