import { inputError } from '../../errors.ts';
import { WorkerPool } from '../../io/workers.ts';
import type { WordTotals } from '../../store/database/steps.ts';
import type { FinishedInput } from '../../store/runs/checkpoint.ts';
import type { Build } from '../context.ts';
import { type MergeTask, type MergeUpdate, mergeRuns } from './merge-runs.ts';

export type Merger = WorkerPool<MergeTask, WordTotals, MergeUpdate>;

/** Less than this is merged before a thread could start. */
const WORTH_A_THREAD = { bytes: 2_000_000, records: 100_000 };

/** For large inputs its thread starts while they are read, so that the merge need not wait for it. */
export function startMerger(inputBytes: number): Merger {
  const pool: Merger = new WorkerPool(new URL('merge-worker', import.meta.url), 1);
  if (inputBytes >= WORTH_A_THREAD.bytes) pool.warmUp();
  return pool;
}

/** Fills the draft's `word_counts`. A worker merges the runs of all inputs, while this thread inserts. */
export async function mergeIntoWordCounts(
  build: Build,
  pool: Merger,
  inputs: readonly FinishedInput[],
): Promise<WordTotals> {
  const { workspace, reporter, signal } = build;
  const wordCounts = (await workspace.draft()).count;
  wordCounts.clear();
  const allRecords = inputs.reduce((sum, { file }) => sum + file.records, 0);
  const insert = ({ batch, records }: MergeUpdate): void => {
    // Not by closing the pool: a thread that is stopped inside SQLite can take the process with it.
    signal.throwIfAborted();
    if (batch) wordCounts.add(batch);
    reporter.progress('count', records, allRecords, 'words');
  };

  const task = { checkpointPath: workspace.releaseCheckpoint(), attempts: inputs.map(({ attempt }) => attempt) };
  const totals = allRecords < WORTH_A_THREAD.records ? mergeRuns(task, insert) : await pool.run(task, insert);

  if (totals.occurrences > Number.MAX_SAFE_INTEGER) {
    throw inputError(
      'The counts add up to more than 2^53, and would not be exact.',
      'Check which column is read as the count.',
    );
  }
  return totals;
}
