/** Downloads a single file for another stage, such as a glossary. */
import type { Input } from '../../model/corpus.ts';
import type { FetchFile } from '../context.ts';
import { readReceipt } from './cache.ts';
import { Downloads } from './download.ts';
import { addressed, checkVersion } from './sources/remote.ts';

function publishedOn({ path }: Input): string | null {
  const date = new Date(readReceipt(path)?.lastModified ?? Number.NaN);
  return Number.isNaN(date.getTime()) ? null : date.toISOString().slice(0, 10);
}

export const fetchFile: FetchFile = async (build, { url, known, isPinned, savedHash, offlineHint }, read) => {
  const { settings, signal } = build;
  const downloads = new Downloads(build, offlineHint);
  try {
    const given = known ? { ...known, label: known.name, identity: known.name, url } : addressed(url, settings.raw);
    const checked: Input = isPinned ? given : await checkVersion(given, downloads.http, build);
    if (savedHash && !checked.isOutdated && readReceipt(given.path)?.sha256 === savedHash) return undefined;

    const input: Input = { ...checked, kind: 'shard' };
    await downloads.prepare([input]);
    const result = await downloads.supply(input, signal, ({ download }) =>
      read({ ...input, bytes: downloads.sizeOf(input), date: () => publishedOn(input), download }),
    );
    downloads.release(input);
    return result;
  } finally {
    await downloads.close();
  }
};
