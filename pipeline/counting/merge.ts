import { type Build, breathe } from '../context.ts';
import { inputError } from '../errors.ts';
import type { Checkpoint, FinishedInput } from '../store/checkpoint.ts';
import type { WordTotals } from '../store/steps.ts';
import { WordWriter } from '../store/word-writer.ts';
import { type Run, RunMerger, RunWriter } from './runs.ts';

/** A merge holds one block of each run, so this bounds its memory however many files there are. */
const MAX_RUNS_AT_ONCE = 512;
const WORDS_PER_STEP = 50_000;

/** Merges the runs of all inputs into the draft's `word_counts`. */
export async function mergeIntoWordCounts(build: Build, inputs: readonly FinishedInput[]): Promise<WordTotals> {
  const { checkpoint } = build.workspace;
  const runs = inputs.flatMap(({ attempt }) => checkpoint.runsOf(attempt));
  const records = runs.length > MAX_RUNS_AT_ONCE ? undefined : inputs.reduce((sum, { file }) => sum + file.records, 0);
  while (runs.length > MAX_RUNS_AT_ONCE)
    runs.push(...(await combine(build, checkpoint, runs.splice(0, MAX_RUNS_AT_ONCE))));

  const writer = new WordWriter(await build.workspace.draft());
  const totals: WordTotals = { words: 0, occurrences: 0, lowercaseOccurrences: 0 };
  const merger = new RunMerger(runs);
  const insert = (bytes: Buffer, start: number, end: number, count: number, lowercaseCount: number): void => {
    writer.add(bytes, start, end, count, lowercaseCount);
    totals.words++;
    totals.occurrences += count;
    totals.lowercaseOccurrences += lowercaseCount;
  };
  while (merger.step(WORDS_PER_STEP, insert)) {
    build.reporter.progress('count', merger.records, records, 'words');
    await breathe(build);
  }
  writer.flush();

  if (totals.occurrences > Number.MAX_SAFE_INTEGER) {
    throw inputError(
      'The counts add up to more than 2^53, and would not be exact.',
      'Check which column is read as the count.',
    );
  }
  return totals;
}

async function combine(build: Build, checkpoint: Checkpoint, runs: Run[]): Promise<Run[]> {
  const attempt = checkpoint.newAttempt();
  const writer = new RunWriter((block) => checkpoint.addBlock(attempt, 0, block));
  const merger = new RunMerger(runs);
  while (merger.step(WORDS_PER_STEP, writer.add)) await breathe(build);
  writer.flush();
  return checkpoint.runsOf(attempt);
}
