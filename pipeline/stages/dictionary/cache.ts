/** Keeps what is worked out from dictionaries alone, so that only a language's first build pays for it. */
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { fingerprint } from '../../io/files.ts';

/** Of each kind of entry, so that a few sets of options can take turns, and outdated ones do not pile up. */
const ENTRIES_KEPT = 6;

export interface CachePlace {
  folder: string;
  lang: string;
  /** A fingerprint of the dictionaries, the language's record and the code that reads them. */
  key: string;
}

/**
 * Gives the value that `make` gave before for the same place and `inputs`, or makes and keeps it. Any trouble with the
 * cache only costs time: gzip's checksum shows damage, and a rename lets two builds write the same entry at once.
 */
export async function cached<Value>(
  { folder, lang, key }: CachePlace,
  name: string,
  inputs: unknown,
  make: () => Value | Promise<Value>,
): Promise<Value> {
  const kind = `${lang}.${name}.`;
  const path = join(folder, `${kind}${fingerprint(key, inputs)}.json.gz`);
  try {
    return JSON.parse(gunzipSync(readFileSync(path)).toString());
  } catch {
    // It is missing or damaged.
  }
  const value = await make();
  try {
    mkdirSync(folder, { recursive: true });
    const draft = `${path}.${randomUUID()}`;
    writeFileSync(draft, gzipSync(JSON.stringify(value), { level: 1 }));
    renameSync(draft, path);
    removeOldest(folder, kind);
  } catch {
    // The folder is read-only, or the disk is full.
  }
  return value;
}

function removeOldest(folder: string, kind: string): void {
  const paths = readdirSync(folder).flatMap((file) => (file.startsWith(kind) ? join(folder, file) : []));
  const newestFirst = paths.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const path of newestFirst.slice(ENTRIES_KEPT)) rmSync(path);
}
