/** Which counts an upgrade touches. Each input's counts are saved with the rules that made them. */
import { peek, startsWith } from '../../io/chunks.ts';
import { fingerprint } from '../../io/files.ts';
import { readChunks } from '../../io/growing-file.ts';
import { GZIP_MAGIC, gunzip } from '../../io/unpack/gunzip.ts';
import type { CountingRules, Input } from '../../model/corpus.ts';
import type { ReadReport } from '../../model/reading.ts';
import type { Settings } from '../../options/settings.ts';
import { VERSIONS } from '../../versions.ts';
import { detectNgramExport } from './readers/ngram.ts';

const SAMPLE_BYTES = 1 << 16;

/** The rules of counts that were saved without theirs. */
export const FIRST_RULES: CountingRules = { readers: 1 };

const standInsOf = ({ language }: Settings): string | undefined => language.standIns && fingerprint(language.standIns);

function passedReaders(input: Input, reports: readonly ReadReport[]): boolean {
  return !input.kind && reports.some(({ format }) => format !== 'ngram');
}

export function currentRules(input: Input, reports: readonly ReadReport[], settings: Settings): CountingRules {
  return {
    readers: passedReaders(input, reports) ? VERSIONS.readers : undefined,
    standIns: standInsOf(settings),
    skipBadRows: settings.read.skipBadRows,
  };
}

export function areOutdated({ readers = VERSIONS.readers, standIns }: CountingRules, settings: Settings): boolean {
  return readers !== VERSIONS.readers || standIns !== standInsOf(settings);
}

/** A finished count without rules has no reports either, so only the file can tell whether it is a shard. */
export async function firstRulesOf(input: Input, reports: readonly ReadReport[] | undefined): Promise<CountingRules> {
  const isUntouched = reports ? !passedReaders(input, reports) : input.kind || (await isShard(input.path));
  return isUntouched ? {} : FIRST_RULES;
}

async function isShard(path: string): Promise<boolean> {
  try {
    const file = await peek(readChunks(path), GZIP_MAGIC.length);
    const { chunks } = await peek(startsWith(file.head, GZIP_MAGIC) ? gunzip(file.chunks) : file.chunks, SAMPLE_BYTES);
    for await (const start of chunks) return detectNgramExport(start.toString().split('\n')) !== undefined;
  } catch {
    // A file that is gone or damaged shows nothing.
  }
  return false;
}
