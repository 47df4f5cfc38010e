import { inputError } from '../../errors.ts';
import { WorkerPool } from '../../io/workers.ts';
import type { WordTotals } from '../../store/database/steps.ts';
import type { FinishedInput } from '../../store/runs/checkpoint.ts';
import type { Build } from '../context.ts';
import { type MergeTask, type MergeUpdate, mergeRuns } from './merge-runs.ts';

/** Fewer than this are merged before a thread could start. */
const RECORDS_WORTH_A_THREAD = 100_000;

/** Fills the draft's `word_counts`. A worker merges the runs of all inputs, while this thread inserts. */
export async function mergeIntoWordCounts(build: Build, inputs: readonly FinishedInput[]): Promise<WordTotals> {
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
  const pool = new WorkerPool<MergeTask, WordTotals, MergeUpdate>(new URL('merge-worker', import.meta.url), 1);
  const totals =
    allRecords < RECORDS_WORTH_A_THREAD
      ? mergeRuns(task, insert)
      : await pool.run(task, insert).finally(() => pool.close());

  if (totals.occurrences > Number.MAX_SAFE_INTEGER) {
    throw inputError(
      'The counts add up to more than 2^53, and would not be exact.',
      'Check which column is read as the count.',
    );
  }
  return totals;
}
