import pLimit from 'p-limit';
import { inputError } from '../../errors.ts';
import { formatCount, plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import type { DownloadState } from '../../io/growing-file.ts';
import { WorkerPool } from '../../io/workers.ts';
import { compareCodePoints } from '../../language/word.ts';
import type { Corpus, Input, Supplier } from '../../model/corpus.ts';
import type { ReadOptions } from '../../model/reading.ts';
import { DropTally } from '../../model/rules.ts';
import type { Settings } from '../../settings.ts';
import type { CountedFile, Step } from '../../store/steps.ts';
import { allOrNothing, type Build } from '../context.ts';
import { PassedOver } from '../passed-over.ts';
import type { CountTask, CountUpdate } from './count-worker.ts';
import { describeReadings, skippedIn } from './describe.ts';
import { mergeIntoWordCounts } from './merge.ts';

/** Raise it when a change to the readers changes counts, so that saved ones are made again. */
const COUNTING_VERSION = 1;

function readOptionsFor(input: Input, { read }: Settings): ReadOptions {
  return { ...read, format: read.format ?? input.read?.format, encoding: read.encoding ?? input.read?.encoding };
}

function keyOf(input: Input, settings: Settings): string {
  return fingerprint(COUNTING_VERSION, input.identity, readOptionsFor(input, settings));
}

export function requestOf({ inputs, read }: Settings): string {
  return fingerprint(COUNTING_VERSION, inputs.toSorted(), read);
}

/** Fills `word_counts`, unless it already holds the counts of exactly these inputs. */
export async function count(build: Build, corpus: Corpus, supplier: Supplier): Promise<Step<'count'>> {
  const { settings, workspace, reporter } = build;
  const done = reporter.begin('count');
  const needed = (): Input[] => corpus.inputs.filter((input) => supplier.isNeeded(input));
  const isCurrent = (input: Input, counted: { sha256: string } | undefined): boolean =>
    counted !== undefined && !supplier.hasReplaced(input, counted.sha256);

  const saved = settings.recount ? undefined : workspace.steps.count;
  const savedFiles = new Map(saved?.details.files.map((file) => [file.key, file]));
  if (
    saved &&
    savedFiles.size === needed().length &&
    needed().every((input) => isCurrent(input, savedFiles.get(keyOf(input, settings))))
  ) {
    done(`${plural(saved.details.words, 'word')}, already counted`);
    return saved;
  }

  const { finished } = workspace.checkpoint;
  const pending = needed().filter(
    (input) => settings.recount || !isCurrent(input, finished.get(keyOf(input, settings))?.file),
  );
  if (pending.length < needed().length) {
    reporter.note(
      `Resuming: ${needed().length - pending.length} of ${plural(needed().length, 'file')} already counted.`,
    );
    for (const input of new Set(needed())) if (!pending.includes(input)) supplier.release(input);
  }
  await supplier.prepare(corpus, pending);
  await countInputs(build, pending, supplier);

  const counted = needed().map((input) => {
    const key = keyOf(input, settings);
    return { key, input, ...finished.get(key)! };
  });
  const reports = counted.flatMap(({ file }) => file.reports);
  describeReadings(reports, reporter);
  const totals = await mergeIntoWordCounts(build, counted);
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
    .map(({ key, input, file }) => ({ key, name: input.label, bytes: file.bytes, sha256: file.sha256 }))
    .sort((a, b) => compareCodePoints(a.name, b.name) || compareCodePoints(a.sha256, b.sha256));
  const step = await workspace.saveStep('count', {
    fingerprint: fingerprint(
      COUNTING_VERSION,
      settings.read,
      corpus.source,
      files.map(({ sha256 }) => sha256),
    ),
    details: {
      ...totals,
      source: corpus.source,
      request: requestOf(settings),
      read: settings.read,
      countsEstimated: reports.some(({ format }) => format === 'ranked'),
      files,
      drops: skipped.drops,
    },
  });
  done(`${plural(totals.words, 'word')}, ${formatCount(totals.occurrences)} occurrences`);
  return step;
}

/** Reads inputs on worker threads, and saves each one's runs in the checkpoint. */
async function countInputs(build: Build, inputs: readonly Input[], supplier: Supplier): Promise<void> {
  const { settings, workspace, reporter } = build;
  const { language } = settings;
  const { checkpoint, scratchDir } = workspace;
  const pool = new WorkerPool<CountTask, CountedFile, CountUpdate>(
    new URL('count-worker', import.meta.url),
    settings.jobs,
  );
  const sizeOf = new Map(inputs.map((input) => [input, supplier.sizeOf(input)]));
  const sizes = [...sizeOf.values()];
  const total = sizes.every((size) => size !== undefined) ? sizes.reduce((a, b) => a + b, 0) : undefined;
  const passedOver = new PassedOver(reporter);
  let bytesRead = 0;

  async function countInput(input: Input, signal: AbortSignal): Promise<void> {
    let readOfThis = 0;
    const read = async (download?: DownloadState): Promise<CountedFile & { attempt: number }> => {
      const attempt = checkpoint.newAttempt();
      const task = {
        input,
        options: readOptionsFor(input, settings),
        language,
        scratchDir,
        download: download?.shared,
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
    checkpoint.finish(keyOf(input, settings), { attempt, file });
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
