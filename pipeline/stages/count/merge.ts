/** Adds up the sorted runs that a count has saved. */
import { inputError } from '../../errors.ts';
import type { WordTotals } from '../../store/database/steps.ts';
import { WordBatcher } from '../../store/database/word-batches.ts';
import { merging, type Run, RunWriter, type WordVisitor } from '../../store/runs/sorted-runs.ts';
import { type Build, yieldToEvents } from '../context.ts';

/** A merge holds one block of each run, so this bounds its memory however many files there are. */
const MAX_RUNS_AT_ONCE = 512;

/** Fills the draft's `word_counts` with the words of these attempts in the checkpoint. */
export async function mergeIntoWordCounts(build: Build, attempts: readonly number[]): Promise<WordTotals> {
  const { workspace, reporter } = build;
  const { checkpoint } = workspace;
  async function merge(runs: Run[], visit: WordVisitor): Promise<void> {
    for (const words of merging(runs, visit)) {
      reporter.progress('count', words, undefined, 'words');
      await yieldToEvents(build);
    }
  }

  const runs = attempts.flatMap((attempt) => checkpoint.runsOf(attempt));
  while (runs.length > MAX_RUNS_AT_ONCE) {
    const attempt = checkpoint.newAttempt();
    const writer = new RunWriter((block) => checkpoint.addBlock(attempt, 0, block));
    await merge(runs.splice(0, MAX_RUNS_AT_ONCE), writer.add);
    writer.flush();
    runs.push(...checkpoint.runsOf(attempt));
  }

  const wordCounts = (await workspace.draft()).count;
  wordCounts.clear();
  const batcher = new WordBatcher((batch) => wordCounts.add(batch));
  const totals: WordTotals = { words: 0, occurrences: 0, lowercaseOccurrences: 0 };
  await merge(runs, (bytes, start, end, count, lowercaseCount) => {
    batcher.add(bytes, start, end, count, lowercaseCount);
    totals.words++;
    totals.occurrences += count;
    totals.lowercaseOccurrences += lowercaseCount;
  });
  batcher.flush();
  if (totals.occurrences > Number.MAX_SAFE_INTEGER) {
    throw inputError(
      'The counts add up to more than 2^53, and would not be exact.',
      'Check which column is read as the count.',
    );
  }
  return totals;
}
