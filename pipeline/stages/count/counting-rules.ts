/** Which counts an upgrade touches. Each input's counts are saved with the rules that made them. */
import { fingerprint } from '../../io/files.ts';
import type { CountingRules, Input } from '../../model/corpus.ts';
import type { ReadReport } from '../../model/reading.ts';
import type { Settings } from '../../options/settings.ts';
import { VERSIONS } from '../../versions.ts';

const standInsOf = ({ language }: Settings): string | undefined => language.standIns && fingerprint(language.standIns);

export function currentRules(input: Input, reports: readonly ReadReport[], settings: Settings): CountingRules {
  const passedReaders = !input.kind && reports.some(({ format }) => format !== 'ngram');
  return {
    readers: passedReaders ? VERSIONS.readers : undefined,
    standIns: standInsOf(settings),
    skipBadRows: settings.read.skipBadRows,
  };
}

export function areOutdated(rules: CountingRules | undefined, settings: Settings, kind?: Input['kind']): boolean {
  // Counts without rules are from the first readers, which a source's shards and a starter did not pass.
  const { readers = VERSIONS.readers, standIns }: CountingRules = rules ?? (kind ? {} : { readers: 1 });
  return readers !== VERSIONS.readers || standIns !== standInsOf(settings);
}
