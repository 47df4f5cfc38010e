import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { buildCorpus } from '../../../dist/index.js';
import { sizeOf } from '../../../pipeline/io/files.ts';
import { PartFile } from '../../../pipeline/stages/download/part-file.ts';
import { OWN_PROCESS, trigraphs } from '../../support/cli.ts';
import { tempDir, wordCounts } from '../../support/files.ts';
import { asGoogleShards, startMirror } from '../../support/mirror.ts';
import { makeShards, parseNaively } from '../../support/ngrams.ts';

const { shards, expected } = makeShards(3, 200_000);
const TOTALS = expected();
const OBJECTS = asGoogleShards('spa', shards);
const SHARD = '20200217/spa/1-00001-of-00003.gz';
const CACHED = 'raw/google/spa/1-00001-of-00003.gz';
const SIZE = shards[1].length;
const spoiled = Buffer.from(shards[1]).fill(7, 5000, 5010);

// Most of these tests wait to try again, so they run side by side.
const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

async function setUp(faults = []) {
  const mirror = await startMirror(OBJECTS);
  servers.push(mirror);
  const dir = tempDir();
  const saved = () => sizeOf(join(dir, `${CACHED}.part`)) ?? 0;
  mirror.faults[SHARD] = faults.map((fault) => ({ ...fault, hasArrived: () => saved() >= (fault.cutAfter ?? 0) }));
  const messages = [];
  const build = async (options = {}) => {
    const paths = { raw: join(dir, 'raw'), out: join(dir, 'out') };
    const onEvent = (event) => messages.push(event.message);
    const result = await buildCorpus({
      lang: 'es',
      mirror: mirror.url,
      until: 'count',
      stallTimeout: 2,
      onEvent,
      ...paths,
      ...options,
    });
    return result.until === 'count' ? wordCounts(result.dir) : undefined;
  };
  const offsets = () =>
    mirror.requests.filter(({ path }) => path === SHARD).map(({ headers }) => Number(/\d+/.exec(headers.range ?? '0')));
  return { mirror, dir, build, offsets, messages };
}

const CUT = { cutAfter: 9000 };
const NO_HASH = { 'x-goog-hash': undefined };

test.concurrent.each([
  ['no fault', [], [0]],
  ['a cut', [CUT], [0, 9000]],
  ['a stall', [{ stallAfter: 9000 }], [0, 9000]],
  ['408, 500 and 503', [{ status: 408 }, { status: 500 }, { status: 503 }], [0, 0, 0, 0]],
  ['a server that ignores Range', [CUT, { ignoreRange: true }], [0, 9000]],
  ['a 206 from the wrong place', [CUT, { headers: { 'content-range': `bytes 5-${SIZE - 1}/${SIZE}` } }], [0, 9000, 0]],
  [
    'a 416 for a part that is too long',
    [CUT, { status: 416, headers: { 'content-range': 'bytes */10' } }],
    [0, 9000, 0],
  ],
  ['a 416 for a part that is whole', [{ cutAfter: SIZE, headers: { 'content-length': undefined } }], [0, SIZE]],
  ['a checksum mismatch', [{ body: spoiled }], [0, 0]],
  ['valid but wrong content', [{ body: gzipSync('casa\t1990,5,1\n') }], [0, 0]],
  ['an empty answer', [{ status: 200, body: '' }], [0, 0]],
  ['an error text sent with 200', [{ status: 200, body: 'Try again later' }], [0, 0]],
  ['damage that only gzip can see', [{ body: spoiled, headers: NO_HASH }], [0, 0]],
  ['an HTML page in mid-download', [CUT, { status: 200, body: '<!doctype html><h1>Log in</h1>' }], [0, 9000, 9000]],
  [
    'an object served unpacked',
    [
      {
        body: gunzipSync(shards[1]),
        headers: { 'content-length': undefined, 'x-goog-stored-content-encoding': 'gzip' },
      },
    ],
    [0],
  ],
])('%s gives the exact counts', async (_, faults, requests) => {
  const { build, offsets, dir } = await setUp(faults);
  expect(await build()).toEqual(TOTALS);
  expect(offsets()).toEqual(requests);
  expect(existsSync(join(dir, `${CACHED}.part`))).toBe(false);
});

test.concurrent('429 waits as Retry-After asks', async () => {
  const { build, messages } = await setUp([{ status: 429, headers: { 'retry-after': '2' } }]);
  expect(await build()).toEqual(TOTALS);
  expect(messages).toContain('1-00001-of-00003.gz: the server answered 429. Trying again in 2.0 s.');
});

test.concurrent.each([false, true])(
  'an object that changes is fetched afresh (If-Match ignored: %s)',
  async (ignoreIfMatch) => {
    const { build, mirror } = await setUp();
    const changed = gzipSync(gunzipSync(shards[1]).toString().replaceAll('\t2019,', '\t2019,1'));
    mirror.faults[SHARD] = [CUT, { ignoreIfMatch, before: () => mirror.put(SHARD, changed) }];
    expect(await build()).toEqual(
      parseNaively([shards[0], changed, shards[2]].map((shard) => gunzipSync(shard)).join('')),
    );
  },
);

test.concurrent('progress resets the retry budget, and going round in circles does not', async () => {
  const moving = await setUp(Array(6).fill({ cutAfter: 3000 }));
  expect(await moving.build({ retries: 1 })).toEqual(TOTALS);
  const circling = await setUp(Array(6).fill({ cutAfter: 3000, ignoreRange: true }));
  await expect(circling.build({ retries: 2 })).rejects.toThrow(/1-00001-of-00003\.gz: the connection was/);
  expect(circling.offsets()).toHaveLength(3);
});

test.concurrent.each([
  ['404', { status: 404 }, /answered 404/, 1],
  ['403', { status: 403 }, /answered 403/, 1],
  ['503 for ever', { status: 503 }, /answered 503/, 4],
  ['a wrong checksum for ever', { body: spoiled }, /checksum/, 3],
  ['an HTML page for ever', { status: 200, body: '<html>' }, /HTML page/, 3],
])('%s fails the build by name', async (_, fault, cause, requests) => {
  const { build, offsets, dir } = await setUp(Array(9).fill(fault));
  const error = await build({ retries: 3 }).catch((thrown) => thrown);
  expect(error.message).toContain(SHARD);
  expect(error.message).toMatch(cause);
  expect(offsets()).toHaveLength(requests);
  expect([CACHED, 'out/es'].filter((path) => existsSync(join(dir, path)))).toEqual([]);
});

test.concurrent('a later run goes on from the part file', async () => {
  const { build, offsets } = await setUp([CUT]);
  await expect(build({ retries: 0 })).rejects.toThrow(/Cannot download/);
  expect(await build()).toEqual(TOTALS);
  expect(offsets()).toEqual([0, 9000]);
});

test.concurrent('a full cache needs no server', async () => {
  const { build, mirror, dir, messages } = await setUp();
  await build({ until: 'download' });
  expect(messages).toContainEqual(expect.stringMatching(/^Downloading 3 files \(\d+ kB\)/));
  expect(readFileSync(join(dir, CACHED)).equals(shards[1])).toBe(true);
  await mirror.close();
  expect(await build()).toEqual(TOTALS);
});

test.concurrent.each([
  ['changed bytes', spoiled, 'count'],
  ['lost its end', shards[1].subarray(0, 9000), 'count'],
  ['become another valid shard', shards[0], 'count'],
  ['changed bytes', spoiled, 'download'],
])('a cached shard that has %s is fetched again', async (_, damaged, until) => {
  const { build, offsets, dir } = await setUp();
  await build({ until: 'download' });
  writeFileSync(join(dir, CACHED), damaged);
  await build({ until });
  expect(offsets()).toEqual([0, 0]);
  expect(await build()).toEqual(TOTALS);
});

test.concurrent('redirects are followed, also when resuming', async () => {
  const { build, mirror } = await setUp();
  mirror.put('moved.gz', shards[1]);
  mirror.faults[SHARD] = Array(2).fill({ status: 302, headers: { location: '/moved.gz' } });
  mirror.faults['moved.gz'] = [CUT];
  expect(await build()).toEqual(TOTALS);
  expect(mirror.requests.at(-1)).toMatchObject({ path: 'moved.gz', headers: { range: 'bytes=9000-' } });
});

test.concurrent('HTTP_PROXY is used, and NO_PROXY respected', async () => {
  const { mirror } = await setUp();
  let tunnels = 0;
  const proxy = createServer().on('connect', (_, client) => {
    tunnels++;
    const server = connect(Number(new URL(mirror.url).port), '127.0.0.1', () =>
      client.write('HTTP/1.1 200 OK\r\n\r\n'),
    );
    for (const [from, to] of [
      [client, server],
      [server, client],
    ])
      from.on('error', () => {}).pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  servers.push(proxy);
  const fetchWith = (no_proxy) =>
    trigraphs(tempDir(), `build --lang es --until download --mirror ${mirror.url}`, {
      env: { HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}`, no_proxy },
    });
  expect([(await fetchWith('127.0.0.1')).status, tunnels]).toEqual([0, 0]);
  expect((await fetchWith('')).status).toBe(0);
  expect(tunnels).toBeGreaterThan(0);
});

test.concurrent('a server that never answers fails with the starter command', async () => {
  const silent = createServer(() => {});
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  const build = `build --lang es --mirror http://127.0.0.1:${silent.address().port}`;
  const ignored = await trigraphs(tempDir(), build, OWN_PROCESS);
  silent.closeAllConnections();
  await new Promise((resolve) => silent.close(resolve));
  const refused = await trigraphs(tempDir(), build);
  expect([ignored.status, refused.status]).toEqual([1, 1]);
  expect(ignored.stderr).toMatch(/Cannot reach .*timed out.*trigraphs build --lang es --source starter/s);
  expect(refused.stderr).toMatch(/Cannot reach .*refused.*--source starter/s);
});

test.concurrent('too little disk is found before anything is fetched', async () => {
  const huge = createServer((_, response) => response.writeHead(200, { 'content-length': 1e15 }).end());
  await once(huge.listen(0, '127.0.0.1'), 'listening');
  servers.push(huge);
  const { status, stderr } = await trigraphs(
    tempDir(),
    `build --lang es --mirror http://127.0.0.1:${huge.address().port}`,
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/needs about .* of disk space.*--discard-raw/s)]);
  // Three shards of a million GB each, and a fifth more for the results.
  expect(stderr).toContain('needs about 3600000.0 GB');
});

test.concurrent('an object without md5 is held to its crc32c', async () => {
  const verify = async (text) => {
    const part = await PartFile.create(join(tempDir(), 'object'), {
      crc32c: Buffer.from('e3069283', 'hex').toString('base64'),
    });
    for (const digit of text) await part.append(Buffer.from(digit));
    return part.finish().finally(() => part.close());
  };
  expect([await verify('123456789'), await verify('123456780')]).toEqual([true, false]);
});
