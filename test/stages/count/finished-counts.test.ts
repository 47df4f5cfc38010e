import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, succeed, trigraphs } from '../../support/cli.ts';
import { QUICK, spanishList } from '../../support/corpus.ts';
import { EXPORTS, snapshot, tempDir, wordCounts } from '../../support/files.ts';
import { asGoogleShards, startMirror } from '../../support/mirror.ts';
import { makeShards } from '../../support/ngrams.ts';

const { shards, expected } = makeShards(3, 200_000);
const COUNT = 'build --lang es --until count';

async function setUp(objects = asGoogleShards('spa', shards)) {
  const mirror = await startMirror(objects);
  onTestFinished(mirror.close);
  const dir = tempDir({ 'list.txt': spanishList() });
  const google = (more = '') => succeed(dir, `${COUNT} --mirror ${mirror.url} --discard-raw ${more}`);
  return { mirror, dir, google, counts: () => wordCounts(join(dir, 'out/es')) };
}

test('Google, the starter and Google again fetch each shard once, and give the same pack', async () => {
  const { mirror, dir } = await setUp();
  const google = `build --lang es ${QUICK} --min-zipf 0 --levels 2 --discard-raw --mirror ${mirror.url}`;
  await succeed(dir, google);
  const pack = snapshot(join(dir, 'out/es'), EXPORTS);
  const { stderr } = await succeed(dir, `build --lang es ${QUICK} --source starter`);
  expect(stderr).toContain('The earlier counts are kept in out/.counts/es');
  for (const folder of ['raw', 'out/.work']) rmSync(join(dir, folder), { recursive: true });
  await succeed(dir, google);
  expect(mirror.requests).toHaveLength(3);
  expect(snapshot(join(dir, 'out/es'), EXPORTS)).toEqual(pack);
  expect(readdirSync(join(dir, 'out/.counts/es'))).toHaveLength(1);
});

test('each range of years is fetched once, until --recount', async () => {
  const { mirror, google, counts } = await setUp();
  for (let round = 0; round < 2; round++) {
    await google();
    expect(counts()).toEqual(expected());
    await google('--years 1950-1999');
    expect(counts()).toEqual(expected([1950, 1999]));
  }
  expect(mirror.requests).toHaveLength(6);
  await google('--recount');
  await google('--years 1950-1999');
  expect(mirror.requests).toHaveLength(9);
});

test('downloaded counts outlive a blend, and local ones are not set aside', async () => {
  const { mirror, dir, google, counts } = await setUp();
  await succeed(dir, `build --lang es ${QUICK} --input list.txt --out other`);
  await succeed(dir, `${COUNT} --input list.txt`);
  await google();
  expect(existsSync(join(dir, 'out/.counts'))).toBe(false);
  await succeed(dir, `${COUNT} --blend other/es`);
  await google();
  expect([mirror.requests.length, counts()]).toEqual([3, expected()]);
});

test('the counts of standard input come back when nothing is piped, but an empty pipe is an error', async () => {
  const { dir, counts } = await setUp();
  await succeed(dir, `${COUNT} --input -`, { input: 'Casa 7\n' });
  await succeed(dir, `${COUNT} --input list.txt`);
  expect((await trigraphs(dir, `${COUNT} --input -`)).stderr).toContain('standard input is empty');
  execFileSync(process.execPath, [CLI, ...`${COUNT} --input -`.split(' ')], { cwd: dir, stdio: 'ignore' });
  expect(counts()).toEqual([['casa', 7, 0]]);
});

test('--discard-raw deletes what it downloaded, and no file of the user', async () => {
  const { mirror, dir, google, counts } = await setUp();
  const folder = join(dir, 'raw/google/spa');
  const pathOf = (shard) => join(folder, `1-0000${shard}-of-00003.gz`);
  const left = () => [0, 1, 2].filter((shard) => existsSync(pathOf(shard)));
  mkdirSync(folder, { recursive: true });
  writeFileSync(pathOf(0), shards[0]);
  await google();
  expect([left(), mirror.requests.length]).toEqual([[0], 2]);

  // These lie beside the receipts of the downloads that were discarded. One was copied with its date.
  writeFileSync(pathOf(1), shards[1]);
  utimesSync(pathOf(1), 1e9, 1e9);
  writeFileSync(pathOf(2), gzipSync('zzz\t1990,5,1\n'));
  await google('--recount');
  expect([left(), mirror.requests.length, counts().some(([word]) => word === 'zzz')]).toEqual([[0, 1, 2], 2, true]);
  expect(readFileSync(pathOf(1))).toEqual(shards[1]);
});

test('English skips its six shards without words, unless fragments are kept, and counts of all 24 fit', async () => {
  const tokens = Array.from({ length: 24 }, (_, shard) => (shard < 6 ? "'tis" : 'house'));
  const english = tokens.map((token) => gzipSync(`${token}\t1990,1,1\n`));
  const { mirror } = await setUp(asGoogleShards('eng', english));
  const count = async (dir, more = '') => {
    await succeed(dir, `build --lang en --until count --jobs 1 --discard-raw --mirror ${mirror.url} ${more}`);
    return [mirror.requests.splice(0).length, wordCounts(join(dir, 'out/en')).map(([word]) => word)];
  };
  expect(await count(tempDir())).toEqual([18, ['house']]);
  const dir = tempDir();
  expect(await count(dir, '--keep-fragments')).toEqual([24, ["'tis", 'house']]);
  expect(await count(dir)).toEqual([0, ["'tis", 'house']]);
});

test('--input expands a pattern that the shell has left, and sees that its files have changed', async () => {
  const dir = tempDir({ 'a/x (1).txt': 'casa 1\n', 'b/y.txt': 'casa 2\n', 'b/z.csv': 'casa,4\n' });
  const total = async () => {
    await succeed(dir, `${COUNT} --input ?/*.txt`);
    return wordCounts(join(dir, 'out/es'))[0][1];
  };
  expect(await total()).toBe(3);
  writeFileSync(join(dir, 'b/new.txt'), 'casa 8\n');
  expect(await total()).toBe(11);
  expect((await trigraphs(dir, `${COUNT} --input *.doc`)).stderr).toContain('There is no file or folder *.doc');
});
