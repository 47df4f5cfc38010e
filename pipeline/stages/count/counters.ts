import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { SameThread } from '../../io/same-thread.ts';
import { containerOf } from '../../io/unpack/unpack.ts';
import { type Runner, WorkerPool } from '../../io/workers.ts';
import type { Input } from '../../model/corpus.ts';
import type { CountedFile } from '../../store/database/steps.ts';
import type { CountTask, CountUpdate } from './input-counter.ts';

/** Less than this is read before a thread could start. */
const BYTES_WORTH_A_THREAD = 1_000_000;

/** Chooses the threads that read these inputs, which have so many bytes in all. */
export function countersFor(
  inputs: readonly Input[],
  bytes: number | undefined,
  jobs: number,
): Runner<CountTask, CountedFile, CountUpdate> {
  if (bytes !== undefined && bytes < BYTES_WORTH_A_THREAD && inputs.every(isPlainAndLocal)) {
    return new SameThread(async () => (await import('./input-counter.ts')).inputCounting());
  }
  // Bundles share out evenly, so a worker beyond the cores would only compile the readers once more.
  const size = inputs.some(({ bundle }) => bundle) ? Math.min(jobs, availableParallelism()) : jobs;
  // Left to itself, V8 gives each worker 48 MiB for the garbage of many small files.
  return new WorkerPool(new URL('count-worker', import.meta.url), size, { maxYoungGenerationSizeMb: 6 });
}

/** A download may stall, and a few packed bytes may unpack to gigabytes. */
function isPlainAndLocal({ url, path, bundle }: Input): boolean {
  return !url && !bundle && !containerOf(readFileSync(path));
}
