/** Decides which saved counts serve a build. New rules alone never start a download. */
import { formatCount, plural } from '../../format.ts';
import { withoutLogin } from '../../io/addresses.ts';
import { fingerprint } from '../../io/files.ts';
import type { Corpus, CountingRules, Input } from '../../model/corpus.ts';
import type { ReadOptions, ReadReport } from '../../model/reading.ts';
import type { Settings } from '../../options/settings.ts';
import type { FinishedCounts } from '../../store/earlier-counts.ts';
import { VERSIONS } from '../../versions.ts';
import type { Build } from '../context.ts';
import { finishedCounts } from './finished-counts.ts';

/** Saved counts are found by keys that begin with this, so another value would lose them all. */
const KEY_FORMAT = 1;

/** An input's row in the checkpoint, or in a finished count. */
interface SavedInput {
  sha256: string;
  rules?: CountingRules;
}

export function readOptionsFor(input: Input, { read }: Settings): ReadOptions {
  return { ...read, format: read.format ?? input.read?.format, encoding: read.encoding ?? input.read?.encoding };
}

/** Adding `--skip-bad-rows` after a failure keeps the inputs that were counted without it. */
export function keyOf(input: Input, settings: Settings): string {
  return fingerprint(KEY_FORMAT, input.identity, { ...readOptionsFor(input, settings), skipBadRows: undefined });
}

export function requestOf({ inputs, read }: Settings): string {
  return fingerprint(KEY_FORMAT, inputs.map(withoutLogin).sort(), read);
}

const standInsOf = ({ language }: Settings): string | undefined => language.standIns && fingerprint(language.standIns);

/** Each input's counts are saved with the rules that made them, to tell which of them an upgrade touches. */
export function currentRules(input: Input, reports: readonly ReadReport[], settings: Settings): CountingRules {
  const passedReaders = !input.kind && reports.some(({ format }) => format !== 'ngram');
  return {
    readers: passedReaders ? VERSIONS.readers : undefined,
    standIns: standInsOf(settings),
    skipBadRows: settings.read.skipBadRows,
  };
}

function areOutdated(rules: CountingRules | undefined, settings: Settings, kind?: Input['kind']): boolean {
  // Counts without rules are from the first readers, which a source's shards and a starter did not pass.
  const { readers = VERSIONS.readers, standIns }: CountingRules = rules ?? (kind ? {} : { readers: 1 });
  return readers !== VERSIONS.readers || standIns !== standInsOf(settings);
}

/** The last finished count of the same `--input`, for when there is nothing to read. */
export function countsOfGoneInputs(build: Build): FinishedCounts | undefined {
  const { settings, reporter } = build;
  const counts = finishedCounts(build).find(({ step }) => step.details.request === requestOf(settings));
  if (!counts) return undefined;
  const isOutdated = counts.step.details.files.some(({ rules }) => areOutdated(rules, settings));
  const message = settings.inputs.includes('-')
    ? 'Nothing is piped to standard input. Going on with the counts that were saved from it'
    : 'The --input files are gone. Going on with the counts that were saved from them';
  reporter.warn(`${message}${isOutdated ? ' under earlier counting rules' : ''}.`);
  return counts;
}

/** A finished count of exactly this corpus, unless it is outdated and can be renewed with no download. */
export function countsOfCorpus(build: Build, corpus: Corpus): FinishedCounts | undefined {
  const { settings, reporter } = build;
  const { inputs, skipped = [] } = corpus;
  const savedIn = ({ step }: FinishedCounts, input: Input): SavedInput | undefined => {
    const key = keyOf(input, settings);
    return step.details.files.find((file) => file.key === key);
  };
  const isOf = (counts: FinishedCounts, wanted: readonly Input[]): boolean =>
    counts.step.details.files.length === wanted.length &&
    wanted.every((input) => fits(savedIn(counts, input), input, settings));
  const counts = finishedCounts(build).find((some) => isOf(some, inputs) || isOf(some, [...inputs, ...skipped]));
  if (!counts) return undefined;

  const outdated = inputs.filter((input) => areOutdated(savedIn(counts, input)?.rules, settings, input.kind));
  if (outdated.length > 0 && inputs.every((input) => !input.needsDownload || inCheckpoint(build, input))) {
    reporter.note('The counting rules have changed, so the corpus is counted again.');
    return undefined;
  }
  warnOfOutdated(build, outdated);
  return counts;
}

/** The inputs whose counts an interrupted build has not left in the checkpoint. */
export function pendingAmong(build: Build, inputs: readonly Input[]): Input[] {
  const isOutdated = (input: Input): boolean =>
    areOutdated(inCheckpoint(build, input)?.rules, build.settings, input.kind);
  const resumed = inputs.filter((input) => inCheckpoint(build, input) && (input.needsDownload || !isOutdated(input)));
  warnOfOutdated(build, resumed.filter(isOutdated));
  if (resumed.length > 0) {
    const share = `${formatCount(filesIn(resumed))} of ${plural(filesIn(inputs), 'file')}`;
    build.reporter.note(`Resuming: ${share} already counted.`);
  }
  return inputs.filter((input) => !resumed.includes(input));
}

function filesIn(inputs: readonly Input[]): number {
  return inputs.reduce((sum, { bundle }) => sum + (bundle?.paths.length ?? 1), 0);
}

function inCheckpoint({ workspace, settings }: Build, input: Input): SavedInput | undefined {
  const saved = workspace.checkpoint.finished.get(keyOf(input, settings))?.file;
  return fits(saved, input, settings) ? saved : undefined;
}

function fits(saved: SavedInput | undefined, { fetchedSha256 }: Input, { recount, read }: Settings): boolean {
  if (!saved || recount || (saved.rules?.skipBadRows && !read.skipBadRows)) return false;
  return fetchedSha256 === undefined || fetchedSha256 === saved.sha256;
}

function warnOfOutdated({ reporter }: Build, inputs: readonly Input[]): void {
  if (inputs.length === 0) return;
  reporter.warn(
    `The counting rules have changed, but raw files are gone. Going on with the saved counts of ${plural(inputs.length, 'file')}. ` +
      '--recount downloads and counts afresh.',
  );
}
