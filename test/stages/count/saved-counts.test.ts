import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { buildCorpus } from '../../../dist/index.js';
import { resolveSettings } from '../../../pipeline/options/settings.ts';
import { keyOf } from '../../../pipeline/stages/count/saved-counts.ts';
import { namedCorpus } from '../../../pipeline/stages/download/sources/named.ts';
import { openSqlite } from '../../../pipeline/store/database/sqlite.ts';
import { query, tempDir, wordCounts } from '../../support/files.ts';
import { asGoogleShards, startMirror } from '../../support/mirror.ts';

const shardOf = (word) => gzipSync(`${word}\t1990,5,1\n`);

async function setUp(options, files = {}) {
  const mirror = await startMirror({
    ...asGoogleShards('spa', ['casa', 'mesa', 'silla'].map(shardOf)),
    ...asGoogleShards('rus', ['до\u0301м', 'дом'].map(shardOf)),
    'es/es_full.txt': Buffer.from('casa 5\n'),
  });
  onTestFinished(mirror.close);
  const dir = tempDir(files);
  const [raw, out] = [join(dir, 'raw'), join(dir, 'out')];
  const { lang = 'es', input } = options;
  const results = join(out, lang);

  /** Gives all that the build said. */
  const build = async (more = {}) => {
    const said = [];
    const onEvent = (event) => said.push(event.message ?? event.summary);
    const paths = { raw, out, input: input && join(dir, input) };
    await buildCorpus({ lang, mirror: mirror.url, until: 'count', onEvent, ...options, ...paths, ...more });
    return said.join('\n');
  };
  const edit = (path, sql) => openSqlite(path).exec(sql).close();
  const editCount = (details) =>
    edit(join(results, 'corpus.sqlite'), `UPDATE steps SET details = ${details} WHERE name = 'count'`);
  // The first release saved no rules.
  const age = () => editCount("json_remove(details, '$.files[0].rules', '$.files[1].rules', '$.files[2].rules')");
  const ageCheckpoint = () =>
    edit(join(out, '.work', lang, 'counts.sqlite'), "UPDATE finished SET details = json_remove(details, '$.rules')");
  return { mirror, dir, raw, results, build, editCount, age, ageCheckpoint };
}

test("a shard's key is the one that the first release gave it", () => {
  const [shard] = namedCorpus('google', resolveSettings({ lang: 'es' })).inputs;
  for (const skipBadRows of [undefined, false, true]) {
    expect(keyOf(shard, resolveSettings({ lang: 'es', skipBadRows }))).toBe('5e90b4cfede168e088fc6fb2');
  }
});

test.each([
  ["Google's shards", {}],
  ['the starter', { source: 'starter' }],
])('new readers leave the counts of %s alone', async (_, options) => {
  const { build, age } = await setUp(options);
  await build();
  age();
  expect(await build()).toMatch(/^[\d,]+ words?, already counted$/m);
});

test.each([
  ['a list', { input: 'list.txt' }],
  ["the user's shard", { input: 'shard.gz' }],
  ['cached subtitles', { source: 'subtitles' }],
  ['shards in a language with stand-ins', { lang: 'ru' }],
])('new rules recount %s once, with no download', async (_, options) => {
  const { build, age, mirror } = await setUp(options, { 'list.txt': 'casa 5\n', 'shard.gz': shardOf('casa') });
  await build();
  const requests = mirror.requests.length;
  age();
  expect(await build()).toMatch(/rules have changed, so the corpus is counted again.*occurrences/s);
  expect(await build()).toContain('already counted');
  expect(mirror.requests).toHaveLength(requests);
});

test.each([
  ['subtitles', { source: 'subtitles' }, 1],
  ['shards', { lang: 'ru' }, 2],
])('new rules start no download of discarded %s, and --recount does', async (_, options, files) => {
  const { build, age, mirror } = await setUp({ ...options, discardRaw: true });
  await build();
  age();
  expect(await build()).toMatch(/rules have changed, but raw files are gone.*--recount.*already counted/s);
  expect(mirror.requests).toHaveLength(files);
  await build({ recount: true });
  expect(await build()).not.toContain('rules');
  expect(mirror.requests).toHaveLength(2 * files);
});

test('the counts of --input files that are gone serve under new rules', async () => {
  const { build, age, dir, results } = await setUp({ input: 'list.txt' }, { 'list.txt': 'casa 5\n' });
  await build();
  rmSync(join(dir, 'list.txt'));
  expect(await build()).toMatch(/saved from them\.$/m);
  age();
  expect(await build()).toContain('saved from them under earlier counting rules');
  expect(wordCounts(results)).toEqual([['casa', 5, 5]]);
});

test('an interrupted build recounts only the outdated shards that it still has', async () => {
  const { build, ageCheckpoint, mirror, raw } = await setUp({ lang: 'ru' });
  await expect(build({ until: 'level', dictionary: 'none', keepOffensive: true })).rejects.toThrow('Too few');
  ageCheckpoint();
  rmSync(join(raw, 'google/rus/1-00000-of-00002.gz'));
  expect(await build()).toMatch(/saved counts of 1 file\..*Resuming: 1 of 2 files/s);
  expect(mirror.requests).toHaveLength(2);
});

test("a language file's new stand-ins recount", async () => {
  const { build, dir, results } = await setUp({ input: 'list.txt' }, { 'list.txt': 'façade 5\n' });
  await build();
  writeFileSync(join(dir, 'es.json'), JSON.stringify({ standIns: { ç: 'z' } }));
  await build({ languageFile: join(dir, 'es.json') });
  expect(wordCounts(results)).toEqual([['fazade', 5, 5]]);
});

test('a corrected credit reaches counts that are saved', async () => {
  const { build, editCount, results } = await setUp({ lang: 'it', source: 'starter' });
  await build();
  editCount("json_set(details, '$.source.license', 'MIT (package), ODC-BY (data)')");
  expect(await build()).toContain('already counted');
  expect(query(results, "SELECT details ->> '$.source.license' FROM steps WHERE name = 'count'")).toEqual([
    ['MIT (package), CC BY-SA 4.0 (data)'],
  ]);
});
