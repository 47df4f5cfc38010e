import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { distinctWord } from '../../bench/synthetic.ts';
import { buildCorpus } from '../../dist/index.js';
import { openSqlite } from '../../pipeline/store/database/sqlite.ts';
import { CLI, start, startTrigraphs, succeed, trigraphs, until } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { EXPORTS, query, snapshot, tempDir, wordCounts } from '../support/files.ts';
import { copyOf } from '../support/miniature.ts';
import { asGoogleShards, startMirror } from '../support/mirror.ts';
import { makeShards } from '../support/ngrams.ts';

const { shards, expected } = makeShards(3, 1e6);
const OBJECTS = asGoogleShards('spa', shards);
const [FIRST, SECOND, LAST] = Object.keys(OBJECTS);
const FROM_LIST = `build --lang es --input list.txt ${QUICK}`;

async function withMirror() {
  const mirror = await startMirror(OBJECTS);
  onTestFinished(mirror.close);
  const dir = tempDir();
  return { mirror, dir, results: join(dir, 'out/es'), build: `build --lang es --mirror ${mirror.url} ${QUICK}` };
}

const fromList = tempDir({ 'list.txt': spanishList() });
let cleanExports: object;

beforeAll(async () => {
  await succeed(fromList, FROM_LIST);
  const [mirror, dir] = [await startMirror(OBJECTS), tempDir()];
  await succeed(dir, `build --lang es --mirror ${mirror.url} ${QUICK}`).finally(mirror.close);
  cleanExports = snapshot(join(dir, 'out/es'), EXPORTS);
});

function builtFromList() {
  const dir = copyOf(fromList);
  return { dir, results: join(dir, 'out/es') };
}

test.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
])('after %s the same command repeats no finished shard, and gives the same bytes', async (signal, status) => {
  const { mirror, dir, results, build } = await withMirror();
  mirror.faults[LAST] = [{ stallAfter: 50_000 }];

  const running = startTrigraphs(dir, `${build} --discard-raw`);
  const cached = (path) => join(dir, 'raw/google/spa', path.split('/').at(-1));
  const isCounted = (path) =>
    existsSync(cached(path).replace(/(1-0.*)/, '.$1.json')) &&
    !existsSync(cached(path)) &&
    !existsSync(`${cached(path)}.part`);
  await until(
    () =>
      isCounted(FIRST) &&
      isCounted(SECOND) &&
      statSync(`${cached(LAST)}.part`, { throwIfNoEntry: false })?.size === 50_000,
  );
  running.child.kill(signal);
  expect((await running.ended).status).toBe(status);

  expect((await succeed(dir, `${build} --discard-raw`)).stderr).toContain('2 of 3 files already counted');
  expect(mirror.requests.slice(3)).toMatchObject([{ path: LAST, headers: { range: 'bytes=50000-' } }]);
  expect(snapshot(results, EXPORTS)).toEqual(cleanExports);
  expect(readdirSync(join(dir, 'raw/google/spa')).filter((file) => file.endsWith('.gz'))).toEqual([]);
});

test.skipIf(process.platform === 'win32').each([
  ['downloading', []],
  ['saving counts', ['--until download']],
  ['writing results', ['--until count']],
])('a disk that fills while %s loses nothing', async (_, before) => {
  const { dir, results, build } = await withMirror();
  for (const option of before) await succeed(dir, `${build} ${option}`);
  const limited = await start(
    'sh',
    ['-c', 'ulimit -f 100; exec "$0" "$@"', process.execPath, CLI, ...build.split(' ')],
    { cwd: dir },
  ).ended;
  expect([limited.status, limited.stderr]).toEqual([1, expect.stringContaining('The disk is full')]);
  await succeed(dir, build);
  expect(snapshot(results, EXPORTS)).toEqual(cleanExports);
});

test('a new threshold needs no shards, and new years recount', async () => {
  const { mirror, dir, results, build } = await withMirror();
  await succeed(dir, build);
  rmSync(join(dir, 'raw'), { recursive: true });
  expect((await succeed(dir, `${build} --min-word-count 500`)).stderr).toContain('already counted');
  expect(mirror.requests).toHaveLength(3);
  expect(query(results, 'SELECT min(count) >= 500 FROM unigrams')).toEqual([[1]]);
  await succeed(dir, `${build} --years 1950-1999`);
  expect(wordCounts(results)).toEqual(expected([1950, 1999]));
});

test('counts of an unfinished build are not mixed into one with other settings', async () => {
  const { dir, results, build } = await withMirror();
  expect((await trigraphs(dir, `${build} --years 1990 --min-word-count 99999999999`)).stderr).toContain(
    'Too few trigraphs',
  );
  expect((await succeed(dir, `${build} --until count`)).stderr).not.toContain('Resuming');
  expect(wordCounts(results)).toEqual(expected());
});

test('a changed file recounts even with its old size and time, and a vanished one does not', async () => {
  const dir = tempDir();
  const count = async (text) => {
    if (text) writeFileSync(join(dir, 'a.txt'), text);
    if (text) utimesSync(join(dir, 'a.txt'), 1000, 1000);
    else rmSync(join(dir, 'a.txt'));
    await succeed(dir, 'build --lang es --until count --input a.txt');
    return wordCounts(join(dir, 'out/es'))[0][0];
  };
  expect([await count('casa 1\n'), await count('cosa 1\n'), await count()]).toEqual(['casa', 'cosa', 'cosa']);
});

test('a failed build leaves the last results as they were, and keeps its counts', async () => {
  const { dir, results } = builtFromList();
  const before = snapshot(results);
  writeFileSync(join(dir, 'list.txt'), 'casita 5\n');
  expect((await trigraphs(dir, FROM_LIST)).stderr).toMatch(/Too few trigraphs for 20 levels: 4 /);
  expect(snapshot(results)).toEqual(before);
  expect((await succeed(dir, `${FROM_LIST} --levels 2`)).stderr).toContain('1 of 1 file already counted');
});

test("a rebuild with fewer levels leaves no stale file, and keeps the user's own", async () => {
  const { dir, results } = builtFromList();
  writeFileSync(join(results, 'notes.txt'), 'mine');
  openSqlite(join(results, 'corpus.sqlite'))
    .exec("PRAGMA journal_mode = WAL; CREATE TABLE mine AS SELECT 'kept'")
    .close();
  await succeed(dir, `${FROM_LIST} --levels 2`);
  expect(readdirSync(join(results, 'levels'))).toEqual(['01.json', '02.json']);
  expect(readFileSync(join(results, 'notes.txt'), 'utf8')).toBe('mine');
  expect([query(results, 'SELECT * FROM mine'), query(results, 'PRAGMA journal_mode')]).toEqual([
    [['kept']],
    [['wal']],
  ]);
});

test('--until leaves later results alone, and says that they are out of date', async () => {
  const { dir, results } = builtFromList();
  const before = [snapshot(results, EXPORTS), query(results, 'SELECT * FROM trigraphs')];
  writeFileSync(join(dir, 'list.txt'), spanishList(900));
  expect((await succeed(dir, `${FROM_LIST} --until count`)).stderr).toMatch(/prune, level, export are now out of date/);
  expect([snapshot(results, EXPORTS), query(results, 'SELECT * FROM trigraphs')]).toEqual(before);
  expect((await succeed(dir, `${FROM_LIST} --until level`)).stderr).toMatch(/of export are now out of date/);
  expect((await succeed(dir, FROM_LIST)).stderr).not.toContain('out of date');
});

test('a folder that the first release left between its two renames is put back, even by a failing build', async () => {
  const { dir, results } = builtFromList();
  const before = snapshot(results);
  mkdirSync(join(dir, 'out/.work/es'), { recursive: true });
  renameSync(results, join(dir, 'out/.work/es/previous'));
  expect((await trigraphs(dir, 'build --lang es --input missing.txt')).status).toBe(1);
  expect(snapshot(results)).toEqual(before);
});

test.each(['out', 'other'])('a second build into %s waits for the first, and not for a dead one', async (out) => {
  const { mirror, dir, build } = await withMirror();
  mirror.faults[LAST] = [{ stallAfter: 1000 }];
  const first = startTrigraphs(dir, build);
  await until(() => mirror.requests.length === 3);
  const second = startTrigraphs(dir, `${build} --out ${out}`);
  await second.printed(/Another build is/);
  first.child.kill('SIGKILL');
  expect((await second.ended).status).toBe(0);
  expect(wordCounts(join(dir, out, 'es'))).toEqual(expected());
});

test.each([
  ['of a newer schema', (path) => openSqlite(path).exec('PRAGMA user_version = 99').close(), /newer schema/],
  [
    'of another program',
    (path) => openSqlite(path).exec('PRAGMA application_id = 0').close(),
    /not a trigraph-corpus database/,
  ],
  ['that is plain text', (path) => writeFileSync(path, 'my notes'), /not a trigraph-corpus database/],
])('a database %s is refused and left untouched', async (_, spoil, message) => {
  const { dir, results } = builtFromList();
  const path = join(results, 'corpus.sqlite');
  spoil(path);
  const before = readFileSync(path);
  expect(await trigraphs(dir, FROM_LIST)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("another program's database keeps the log that it has not written back", async () => {
  const dir = tempDir({ 'list.txt': spanishList() });
  const other = openSqlite(join(dir, 'other')).exec('PRAGMA journal_mode = WAL; CREATE TABLE mine (note)');
  mkdirSync(join(dir, 'out/es'), { recursive: true });
  const endings = ['', '-wal'];
  const contentsOf = (name) => endings.map((ending) => readFileSync(join(dir, name + ending), 'hex'));
  const before = contentsOf('other');
  for (const ending of endings) copyFileSync(join(dir, `other${ending}`), join(dir, `out/es/corpus.sqlite${ending}`));
  other.close();
  expect((await trigraphs(dir, FROM_LIST)).stderr).toMatch(/left untouched/);
  expect(contentsOf('out/es/corpus.sqlite')).toEqual(before);
});

test('the library reports its stages, and stops at an AbortSignal', async () => {
  const dir = tempDir({ 'list.txt': spanishList() });
  const options = {
    lang: 'es',
    input: join(dir, 'list.txt'),
    out: join(dir, 'out'),
    dictionary: 'none',
    keepOffensive: true,
  };
  const controller = new AbortController();
  const stopAfterPruning = (event) => event.type === 'done' && event.stage === 'prune' && controller.abort();
  await expect(buildCorpus({ ...options, signal: controller.signal, onEvent: stopAfterPruning })).rejects.toMatchObject(
    { name: 'AbortError' },
  );
  expect(existsSync(join(dir, 'out/es'))).toBe(false);

  const events = [];
  const { manifest } = await buildCorpus({ ...options, onEvent: (event) => events.push(event) });
  expect(events.filter(({ type }) => type === 'done').map(({ stage }) => stage)).toEqual([
    'count',
    'prune',
    'level',
    'export',
  ]);
  expect(manifest.levels).toHaveLength(20);
});

test('a build aborted while it merges leaves its counts to the next in the same process', async () => {
  const dir = tempDir({ 'list.txt': Array.from({ length: 150_000 }, (_, i) => `${distinctWord(i)} 3\n`).join('') });
  const options = { lang: 'es', input: [join(dir, 'list.txt')], out: join(dir, 'out'), until: 'count' };
  const controller = new AbortController();
  const onEvent = ({ message }) => message?.includes('rows read') && controller.abort();
  await expect(buildCorpus({ ...options, signal: controller.signal, onEvent })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(existsSync(join(dir, 'out/es'))).toBe(false);

  const messages = [];
  await buildCorpus({ ...options, onEvent: ({ message }) => messages.push(message) });
  expect(messages).toContain('Resuming: 1 of 1 file already counted.');
  expect(query(join(dir, 'out/es'), 'SELECT count(*), sum(count) FROM word_counts')).toEqual([[150_000, 450_000]]);
});

test("a starter build in between does not cost an unfinished build's counts", async () => {
  const { dir, build } = await withMirror();
  await trigraphs(dir, `${build} --min-word-count 99999999999`);
  await succeed(dir, 'build --lang es --source starter --until count');
  expect((await succeed(dir, build)).stderr).toContain('3 of 3 files already counted');
});

test("a build neither reads its own output nor overwrites another program's", async () => {
  const { dir } = builtFromList();
  expect((await succeed(dir, `build --lang es --input . ${QUICK}`)).stderr).toContain(
    "Passed over out: the build's own folder",
  );
  const site = tempDir({ 'es/manifest.json': '{"name": "my app"}' });
  expect((await trigraphs(dir, `${FROM_LIST} --out ${site}`)).stderr).toContain('would be overwritten');
});
