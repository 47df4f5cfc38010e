import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../../pipeline/store/database/sqlite.ts';
import { succeed, trigraphs } from '../../support/cli.ts';
import { QUICK, spanishList } from '../../support/corpus.ts';
import { tempDir } from '../../support/files.ts';
import { startMirror } from '../../support/mirror.ts';

const SECRETS = /s3cr|t0ken|zuleika/;
const QUERY = '?key=t0ken';
const LOGIN = `Basic ${btoa('zuleika:s3cr@t')}`;
const withLogin = (url) => url.replace('//', '//zuleika:s3cr%40t@');

async function serve(objects) {
  const mirror = await startMirror(objects);
  onTestFinished(mirror.close);
  return mirror;
}

function filesWithSecrets(dir) {
  return readdirSync(dir, { recursive: true }).filter((name) => {
    const path = join(dir, name);
    return SECRETS.test(name) || (statSync(path).isFile() && SECRETS.test(readFileSync(path, 'latin1')));
  });
}

test.each([
  ['--input URL/list.txt?key=t0ken', 'list.txt'],
  ['--source subtitles --mirror URL/base?key=t0ken', 'base/es/es_full.txt'],
  ['--input list.txt --glossary URL/meanings.csv?key=t0ken', 'meanings.csv'],
])('%s sends its login and token, and neither stores nor prints them', async (option, path) => {
  const content = path.endsWith('csv') ? 'word,meaning\ncasa,house\n' : spanishList();
  const mirror = await serve({ [path + QUERY]: Buffer.from(content) });
  const dir = tempDir({ 'list.txt': spanishList() });
  const build = `build --lang es ${QUICK} ${option.replace('URL', withLogin(mirror.url))}`;
  mirror.faults[path + QUERY] = [{ status: 503 }, { status: 401 }];
  const refused = await trigraphs(dir, build);
  // A build that fails late leaves its counts in the work folder.
  const unfinished = await trigraphs(dir, `${build} --min-word-count 99999999999`);
  expect([refused.stderr, unfinished.stderr]).toEqual([
    expect.stringContaining(`Cannot download ${mirror.url}/${path}: the server answered 401`),
    expect.stringContaining('Too few'),
  ]);
  expect(filesWithSecrets(dir)).toEqual([]);
  const finished = await succeed(dir, build);
  expect(filesWithSecrets(dir)).toEqual([]);
  expect(JSON.stringify([refused, unfinished, finished])).not.toMatch(SECRETS);
  expect(new Set(mirror.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([LOGIN]));
});

test('a login follows a redirect only within its origin, and a new password fetches nothing', async () => {
  const [first, other] = [await serve({ list: gzipSync('casa 1\n') }), await serve({ list: gzipSync('casa 1\n') })];
  first.faults.list = [{ status: 302, headers: { location: '/moved' } }];
  first.faults.moved = [{ status: 302, headers: { location: `${other.url}/list` } }];
  const [dir, build] = [tempDir(), 'build --lang es --until count --discard-raw --input'];
  await succeed(dir, `${build} ${withLogin(first.url)}/list`);
  await succeed(dir, `${build} ${withLogin(first.url).replace('s3cr', 'new')}/list`);
  const logins = [...first.requests, ...other.requests].map(({ headers }) => headers.authorization);
  expect(logins).toEqual([LOGIN, LOGIN, undefined]);
});

test.each([
  '--mirror zuleika:s3cret@127.0.0.1',
  '--input ftp://zuleika:s3cret@127.0.0.1/list',
  '--input http://zuleika:s3cr#t@127.0.0.1/list',
  '--source starter --glossary http://zuleika:s3cr/t@127.0.0.1/list?key=t0ken',
])('%s is refused without being repeated', async (option) => {
  const { status, stderr } = await trigraphs(tempDir(), `build --lang es ${option}`);
  expect(status).toBeGreaterThan(0);
  expect(stderr).not.toMatch(SECRETS);
});

test('a proxy may be written as curl takes it, and its password is never shown', async () => {
  const mirror = await serve({ list: Buffer.from('casa 1\n') });
  const logins = new Set();
  const proxy = createServer().on('connect', ({ headers }, client) => {
    logins.add(headers['proxy-authorization']);
    const server = connect(new URL(mirror.url).port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client.on('error', () => {}).pipe(server);
    server.on('error', () => {}).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const through = (address) =>
    trigraphs(tempDir(), `build --lang es --until download --input ${mirror.url}/list`, {
      env: { http_proxy: address, https_proxy: address, no_proxy: '' },
    });
  const good = await through(`zuleika:s3cr%40t@127.0.0.1:${proxy.address().port}`);
  expect([good.status, [...logins]]).toEqual([0, [LOGIN]]);
  const bad = await through('zuleika:s3cr%t@127.0.0.1:port');
  expect([bad.status, bad.stderr]).toEqual([2, expect.stringMatching(/^error: HTTP_PROXY is not .*\nWrite it/)]);
  expect(good.stderr + bad.stderr).not.toMatch(SECRETS);
});

test("the user's home folder is neither stored nor printed", async () => {
  const files = { 'list.txt': spanishList(), 'hide.txt': 'casa\n', 'meanings.csv': 'word,meaning\ncasa,house\n' };
  const home = join(tempDir(Object.fromEntries(Object.entries(files).map(([n, t]) => [`zuleika/${n}`, t]))), 'zuleika');
  const [dir, env] = [tempDir(), { HOME: home, USERPROFILE: home }];
  const build = `build --lang es ${QUICK} --input ${home}/list.txt --glossary ${home}/meanings.csv --hide ${home}`;
  const built = await succeed(dir, `${build}/hide.txt`, { env });
  const failed = await trigraphs(dir, `${build}/missing.txt`, { env });
  expect([built.stderr, failed.stderr]).toEqual([
    expect.stringContaining('~/list.txt'),
    expect.stringContaining('~/missing.txt'),
  ]);
  expect(JSON.stringify([built, failed])).not.toMatch(SECRETS);
  expect(filesWithSecrets(dir)).toEqual([]);
});

test.each([
  ['an address', 'https://zuleika:s3cret@127.0.0.1/list.txt?key=t0ken/x', '--input list.txt', 'DELETE'],
  ['a path', '/home/zuleika/list.txt', '--input list.txt', 'WAL'],
  ['an address that other counts replace', 'https://127.0.0.1/list.txt?key=t0ken', '--input other.txt', 'DELETE'],
])('a rebuild clears %s that an earlier release stored', async (_, name, input, journal) => {
  const dir = tempDir({ 'list.txt': 'casa 1\n', 'other.txt': 'mesa 1\n' });
  await succeed(dir, 'build --lang es --until count --input list.txt');
  const database = openSqlite(join(dir, 'out/es/corpus.sqlite'));
  database.exec(`PRAGMA journal_mode = ${journal}; CREATE TABLE mine (note)`);
  const aged = "json_set(json_remove(details, '$.fromLocalFiles'), '$.samples[0].name', ?)";
  database.prepare(`UPDATE steps SET details = ${aged} WHERE name = 'count'`).run(name);
  database.close();
  expect(filesWithSecrets(dir)).toEqual(['out/es/corpus.sqlite']);
  await succeed(dir, `build --lang es --until count ${input}`);
  expect(filesWithSecrets(dir)).toEqual([]);
});
