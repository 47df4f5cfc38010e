/** The first two stages. They run side by side, so that a file is counted while it arrives. */
import pLimit from 'p-limit';
import { formatCount, plural } from './format.ts';
import type { Corpus, Input } from './model/corpus.ts';
import { allOrNothing, type Build } from './stages/context.ts';
import { addUp } from './stages/count/add-up.ts';
import { startCounters } from './stages/count/counters.ts';
import { reuseCounts } from './stages/count/finished-counts.ts';
import { countsOfCorpus, countsOfGoneInputs, pendingAmong } from './stages/count/saved-counts.ts';
import { isAbsent } from './stages/download/cache.ts';
import { Downloads } from './stages/download/download.ts';
import { findCorpus, offlineHint } from './stages/download/sources/find-corpus.ts';
import { areGone } from './stages/download/sources/own.ts';
import type { Step } from './store/database/steps.ts';

/** Fills `word_counts`. Nothing is counted under `--until download`. */
export async function downloadAndCount(build: Build): Promise<Step<'count'> | undefined> {
  const { settings } = build;
  const ofGoneInputs = areGone(settings.inputs) && countsOfGoneInputs(build);
  if (ofGoneInputs) return settings.until === 'download' ? undefined : reuseCounts(build, ofGoneInputs);

  const downloads = new Downloads(build, offlineHint(settings));
  try {
    const corpus = await findCorpus(build, downloads.http);
    if (settings.until !== 'download') return await countCorpus(build, corpus, downloads);
    await downloads.fetchAll(corpus);
    return undefined;
  } finally {
    await downloads.close();
  }
}

async function countCorpus(build: Build, corpus: Corpus, downloads: Downloads): Promise<Step<'count'>> {
  const done = build.reporter.begin('count');
  const saved = countsOfCorpus(build, corpus);
  if (saved) {
    const step = await reuseCounts(build, saved, corpus.source);
    done(`${plural(step.details.words, 'word')}, already counted`);
    return step;
  }

  const pending = pendingAmong(build, corpus.inputs);
  for (const input of corpus.inputs) if (!pending.includes(input)) downloads.release(input);
  await downloads.prepare(pending);
  await countEach(build, pending, downloads);
  const present = corpus.inputs.filter((input) => !isAbsent(input));
  const step = await addUp(build, corpus.source, present);
  done(`${plural(step.details.words, 'word')}, ${formatCount(step.details.occurrences)} occurrences`);
  return step;
}

/** Leaves each input's counts in the checkpoint. */
async function countEach(build: Build, inputs: readonly Input[], downloads: Downloads): Promise<void> {
  const { settings, signal } = build;
  const counters = startCounters(build, inputs, downloads.totalSizeOf(inputs));

  async function countInput(input: Input, stop: AbortSignal): Promise<void> {
    const counted = await downloads.supply(input, stop, (delivery) => counters.count(input, delivery));
    if (counted) counters.save(input, counted);
    downloads.release(input);
  }

  const largestFirst = inputs.toSorted((a, b) => (downloads.sizeOf(b) ?? 0) - (downloads.sizeOf(a) ?? 0));
  // Without this limit, a fast line would fill the disk with shards that wait to be counted.
  const onDisk = pLimit(settings.discardRaw ? settings.downloads + settings.jobs : Infinity);
  const countInTurn = (input: Input, stop: AbortSignal): Promise<void> => onDisk(countInput, input, stop);
  await allOrNothing(largestFirst, signal, countInTurn, counters.close).finally(counters.close);
  counters.passedOver.sumUp();
}
