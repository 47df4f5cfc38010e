import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { buildCorpus } from '../../../dist/index.js';
import { query, tempDir, wordCounts } from '../../support/files.ts';
import { asGoogleShards, startMirror } from '../../support/mirror.ts';

const SHARD = '20200217/ita/1-00000-of-00002.gz';
const MALFORMED = ['\t1990,7,1\n', 'casa\n', 'casa\t1990,7,1\t\n', 'casa\t1990,7,1x\n'];

/** `good` lines that count one each, with these lines after the tenth. */
function shardWith(bad, good) {
  const line = 'casa\t1990,1,1\n';
  return gzipSync(line.repeat(10) + bad.join('') + line.repeat(good - 10));
}

async function setUp(good) {
  const mirror = await startMirror(asGoogleShards('ita', [shardWith(MALFORMED, good), gzipSync('cosa\t1990,2,1\n')]));
  onTestFinished(mirror.close);
  const dir = tempDir();
  const warnings = [];
  const build = async (options = {}) => {
    const onEvent = (event) => event.type === 'warning' && warnings.push(event.message);
    const paths = { raw: join(dir, 'raw'), out: join(dir, 'out') };
    const result = await buildCorpus({ lang: 'it', mirror: mirror.url, until: 'count', onEvent, ...paths, ...options });
    return result.until === 'count' ? wordCounts(result.dir)[0][1] : undefined;
  };
  const fetches = () => mirror.requests.filter(({ path }) => path === SHARD).length;
  return { mirror, dir, build, warnings, fetches, cached: join(dir, 'raw/google/ita/1-00000-of-00002.gz') };
}

test('one line in a hundred of a verified shard is skipped, tallied and warned of, also from the cache', async () => {
  const { build, warnings, fetches, dir } = await setUp(396);
  expect([await build(), await build({ recount: true }), fetches()]).toEqual([396, 396, 1]);
  expect(warnings).toEqual(Array(2).fill(expect.stringMatching(/^1-00000-of-00002\.gz: skipped 4 malformed.*line 11/)));
  const [[drops]] = query(join(dir, 'out/it'), "SELECT details -> 'drops' FROM steps WHERE name = 'count'");
  expect(JSON.parse(drops)).toMatchObject([{ rule: 'bad-row', entries: 4 }]);
});

test('more than that fails, until --skip-bad-rows is given', async () => {
  const { build, fetches } = await setUp(395);
  await expect(build()).rejects.toThrow(/Over 1% of the 399 lines of 1-00000-of-00002\.gz .*line 11/);
  expect([await build({ skipBadRows: true }), fetches()]).toEqual([395, 1]);
  await expect(build()).rejects.toThrow('Over 1%');
});

test('a shard that came with no checksum, or that is given as --input, is read strictly', async () => {
  const { build, mirror, cached } = await setUp(5000);
  mirror.faults[SHARD] = Array(2).fill({ headers: { 'x-goog-hash': undefined } });
  await expect(build()).rejects.toThrow('line 11: malformed');
  await expect(build({ input: cached })).rejects.toThrow('line 11: malformed');
  expect(await build({ input: cached, skipBadRows: true })).toBe(5000);
  writeFileSync(cached, shardWith([], 30));
  expect([await build(), mirror.requests.filter(({ path }) => path === SHARD).length]).toEqual([30, 2]);
});

test.each([
  ['failed', 20],
  ['warned', 5000],
])('a shard that was mended after a build %s is not fetched again', async (_, good) => {
  const { build, fetches, cached } = await setUp(good);
  await build().catch(() => {});
  writeFileSync(cached, shardWith(MALFORMED.slice(1, 2), 5000));
  await expect(build({ recount: true })).rejects.toThrow('line 11: malformed');
  writeFileSync(cached, shardWith([], 30));
  await build({ until: 'download' });
  expect([await build(), fetches()]).toEqual([30, 1]);
});

test('a shard with malformed lines that is then cut short is fetched again', async () => {
  const { build, fetches, cached } = await setUp(5000);
  await build();
  writeFileSync(cached, readFileSync(cached).subarray(0, -20));
  expect([await build({ recount: true }), fetches()]).toEqual([5000, 2]);
});
