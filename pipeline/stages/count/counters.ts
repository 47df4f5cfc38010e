/** The threads that read inputs. Each runs input-counter.ts. */

import { availableParallelism } from 'node:os';
import { JobRunner } from '../../io/jobs.ts';
import type { Language } from '../../language/languages.ts';
import type { Delivery, Input } from '../../model/corpus.ts';
import type { CountedFile } from '../../store/database/steps.ts';
import { sum } from '../../sum.ts';
import type { Build } from '../context.ts';
import { PassedOver } from '../passed-over.ts';
import { withStoredNames } from './describe.ts';
import type { CountJobs, CountUpdate } from './input-counter.ts';
import { currentRules, keyOf, readOptionsFor } from './saved-counts.ts';

/** One reading of an input. Its runs are in the checkpoint, where they count for nothing until it is saved. */
type Attempt = CountedFile & { attempt: number };

/** Left to itself, V8 gives each worker 48 MiB for the garbage of many small files. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 6 };

export function startCounters(
  { settings, workspace, reporter, signal }: Build,
  inputs: readonly Input[],
  totalBytes: number | undefined,
) {
  const { checkpoint, scratchDir } = workspace;
  const passedOver = new PassedOver(reporter);
  const bytesRead = new Map<string, number>();
  function onUpdate(update: CountUpdate): void {
    if ('block' in update) checkpoint.addBlock(update.attempt, update.run, update.block);
    else if ('passedOver' in update) passedOver.add(update.passedOver, update.reason);
    else {
      bytesRead.set(update.path, update.bytesRead);
      reporter.progress('count', sum(bytesRead.values()), totalBytes, 'bytes');
    }
  }

  const script = new URL('count-worker', import.meta.url);
  const runner = new JobRunner<Language, CountJobs, CountUpdate>(
    script,
    settings.language,
    signal,
    onUpdate,
    WORKER_LIMITS,
  );
  const cores = availableParallelism();
  // Many inputs share out evenly, so a worker beyond the cores would only cost memory, unless it waits for a download.
  const canShareOut = inputs.length >= 2 * cores && !inputs.some(({ needsDownload }) => needsDownload);
  runner.resize(canShareOut ? Math.min(settings.jobs, cores) : settings.jobs);

  async function count(input: Input, delivery: Delivery): Promise<Attempt> {
    const attempt = checkpoint.newAttempt();
    const options = readOptionsFor(input, settings);
    return { ...(await runner.run('count', { ...delivery, attempt, input, options, scratchDir })), attempt };
  }

  /** From here on, no crash makes the input be counted again. */
  function save(input: Input, { attempt, reports, samples = [], ...sizes }: Attempt): void {
    const rules = currentRules(input, reports, settings);
    const file = { ...sizes, reports: withStoredNames(reports), samples: withStoredNames(samples), rules };
    checkpoint.finish(keyOf(input, settings), { attempt, file });
  }

  return { count, save, close: runner.close, passedOver };
}
