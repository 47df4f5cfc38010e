import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { WordGraph } from '../../../pipeline/graph/word-graph.ts';
import { cached } from '../../../pipeline/stages/dictionary/cache.ts';
import { OWN_PROCESS, succeed } from '../../support/cli.ts';
import { readJson, snapshot, tempDir } from '../../support/files.ts';
import { buildMiniature, copyOf, MINIATURE, miniatureProject } from '../../support/miniature.ts';

const NOBODY = 65534;

let project: string;
let cold: object;
beforeAll(async () => {
  project = miniatureProject();
  cold = (await buildMiniature(project)).files;
});

const cacheOf = (dir) => join(dir, 'raw/dictionaries');
const entriesOf = (dir) => readdirSync(cacheOf(dir)).map((file) => join(cacheOf(dir), file));
const inodesOf = (dir) => entriesOf(dir).map((path) => statSync(path).ino);

test('another corpus and another --out use the cache as it is, and give the same bytes as without it', async () => {
  const copy = copyOf(project);
  const before = inodesOf(copy);
  expect((await buildMiniature(copy, { out: 'warm' })).files).toEqual(cold);
  writeFileSync(join(copy, 'other.csv'), 'word,count\nventre,90\nmarteau,50\n');
  await buildMiniature(copy, { input: 'other.csv', minLength: 4 });
  expect(before.length).toBeGreaterThan(1);
  expect(inodesOf(copy)).toEqual(before);
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['empty', () => ''],
  ['changed in one bit', (bytes) => bytes.map((byte, i) => (i === bytes.length >> 1 ? byte ^ 1 : byte))],
  ['not JSON', () => gzipSync('{')],
])('a cache that is %s is made again', async (_, damage) => {
  const copy = copyOf(project);
  const whole = snapshot(cacheOf(copy));
  for (const path of entriesOf(copy)) writeFileSync(path, damage(readFileSync(path)));
  expect((await buildMiniature(copy, { out: 'again' })).files).toEqual(cold);
  expect(snapshot(cacheOf(copy))).toEqual(whole);
});

test('a cache that cannot be made only costs time', async () => {
  const copy = copyOf(project);
  rmSync(cacheOf(copy), { recursive: true });
  writeFileSync(cacheOf(copy), '');
  const { files, warnings } = await buildMiniature(copy, { out: 'again' });
  expect(files).toEqual(cold);
  expect(warnings.join()).not.toMatch(/raw|cache/);
});

test('so does one that is read-only', async () => {
  const folder = tempDir();
  chmodSync(folder, 0o555);
  // Permissions do not stop root, so it gives up its rights for the moment.
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(NOBODY);
  try {
    expect(await cached({ folder, lang: 'es', key: 'x' }, 'list', null, () => 7)).toBe(7);
  } finally {
    if (isRoot) process.seteuid(0);
  }
  expect(readdirSync(folder)).toEqual([]);
});

test('an upgraded dictionary is listed again', async () => {
  const copy = copyOf(project);
  const folder = 'node_modules/dictionary-mini';
  writeFileSync(join(copy, folder, 'index.dic'), `${MINIATURE[`${folder}/index.dic`]}ordinateur/S\n`);
  writeFileSync(join(copy, folder, 'package.json'), JSON.stringify({ version: '1.0.1', license: 'MIT' }));
  for (const out of ['out', 'new']) {
    const { dir } = await buildMiniature(copy, { out });
    expect(new WordGraph(readJson(dir, 'graph.json').nodes).has('ordinateurs')).toBe(true);
  }
});

test('two builds fill the cache at once', async () => {
  const empty = miniatureProject();
  const line = 'build --lang fr --language-file french.json --input words.csv --levels 2 --raw raw --out';
  await Promise.all(['a', 'b'].map((out) => succeed(empty, `${line} ${out}`, OWN_PROCESS)));
  for (const out of ['a', 'b']) expect(snapshot(join(empty, out, 'fr'), /\.(json|csv|html|md)$/)).toEqual(cold);
  expect(snapshot(cacheOf(empty))).toEqual(snapshot(cacheOf(project)));
});

test('outdated entries do not pile up, and those of another kind stay', async () => {
  const place = { folder: tempDir(), lang: 'es' };
  await cached({ ...place, key: 'x' }, 'other', null, () => 0);
  for (let key = 0; key < 20; key++) expect(await cached({ ...place, key }, 'forms', null, () => key)).toBe(key);
  expect(readdirSync(place.folder)).toHaveLength(7);
  expect(await cached({ ...place, key: 'x' }, 'other', null, () => 1)).toBe(0);
});
