import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { checkGuess, loadPack, openPack } from '../../pipeline/games/index.ts';
import { graphChecksum } from '../../pipeline/games/pack-files.ts';
import { readPack } from '../../pipeline/store/read-pack.ts';
import { succeed } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { readJson, tempDir } from '../support/files.ts';

const dir = tempDir({ 'list.txt': spanishList(), 'short.txt': spanishList(2000) });
const pack = join(dir, 'out/es');
const read = (file) => readJson(pack, file);
const DAMAGED = { name: 'CorpusError', code: 'bad-pack' };

beforeAll(async () => {
  await succeed(dir, `build --lang es --input list.txt ${QUICK}`);
  await succeed(dir, `build --lang es --input short.txt --out other ${QUICK}`);
});

test('openPack fetches each file when it is first needed, and once', async () => {
  const fetched = [];
  const opened = await openPack((file) => fetched.push(file) && read(file));
  expect(fetched).toEqual(['manifest.json']);
  expect(await Promise.all([opened.level(2), opened.level(2)])).toEqual(
    [1, 2].map(() => read('levels/02.json').trigraphs),
  );
  expect(await Promise.all([opened.check('ión', 'Cancion'), opened.check('ion', 'cancion')])).toEqual([
    { ok: true, word: 'canción' },
    { ok: false, word: 'canción', reason: 'missing-trigraph' },
  ]);
  expect(fetched).toEqual(['manifest.json', 'levels/02.json', 'graph.json']);
  await expect(opened.level(21)).rejects.toThrow('There is no level 21');
});

test('a fetch that failed is tried again', async () => {
  let isOffline = false;
  const opened = await openPack((file) => (isOffline ? Promise.reject(new Error('offline')) : read(file)));
  isOffline = true;
  await expect(opened.check('ión', 'canción')).rejects.toMatchObject(DAMAGED);
  isOffline = false;
  expect((await opened.check('ión', 'canción')).ok).toBe(true);
});

test('a pack without a graph plays from its list', async () => {
  const list = { format: 1, lang: 'es', words: ['canción'] };
  const unstamped = (file) => (file === 'words.json' ? list : { ...read(file), stamp: undefined, stamps: undefined });
  const verdict = { ok: true, word: 'canción' };
  expect(await (await openPack(unstamped)).check('ión', 'cancion')).toEqual(verdict);
  expect(checkGuess(await loadPack(unstamped), 'ión', 'cancion')).toEqual(verdict);
});

const resummed = (graph, nodes) => JSON.stringify({ ...graph, nodes, checksum: graphChecksum(nodes) });

test.each([
  ['cut short', (text) => text.slice(0, text.length / 2)],
  ['with one letter changed', (text) => text.replace(/(nodes":".{100}.*?)a/, '$1e')],
  ['cut short inside valid JSON', (_, graph) => resummed(graph, graph.nodes.slice(0, 500))],
  ['with an edge to itself', (_, graph) => resummed(graph, 'a0.#')],
  ['deeper than any word', (_, graph) => resummed(graph, 'a'.repeat(1e6))],
])('a graph %s is a damaged pack', async (_, spoil) => {
  const copy = tempDir();
  cpSync(pack, copy, { recursive: true });
  writeFileSync(join(copy, 'graph.json'), spoil(readFileSync(join(pack, 'graph.json'), 'utf8'), read('graph.json')));
  await expect(readPack(copy)).rejects.toMatchObject(DAMAGED);
  await expect((await openPack((file) => readJson(copy, file))).check('ión', 'x')).rejects.toMatchObject(DAMAGED);
});

test.each(['manifest.json', 'graph.json', 'levels/07.json'])('%s from another build is refused', async (odd) => {
  const mixed = (file) => readJson(file === odd ? join(dir, 'other/es') : pack, file);
  await expect(loadPack(mixed)).rejects.toThrow('is from another build');
});
