import { availableParallelism } from 'node:os';
import { WorkerPool } from '../../io/workers.ts';
import type { Delivery, Input } from '../../model/corpus.ts';
import type { CountedFile } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';
import { PassedOver } from '../passed-over.ts';
import { currentRules } from './counting-rules.ts';
import { withStoredNames } from './describe.ts';
import type { CountTask, CountUpdate } from './input-counter.ts';
import { keyOf, readOptionsFor } from './saved-counts.ts';

/** One reading of an input. Its runs are in the checkpoint, where they count for nothing until it is saved. */
type Attempt = CountedFile & { attempt: number };

/** Left to itself, V8 gives each worker 48 MiB for the garbage of many small files. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 6 };

/** The threads that read inputs. Each runs input-counter.ts. */
export class Counters {
  readonly passedOver: PassedOver;
  private readonly pool: WorkerPool<CountTask, CountedFile, CountUpdate>;
  private readonly bytesRead = new Map<Input, number>();

  constructor(
    private readonly build: Build,
    inputs: readonly Input[],
    private readonly totalBytes: number | undefined,
  ) {
    const { jobs } = build.settings;
    const cores = availableParallelism();
    // Many inputs share out evenly, so a worker beyond the cores would only cost memory, unless it waits for a download.
    const canShareOut = inputs.length >= 2 * cores && !inputs.some(({ needsDownload }) => needsDownload);
    const size = canShareOut ? Math.min(jobs, cores) : jobs;
    this.pool = new WorkerPool(new URL('count-worker', import.meta.url), size, WORKER_LIMITS);
    this.passedOver = new PassedOver(build.reporter);
  }

  async count(input: Input, { download, isVerified }: Delivery): Promise<Attempt> {
    const { settings, workspace } = this.build;
    const { checkpoint, scratchDir } = workspace;
    const attempt = checkpoint.newAttempt();
    const options = readOptionsFor(input, settings);
    const task = { input, options, language: settings.language, scratchDir, download: download?.shared, isVerified };
    const file = await this.pool.run(task, (update) => {
      if ('block' in update) checkpoint.addBlock(attempt, update.run, update.block);
      else if ('passedOver' in update) this.passedOver.add(update.passedOver, update.reason);
      else this.showProgress(input, update.bytesRead);
    });
    return { ...file, attempt };
  }

  /** From here on, no crash makes the input be counted again. */
  save(input: Input, { attempt, reports, samples = [], ...sizes }: Attempt): void {
    const { settings, workspace } = this.build;
    const rules = currentRules(input, reports, settings);
    const file = { ...sizes, reports: withStoredNames(reports), samples: withStoredNames(samples), rules };
    workspace.checkpoint.finish(keyOf(input, settings), { attempt, file });
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private showProgress(input: Input, bytes: number): void {
    const ofAll = [...this.bytesRead.set(input, bytes).values()].reduce((a, b) => a + b);
    this.build.reporter.progress('count', ofAll, this.totalBytes, 'bytes');
  }
}
