/**
 * tsx bench/google-lists.ts FOLDER: serves lists of real Google counts as shards on a loopback port, so that a build
 * with `--mirror` takes the default way. FOLDER has `en-2020-last-year.csv.gz`, and `XX-2012-100k.txt.gz` for the others.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { findLanguage } from '../pipeline/language/lookup.ts';
import { asGoogleShards, type Mirror, startMirror } from '../test/support/mirror.ts';

export const GOOGLE_LISTS = ['en', 'es', 'fr', 'it', 'de', 'ru'];

function shardsOf(folder: string, lang: string): Record<string, Buffer> {
  const { code, shards } = findLanguage(lang).google!;
  const file = lang === 'en' ? 'en-2020-last-year.csv.gz' : `${lang}-2012-100k.txt.gz`;
  const rows = gunzipSync(readFileSync(join(folder, file))).toString();
  const words = rows.replace(/[ ,](\d+)\r?$/gm, '\t2000,$1,1');
  // The first shards of English hold only digits and marks.
  const numbers = Array.from({ length: shards - 1 }, (_, shard) => `${shard}\t2000,40,1\n`);
  const packed = [...numbers, words].map((text) => gzipSync(text));
  return asGoogleShards(code, packed);
}

export function serveGoogleLists(folder: string): Promise<Mirror> {
  return startMirror(Object.assign({}, ...GOOGLE_LISTS.map((lang) => shardsOf(folder, lang))));
}

if (process.argv[1] === import.meta.filename) console.log((await serveGoogleLists(process.argv[2]!)).url);
