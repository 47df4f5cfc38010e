import pLimit from 'p-limit';
import { inputError } from '../../errors.ts';
import { formatCount, plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import { compareCodePoints } from '../../language/word.ts';
import type { Corpus, Credit, Delivery, Input, Supplier } from '../../model/corpus.ts';
import { DropTally } from '../../model/rules.ts';
import type { CountedFile, Step } from '../../store/database/steps.ts';
import { allOrNothing, type Build } from '../context.ts';
import { PassedOver } from '../passed-over.ts';
import { countersFor } from './counters.ts';
import { currentRules } from './counting-rules.ts';
import { describeReadings, skippedIn } from './describe.ts';
import { type Merger, mergeIntoWordCounts, startMerger } from './merge.ts';
import { keyOf, readOptionsFor, requestOf, SavedCounts } from './saved-counts.ts';

/** Fills `word_counts`, unless it already holds the counts of exactly these inputs. */
export async function count(build: Build, corpus: Corpus, supplier: Supplier): Promise<Step<'count'>> {
  const { workspace, reporter } = build;
  const done = reporter.begin('count');
  // A download can show that an optional file does not exist.
  const needed = (): Input[] => corpus.inputs.filter((input) => supplier.isNeeded(input));
  const saved = new SavedCounts(build, supplier);

  const finished = await saved.finishedCount(needed());
  if (finished) {
    done(`${plural(finished.details.words, 'word')}, already counted`);
    // A source's credit may have been corrected since.
    if (fingerprint(finished.details.source) === fingerprint(corpus.source)) return finished;
    return workspace.saveStep('count', { ...finished, details: { ...finished.details, source: corpus.source } });
  }

  const pending = await saved.pendingAmong(needed());
  const resumed = needed().filter((input) => !pending.includes(input));
  if (resumed.length > 0) {
    reporter.note(
      `Resuming: ${formatCount(filesIn(resumed))} of ${plural(filesIn(needed()), 'file')} already counted.`,
    );
    for (const input of resumed) supplier.release(input);
  }
  await supplier.prepare(corpus, pending);
  const merger = startMerger(pending.reduce((sum, input) => sum + (supplier.sizeOf(input) ?? 0), 0));
  const step = await countInputs(build, pending, supplier)
    .then(() => addUp(build, merger, corpus.source, needed()))
    .finally(() => merger.close());
  done(`${plural(step.details.words, 'word')}, ${formatCount(step.details.occurrences)} occurrences`);
  return step;
}

function filesIn(inputs: readonly Input[]): number {
  return inputs.reduce((sum, { bundle }) => sum + (bundle?.paths.length ?? 1), 0);
}

/** Merges the inputs' counts from the checkpoint, and records what they were made of. */
async function addUp(build: Build, merger: Merger, source: Credit, inputs: readonly Input[]): Promise<Step<'count'>> {
  const { settings, workspace, reporter } = build;
  const counted = inputs.map((input) => {
    const key = keyOf(input, settings);
    return { key, name: input.label, ...workspace.checkpoint.finished.get(key)! };
  });
  const reports = counted.flatMap(({ file }) => file.reports);
  describeReadings(reports, reporter);
  const totals = await mergeIntoWordCounts(build, merger, counted);
  if (totals.words === 0) {
    throw inputError(
      `No words were found in ${settings.source ?? settings.inputs.join(', ')}.`,
      settings.years
        ? 'Widen --years.'
        : 'Check above what each file was taken for; --format and --word-column correct that.',
    );
  }

  const skipped = new DropTally();
  for (const [reason, rows] of skippedIn(reports)) skipped.addAll(reason, rows, 0);
  const files = counted
    .map(({ key, name, file: { bytes, sha256, rules } }) => ({ key, name, bytes, sha256, rules }))
    .sort((a, b) => compareCodePoints(a.name, b.name) || compareCodePoints(a.sha256, b.sha256));
  return workspace.saveStep('count', {
    fingerprint: fingerprint(settings.read, source.name, ...files.map(({ sha256, rules }) => [sha256, rules])),
    details: {
      ...totals,
      source,
      request: requestOf(settings),
      read: settings.read,
      countsEstimated: reports.some(({ format, isEstimated }) => isEstimated ?? format === 'ranked'),
      files,
      samples: counted.flatMap(({ file }) => file.samples ?? []),
      drops: skipped.drops,
    },
  });
}

/** Reads the inputs, and saves each one's runs in the checkpoint. */
async function countInputs(build: Build, inputs: readonly Input[], supplier: Supplier): Promise<void> {
  const { settings, workspace, reporter } = build;
  const { language } = settings;
  const { checkpoint, scratchDir } = workspace;
  const sizeOf = new Map(inputs.map((input) => [input, supplier.sizeOf(input)]));
  const sizes = [...sizeOf.values()];
  const total = sizes.every((size) => size !== undefined) ? sizes.reduce((a, b) => a + b, 0) : undefined;
  const pool = countersFor(inputs, total, settings.jobs);
  const passedOver = new PassedOver(reporter);
  let bytesRead = 0;

  async function countInput(input: Input, signal: AbortSignal): Promise<void> {
    let readOfThis = 0;
    const read = async ({ download, isVerified }: Delivery): Promise<CountedFile & { attempt: number }> => {
      const attempt = checkpoint.newAttempt();
      const task = {
        input,
        options: readOptionsFor(input, settings),
        language,
        scratchDir,
        download: download?.shared,
        isVerified,
      };
      const file = await pool.run(task, (update) => {
        if ('block' in update) return checkpoint.addBlock(attempt, update.run, update.block);
        if ('passedOver' in update) return passedOver.add(update.passedOver, update.reason);
        bytesRead += update.bytesRead - readOfThis;
        readOfThis = update.bytesRead;
        reporter.progress('count', bytesRead, total, 'bytes');
      });
      return { ...file, attempt };
    };
    const result = await supplier.supply(input, signal, read);
    if (!result) return;
    const { attempt, ...file } = result;
    checkpoint.finish(keyOf(input, settings), {
      attempt,
      file: { ...file, rules: currentRules(input, file.reports, settings) },
    });
    supplier.release(input);
  }

  const largestFirst = inputs.toSorted((a, b) => (sizeOf.get(b) ?? 0) - (sizeOf.get(a) ?? 0));
  // Without this limit, a fast line would fill the disk with shards that wait to be counted.
  const onDisk = pLimit(settings.discardRaw ? settings.downloads + settings.jobs : Infinity);
  try {
    await allOrNothing(
      largestFirst,
      build.signal,
      (input, signal) => onDisk(countInput, input, signal),
      () => pool.close(),
    );
  } finally {
    await pool.close();
  }
  passedOver.sumUp();
}
