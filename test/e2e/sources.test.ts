import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { tar, zip } from '../support/archives.ts';
import { succeed, trigraphs } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { EXPORTS, query, readJson, snapshot, tempDir, wordCounts } from '../support/files.ts';
import { asGoogleShards, startMirror } from '../support/mirror.ts';
import { makeShards } from '../support/ngrams.ts';

async function serve(objects) {
  const mirror = await startMirror(objects);
  onTestFinished(mirror.close);
  return mirror;
}

const as2012 = (code, shards) =>
  Object.fromEntries(
    shards.map((shard, i) => [
      `googlebooks-${code}-all-1gram-20120701-${'abcdefghijklmnopqrstuvwxyz'[i] ?? 'other'}.gz`,
      shard,
    ]),
  );

test.each([
  ['google', 3, 2020, asGoogleShards],
  ['google-2012', 27, 2012, as2012],
])('%s gives exact totals and 20 levels', async (source, count, version, name) => {
  const { shards, expected } = makeShards(count, 9e6 / count, version);
  const [{ url }, dir] = [await serve(name('spa', shards)), tempDir()];
  const { stdout } = await succeed(dir, `build --lang es --source ${source} --mirror ${url}/ ${QUICK} --min-zipf 0`);
  expect(wordCounts(join(dir, 'out/es'))).toEqual(expected());
  expect(query(join(dir, 'out/es'), 'SELECT count(*) FROM levels WHERE trigraphs > 0')).toEqual([[20]]);
  expect(stdout).toMatch(/Spanish: kept .*Level 1 .*Level 20 .*out\/es\/levels/s);
  expect(readJson(dir, 'out/es/manifest.json').sources[0]).toMatchObject({
    license: 'CC BY 3.0',
    files: { length: count },
  });
});

test("Hebrew's 2012 shard `other` may be missing, and no other language's", async () => {
  const shards = Array(26).fill(gzipSync('שלום\t1990\t2\t1\n'));
  const [mirror, dir] = [await serve({ ...as2012('heb', shards), ...as2012('spa', shards) }), tempDir()];
  const build = `build --source google-2012 --until count --mirror ${mirror.url} --lang`;
  await succeed(dir, `${build} he`);
  expect((await trigraphs(dir, `${build} es`)).stderr).toMatch(/20120701-other\.gz: the server answered 404/);
  await mirror.close();
  await succeed(dir, `${build} he --recount`);
  expect(wordCounts(join(dir, 'out/he'))).toEqual([['שלום', 52, 52]]);
});

const ARTICLE = `<doc id="1" title="Título" dbindex="1">\r\n${'El niño come. '.repeat(3)}\r\nENDOFARTICLE.\r\n</doc>\r\n`;

test.each([
  ['pt-BR', '', 'pt_br/pt_br_full.txt', async () => Buffer.from(spanishList()), 'CC BY-SA 4.0', 'que'],
  [
    'es',
    '--source wikicorpus',
    'raw.es.tgz',
    async () => gzipSync(await tar({ spanishText_0_5: Buffer.from(ARTICLE, 'latin1') })),
    'GFDL',
    'come',
  ],
  [
    'nl',
    '--source leipzig:nld_news_10K',
    'nld_news_10K.tar.gz',
    async () =>
      gzipSync(
        await tar({
          'nld_news_10K/nld_news_10K-sentences.txt': 'zin zin zin',
          'nld_news_10K/nld_news_10K-words.txt': '1\t"\t9\n2\tfiets\t2\n',
        }),
      ),
    'CC BY',
    'fiets',
  ],
])('%s %s is fetched from %s, and credited', async (lang, source, path, content, license, commonest) => {
  const [{ url }, dir] = [await serve({ [path]: await content() }), tempDir()];
  await succeed(dir, `build --lang ${lang} ${source} --mirror ${url} ${QUICK} --levels 1 --min-length 4`);
  expect(readJson(dir, 'out', lang, 'manifest.json').sources[0].license).toBe(license);
  expect(query(join(dir, 'out', lang), 'SELECT word FROM unigrams WHERE rank = 1')).toEqual([[commonest]]);
});

test('one failing language does not undo the others', async () => {
  const [{ url }, dir] = [await serve({ 'pt/pt_full.txt': Buffer.from(spanishList()) }), tempDir()];
  const { status, stderr } = await trigraphs(dir, `build --lang it,pt --mirror ${url} ${QUICK}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Failed: it. Built 1 of 2.')]);
  expect(readdirSync(join(dir, 'out/pt/levels'))).toHaveLength(20);
});

test('folders, pipes and addresses add up, and no file counts twice', async () => {
  const { url } = await serve({ 'words.zip': zip({ 'a.txt': 'casa 1000\n' }) });
  const dir = tempDir({
    'job/part-0.csv': 'word,count\ncasa,1\n',
    'job/part-1.csv': '',
    'job/deep/part-2.csv.gz': gzipSync('word,count\nCasa,10\n'),
    'job/_SUCCESS': '',
    'job/.part-0.csv.crc': 'junk',
  });
  symlinkSync(join(dir, 'job'), join(dir, 'job/deep/loop'));
  const inputs = `--input job --input ./job/part-0.csv --input - --input ${url}/words.zip`;
  const { stderr } = await succeed(dir, `build --lang es --until count ${inputs}`, { input: gzipSync('casa 100\n') });
  expect(wordCounts(join(dir, 'out/es'))).toEqual([['casa', 1111, 1101]]);
  expect(stderr).toContain('Passed over job/_SUCCESS');
  expect(stderr).toMatch(
    /job\/part-0\.csv: comma-separated list, words in column 1 \("word"\).*utf-8; 2 rows read, 1 skipped/,
  );
});

test('an address is fetched again when it changes, and its copy serves offline', async () => {
  const [mirror, dir] = [await serve({ list: Buffer.from('casa 1\n') }), tempDir()];
  const count = async () => {
    await succeed(dir, `build --lang es --until count --recount --input ${mirror.url}/list`);
    return [wordCounts(join(dir, 'out/es'))[0][1], mirror.requests.length];
  };
  expect([await count(), await count()]).toEqual([
    [1, 1],
    [1, 1],
  ]);
  mirror.put('list', Buffer.from('casa 2\n'));
  expect(await count()).toEqual([2, 2]);
  await mirror.close();
  expect(await count()).toEqual([2, 2]);
});

test('exports do not depend on workers, order or place', async () => {
  const files = Object.fromEntries(makeShards(3, 1e6).shards.map((shard, i) => [`${i}.gz`, shard]));
  const [one, other] = [tempDir(files), tempDir(files)];
  await succeed(one, `build --lang es ${QUICK} --jobs 1 --input 0.gz 1.gz 2.gz`);
  await succeed(other, `build --lang es ${QUICK} --jobs 3 --input 2.gz 0.gz 1.gz`);
  expect(snapshot(join(other, 'out/es'), EXPORTS)).toEqual(snapshot(join(one, 'out/es'), EXPORTS));
});
