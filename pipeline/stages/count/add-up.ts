import { inputError } from '../../errors.ts';
import { fingerprint } from '../../io/files.ts';
import { compareCodePoints } from '../../language/word.ts';
import type { Credit, Input } from '../../model/corpus.ts';
import { DropCounter } from '../../model/rules.ts';
import type { Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';
import { describeReadings, skippedIn, withStoredNames } from './describe.ts';
import { setCountsAside } from './finished-counts.ts';
import { mergeIntoWordCounts } from './merge.ts';
import { keyOf, requestOf } from './saved-counts.ts';

/** Merges the inputs' counts from the checkpoint into `word_counts`, and records what they were made of. */
export async function addUp(build: Build, source: Credit, inputs: readonly Input[]): Promise<Step<'count'>> {
  const { settings, workspace, reporter } = build;
  const counted = inputs.map((input) => {
    const key = keyOf(input, settings);
    return { key, name: input.label, ...workspace.checkpoint.finished.get(key)! };
  });
  const files = counted
    .map(({ key, name, file: { bytes, sha256, rules } }) => ({ key, name, bytes, sha256, rules }))
    .sort((a, b) => compareCodePoints(a.name, b.name) || compareCodePoints(a.sha256, b.sha256));
  const reports = withStoredNames(counted.flatMap(({ file }) => file.reports));
  describeReadings(reports, reporter);

  const request = requestOf(settings);
  setCountsAside(build, { request, files });
  const attempts = counted.map(({ attempt }) => attempt);
  const totals = await mergeIntoWordCounts(build, attempts);
  if (totals.words === 0) {
    throw inputError(
      `No words were found in ${settings.source ?? inputs.map(({ name }) => name).join(', ')}.`,
      settings.years
        ? 'Widen --years.'
        : 'Check above what each file was taken for; --format and --word-column correct that.',
    );
  }

  const skipped = new DropCounter();
  for (const [reason, rows] of skippedIn(reports)) skipped.addAll(reason, rows, 0);
  return workspace.saveStep('count', {
    fingerprint: fingerprint(settings.read, source.name, ...files.map(({ sha256, rules }) => [sha256, rules])),
    details: {
      ...totals,
      source,
      request,
      read: settings.read,
      countsEstimated: reports.some(({ format, isEstimated }) => isEstimated ?? format === 'ranked'),
      fromLocalFiles: inputs.every(({ url, isPiped }) => !url && !isPiped),
      files,
      samples: withStoredNames(counted.flatMap(({ file }) => file.samples ?? [])),
      drops: skipped.drops,
    },
  });
}
