import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../../pipeline/store/database/sqlite.ts';
import { EXPORTS, snapshot, tempDir } from '../../support/files.ts';
import { startMirror } from '../../support/mirror.ts';
import { buildIn, corpusOf, entry, jsonLines, refusalOf } from './support.ts';

const ENGLISH = 'dictionary/raw-wiktextract-data.jsonl.gz';
const EXTRACT = 'raw/glossaries/wiktionary-en/es.sqlite';
const dumpOf = (gloss) =>
  gzipSync(jsonLines([entry('ventana', 'noun', [gloss]), entry('ventana', 'noun', [gloss], [], { lang_code: 'gl' })]));

async function setUp(objects = { [ENGLISH]: dumpOf('window') }) {
  const mirror = await startMirror(objects);
  onTestFinished(() => mirror.close());
  const dir = tempDir({ 'corpus.csv': corpusOf('ventana') });
  const build = (options) =>
    buildIn(dir, { glossary: 'wiktionary', mirror: mirror.url, keepOffensive: true, ...options });
  const gloss = async (options = {}) => (await build(options)).meanings.ventana[2];
  return { mirror, dir, build, gloss };
}

test('a dump is resumed, dated, and never fetched or read again, even after --discard-raw', async () => {
  const { mirror, dir, build } = await setUp();
  const headers = { 'last-modified': 'Mon, 04 May 2026 10:00:00 GMT' };
  mirror.faults[ENGLISH] = [{ cutAfter: 40, headers }];
  const { manifest } = await build({ discardRaw: true });
  expect(mirror.requests.map((request) => request.headers.range)).toEqual([undefined, 'bytes=40-']);
  expect(manifest.glossary.sources).toMatchObject([
    { name: 'wiktionary:en', date: '2026-05-04', sha256: expect.stringMatching(/^[0-9a-f]{64}$/) },
  ]);
  expect(existsSync(join(dir, 'raw/glossaries/wiktionary-en.jsonl.gz'))).toBe(false);

  const first = snapshot(join(dir, 'out/es'), EXPORTS);
  rmSync(join(dir, 'out'), { recursive: true });
  await mirror.close();
  await build({});
  expect(snapshot(join(dir, 'out/es'), EXPORTS)).toEqual(first);
});

test('a newer dump is taken only when it is asked for, and one download serves every language', async () => {
  const { mirror, gloss } = await setUp();
  await gloss();
  expect(await gloss({ refreshGlossary: true })).toBe('window');
  mirror.put(ENGLISH, dumpOf('pane'));
  expect([await gloss(), await gloss({ lang: 'gl' }), mirror.requests.length]).toEqual(['window', 'window', 1]);
  expect([await gloss({ refreshGlossary: true }), await gloss({ lang: 'gl' })]).toEqual(['pane', 'window']);
  expect([await gloss({ lang: 'gl', refreshGlossary: true }), mirror.requests.length]).toEqual(['pane', 2]);
});

test('a truncated refresh leaves the last results, and the last extract', async () => {
  const { mirror, dir, build, gloss } = await setUp();
  await gloss();
  const before = snapshot(join(dir, 'out/es'));
  mirror.put(ENGLISH, dumpOf('pane').subarray(0, -10));
  expect(await refusalOf(build({ refreshGlossary: true }))).toMatch(/truncated or corrupt.*again/);
  expect(snapshot(join(dir, 'out/es'))).toEqual(before);
  expect(await gloss()).toBe('window');
});

test('a damaged extract is made again', async () => {
  const { dir, gloss } = await setUp();
  await gloss();
  writeFileSync(join(dir, EXTRACT), 'spoilt'.repeat(100));
  expect(await gloss()).toBe('window');
});

test('one flipped bit in an extract is noticed', async () => {
  const { dir, build, gloss } = await setUp();
  await gloss();
  const bytes = readFileSync(join(dir, EXTRACT));
  bytes[bytes.indexOf('window')] ^= 1;
  writeFileSync(join(dir, EXTRACT), bytes);
  rmSync(join(dir, 'out'), { recursive: true });
  const { meanings, said } = await build({});
  expect(meanings.ventana[2]).toBe('window');
  expect(said).toMatch(/es.sqlite is damaged/);
});

test.each([
  ['is made again from a dump that is at hand', false, 'window'],
  ['serves on where its dump was discarded', true, 'casement'],
])("an older version's extract %s, with no download", async (_, discardRaw, expected) => {
  const { mirror, dir, gloss } = await setUp();
  await gloss({ discardRaw });
  openSqlite(join(dir, EXTRACT))
    .exec(`PRAGMA user_version = 0;
      UPDATE about SET details = json_remove(details, '$.version');
      UPDATE entries SET senses = replace(senses, 'window', 'casement')`)
    .close();
  expect([await gloss({ discardRaw }), mirror.requests.length]).toEqual([expected, 1]);
  expect(await gloss({ refreshGlossary: true })).toBe('window');
});

test("a named edition is credited, and its language's filter is used, whatever its glosses look like", async () => {
  const { build } = await setUp({ 'dictionary/downloads/pl/pl-extract.jsonl.gz': dumpOf('kurwa, okno') });
  const { manifest, meanings } = await build({ glossary: 'wiktionary:pl', keepOffensive: false });
  expect([manifest.glossary.sources[0].url, meanings.ventana[2]]).toEqual(['https://pl.wiktionary.org', 'okno']);
});

test('another edition has an address of its own, and an unknown one is refused before any download', async () => {
  const { mirror, build, gloss } = await setUp({ 'dictionary/downloads/es/es-extract.jsonl.gz': dumpOf('abertura') });
  const unknown = build({ glossary: ['wiktionary:es', 'wiktionary:xx'] });
  expect(await refusalOf(unknown)).toMatch(/edition "xx".*en, es, fr/);
  expect(mirror.requests).toEqual([]);
  expect(await gloss({ glossary: 'wiktionary:es' })).toBe('abertura');
});

test("at a URL, a dump stays as it was, and a teacher's table follows its edits", async () => {
  const table = (meaning) => Buffer.from(`word,meaning\nventana,${meaning}\n`);
  const { mirror, gloss } = await setUp({ 'dump.gz': dumpOf('window'), 'class.csv': table('window') });
  const both = async () => [
    await gloss({ glossary: `${mirror.url}/dump.gz` }),
    await gloss({ glossary: `${mirror.url}/class.csv` }),
  ];
  expect(await both()).toEqual(['window', 'window']);
  mirror.put('dump.gz', dumpOf('pane'));
  mirror.put('class.csv', table('pane'));
  expect(await both()).toEqual(['window', 'pane']);
});

test('a local dump is read again only when it changes, and may be deleted', async () => {
  const { dir, build, gloss } = await setUp();
  const local = { glossary: 'dump.gz' };
  expect(await refusalOf(build(local))).toMatch(/no file .*dump.gz/);
  writeFileSync(join(dir, 'dump.gz'), dumpOf('window'));
  await gloss({ ...local, discardRaw: true });
  expect(readdirSync(dir)).toContain('dump.gz');
  writeFileSync(join(dir, 'dump.gz'), dumpOf('pane'));
  expect(await gloss(local)).toBe('pane');
  rmSync(join(dir, 'dump.gz'));
  expect(await gloss(local)).toBe('pane');
});
