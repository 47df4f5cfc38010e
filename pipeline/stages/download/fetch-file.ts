/** Downloads a single file for another stage, such as a glossary. */
import type { Input } from '../../model/corpus.ts';
import type { FetchFile } from '../context.ts';
import { readReceipt } from './cache.ts';
import { Downloads } from './download.ts';
import { HttpClient } from './http.ts';
import { OWN_SOURCE } from './sources/own.ts';
import { addressed, checkVersion } from './sources/remote.ts';

function publishedOn({ path }: Input): string | null {
  const date = new Date(readReceipt(path)?.lastModified ?? Number.NaN);
  return Number.isNaN(date.getTime()) ? null : date.toISOString().slice(0, 10);
}

export const fetchFile: FetchFile = async (build, { url, known, isPinned, savedHash, offlineHint }, read) => {
  const { settings, reporter, signal } = build;
  const http = new HttpClient(settings.stallTimeout, offlineHint);
  const downloads = new Downloads(build, http);
  try {
    const given = known ? { ...known, label: known.name, identity: known.name, url } : addressed(url, settings.raw);
    const checked: Input = isPinned ? given : await checkVersion(given, { http, reporter, signal });
    if (savedHash && !checked.isOutdated && readReceipt(given.path)?.sha256 === savedHash) return undefined;

    const input: Input = { ...checked, kind: 'shard' };
    await downloads.prepare({ source: OWN_SOURCE, inputs: [input] }, [input]);
    const result = await downloads.supply(input, signal, ({ download }) =>
      read({ ...input, bytes: downloads.sizeOf(input), date: () => publishedOn(input), download }),
    );
    downloads.release(input);
    return result;
  } finally {
    downloads.close();
    await http.close();
  }
};
