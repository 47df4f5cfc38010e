/** Adds up the sorted runs that a count has saved. */
import type { WordTotals } from '../../store/database/steps.ts';
import { type WordBatch, WordBatcher } from '../../store/database/word-batches.ts';
import { Checkpoint } from '../../store/runs/checkpoint.ts';
import { type Run, RunMerger, RunWriter } from '../../store/runs/sorted-runs.ts';

export interface MergeTask {
  checkpointPath: string;
  attempts: number[];
}

export interface MergeUpdate {
  batch?: WordBatch;
  /** How many of the inputs' records have been merged. */
  records: number;
}

/** A merge holds one block of each run, so this bounds its memory however many files there are. */
const MAX_RUNS_AT_ONCE = 512;

/** Merges some runs into one, and says how many records that saved. */
function combine(checkpoint: Checkpoint, runs: Run[], onBlock: () => void): { combined: Run[]; saved: number } {
  const attempt = checkpoint.newAttempt();
  const writer = new RunWriter((block) => {
    checkpoint.addBlock(attempt, 0, block);
    onBlock();
  });
  const merger = new RunMerger(runs);
  merger.visitAll(writer.add);
  writer.flush();
  return { combined: checkpoint.runsOf(attempt), saved: merger.records - merger.words };
}

function merge(checkpoint: Checkpoint, attempts: number[], send: (update: MergeUpdate) => void): WordTotals {
  const runs = attempts.flatMap((attempt) => checkpoint.runsOf(attempt));
  let mergedEarlier = 0;
  while (runs.length > MAX_RUNS_AT_ONCE) {
    const { combined, saved } = combine(checkpoint, runs.splice(0, MAX_RUNS_AT_ONCE), () =>
      send({ records: mergedEarlier }),
    );
    runs.push(...combined);
    mergedEarlier += saved;
  }

  const merger = new RunMerger(runs);
  const batcher = new WordBatcher((batch) => send({ batch, records: mergedEarlier + merger.records }));
  const totals: WordTotals = { words: 0, occurrences: 0, lowercaseOccurrences: 0 };
  merger.visitAll((bytes, start, end, count, lowercaseCount) => {
    batcher.add(bytes, start, end, count, lowercaseCount);
    totals.occurrences += count;
    totals.lowercaseOccurrences += lowercaseCount;
  });
  batcher.flush();
  return { ...totals, words: merger.words };
}

export function mergeRuns({ checkpointPath, attempts }: MergeTask, send: (update: MergeUpdate) => void): WordTotals {
  const checkpoint = new Checkpoint(checkpointPath);
  try {
    return merge(checkpoint, attempts, send);
  } finally {
    checkpoint.close();
  }
}
