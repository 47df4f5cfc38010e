/** What version 0.1 (3c23ff1) stored has to open, rebuild and resume for good. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { inspectSchema, objectsIn, SCHEMA_VERSION } from '../../pipeline/store/database/schema.ts';
import { openSqlite } from '../../pipeline/store/database/sqlite.ts';
import { ROOT, succeed, trigraphs } from '../support/cli.ts';
import { EXPORTS, query, readJson, snapshot, tempDir, wordCounts } from '../support/files.ts';
import { asGoogleShards, startMirror } from '../support/mirror.ts';
import { runProgram } from './run-program.ts';

const FIXTURE = tempDir();
execFileSync('tar', ['-xzf', join(import.meta.dirname, 'stored.tar.gz')], { cwd: FIXTURE });
const STORES = [FIXTURE, resolve(ROOT, '../shared/released/3c23ff1')].filter((store) => existsSync(store));

function copyOf(store, state) {
  const dir = tempDir();
  cpSync(join(store, state), dir, { recursive: true });
  execFileSync('chmod', ['-R', 'u+w', dir]);
  return { dir, results: join(dir, 'out/es') };
}

/** Serves the shards that the stored builds were made from. */
async function buildFrom(store) {
  const raw = join(store, 'finished/raw/google/spa');
  const names = readdirSync(raw).filter((name) => name.endsWith('.gz'));
  const shards = names.map((name) => readFileSync(join(raw, name)));
  const mirror = await startMirror(asGoogleShards('spa', shards));
  onTestFinished(mirror.close);
  return { requests: mirror.requests, build: `build --lang es --dictionary none --mirror ${mirror.url}` };
}

describe.each(STORES.map((store) => [store === FIXTURE ? 'stored.tar.gz' : '../shared', store]))('%s', (_, store) => {
  const storedCounts = () => wordCounts(copyOf(store, 'finished').results);

  test('a finished build is read without a write', async () => {
    const { dir, results } = copyOf(store, 'finished');
    const before = snapshot(results);
    const [{ trigraph, examples }] = readJson(results, 'levels/01.json').trigraphs;
    expect((await succeed(dir, `why ${trigraph}`)).stdout).toContain(examples[0]);
    expect((await succeed(dir, 'play --seed 1', { input: '\n' })).stderr).toBe('');
    expect((await succeed(dir, 'web')).stdout).toContain('index.html');
    expect(snapshot(results)).toEqual(before);
  });

  test("it is rebuilt without its shards, and keeps the user's file and table", async () => {
    const { dir, results } = copyOf(store, 'finished');
    const { build, requests } = await buildFrom(store);
    const theirs = () => [snapshot(results, /my-notes/), query(results, 'SELECT * FROM my_notes')];
    const before = theirs();
    rmSync(join(dir, 'raw'), { recursive: true });
    await succeed(dir, `${build} --levels 2`);
    expect([requests, theirs(), wordCounts(results)]).toEqual([[], before, storedCounts()]);
    expect(readdirSync(join(results, 'levels'))).toEqual(['01.json', '02.json']);
    expect(query(results, 'PRAGMA user_version')).toEqual([[SCHEMA_VERSION]]);
  });

  test('an interrupted build fetches only what it lacks, and ends as an upgraded one does', async () => {
    const [interrupted, finished] = [copyOf(store, 'interrupted'), copyOf(store, 'finished')];
    const { build, requests } = await buildFrom(store);
    expect((await succeed(interrupted.dir, build)).stderr).toContain('2 of 3 files already counted');
    await succeed(finished.dir, build);
    expect(requests.map(({ path }) => path.split('/').at(-1))).toEqual(['1-00002-of-00003.gz']);
    expect(wordCounts(interrupted.results)).toEqual(storedCounts());
    expect(snapshot(interrupted.results, EXPORTS)).toEqual(snapshot(finished.results, EXPORTS));
  });
});

test.each(['manifest.json', 'corpus.sqlite'])('its files are still known as ours without %s', async (name) => {
  const { dir, results } = copyOf(FIXTURE, 'finished');
  rmSync(join(results, name));
  await succeed(dir, `${(await buildFrom(FIXTURE)).build} --levels 2`);
  expect(readdirSync(join(results, 'levels'))).toEqual(['01.json', '02.json']);
});

test("a file that only later versions export is the user's", async () => {
  const { dir, results } = copyOf(FIXTURE, 'finished');
  writeFileSync(join(results, 'NOTICE.md'), 'mine');
  const before = snapshot(results);
  expect((await trigraphs(dir, (await buildFrom(FIXTURE)).build)).stderr).toContain('NOTICE.md is not from a build');
  expect(snapshot(results)).toEqual(before);
});

test.skipIf(SCHEMA_VERSION === 1)("a user's table with the name of a newer one is named, and kept", async () => {
  const { dir, results } = copyOf(FIXTURE, 'finished');
  const { name } = inspectSchema(objectsIn).at(-1);
  openSqlite(join(results, 'corpus.sqlite')).exec(`CREATE TABLE ${name} AS SELECT 'mine'`).close();
  const before = snapshot(results);
  expect((await trigraphs(dir, (await buildFrom(FIXTURE)).build)).stderr).toContain(`Your table ${name} in`);
  expect(snapshot(results)).toEqual(before);
});

test('a program written against it compiles, and prints the same rounds and verdicts', () => {
  const printed = readFileSync(join(import.meta.dirname, 'printed.txt'), 'utf8');
  expect(runProgram(ROOT, copyOf(FIXTURE, 'finished').dir)).toBe(printed);
});
