import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { settlePack } from '../../../pipeline/store/publish/pack-publisher.ts';
import { readPack } from '../../../pipeline/store/read-pack.ts';
import { startTrigraphs, succeed, trigraphs, until } from '../../support/cli.ts';
import { query, snapshot, tempDir } from '../../support/files.ts';
import { BUILD, builtProject, project } from './project.ts';
import { withFault } from './with-fault.ts';

const ALL_BUT_DATABASE = /^(?!corpus\.sqlite$)/;
const whole = {};
const older = tempDir();

beforeAll(async () => {
  const { dir, results, build } = await builtProject('CREATE TABLE mine (n)');
  writeFileSync(join(results, 'notes.txt'), 'mine');
  cpSync(dir, older, { recursive: true });
  whole[3] = snapshot(results, ALL_BUT_DATABASE);
  await build({ levels: 2 });
  whole[2] = snapshot(results, ALL_BUT_DATABASE);
});

async function killed(fault, from = older) {
  const built = project();
  cpSync(from, built.dir, { recursive: true });
  expect((await trigraphs(built.dir, `${BUILD} --levels 2`, withFault(fault))).status).toBe(null);
  return built;
}

test.each([
  ['among the new files', 3, { at: /\.graph\.json\.trigraphs-new$/ }],
  ['just before the database', 3, { at: /\.trigraphs-journal$/, skip: 1 }],
  ['among the renames', 2, { at: /02\.json$/ }],
  ['before the manifest', 2, { at: /\/manifest\.json$/ }],
  ['before a stale level is deleted', 2, { at: /03\.json$/ }],
  ['before the record', 2, { at: /\.trigraphs-files$/ }],
])('a publish that is killed %s ends as a whole build of %i levels', async (_, levels, fault) => {
  const { results, connect } = await killed(fault);
  connect().exec('INSERT INTO mine VALUES (1)').close();
  await settlePack(results);
  expect(snapshot(results, ALL_BUT_DATABASE)).toEqual(whole[levels]);
  expect(query(results, 'SELECT n, (SELECT count(*) FROM levels) FROM mine')).toEqual([[1, levels]]);
});

test('a publish that is killed inside its transaction ends as the build before it', async () => {
  const { dir, results, connect } = project();
  cpSync(older, dir, { recursive: true });
  const reader = connect().exec('BEGIN; SELECT * FROM levels');
  const running = startTrigraphs(dir, `${BUILD} --levels 2`);
  await running.printed(/is reading/);
  running.child.kill('SIGKILL');
  await running.ended;
  reader.close();
  await settlePack(results);
  expect(snapshot(results, /^(?!corpus\.sqlite)/)).toEqual(whole[3]);
  expect(query(results, 'SELECT count(*) FROM levels')).toEqual([[3]]);
});

test.each(['play', 'web', 'build --lang es --input missing.txt'])('%s finishes a first publish', async (command) => {
  const { dir, results } = await killed({ at: /\/manifest\.json$/ }, project({ 'out/es/notes.txt': 'mine' }).dir);
  expect((await trigraphs(dir, command)).status).toBe(Number(command.startsWith('build')));
  expect(snapshot(results, ALL_BUT_DATABASE)).toEqual(whole[2]);
});

test.each([
  ['diff', (results) => `diff ${results} ${results}`],
  ['--pin', (results) => `${BUILD} --levels 2 --pin ${results}`],
])('%s finishes an interrupted publish', async (_, command) => {
  const { results } = await killed({ at: /02\.json$/ });
  await succeed(project().dir, command(results));
  expect(snapshot(results, ALL_BUT_DATABASE)).toEqual(whole[2]);
});

test('every folder is flushed after its renames, before the step that relies on them', async () => {
  const { dir, results } = project();
  cpSync(older, dir, { recursive: true });
  // Without a database, a new one is renamed into place. SQLite flushes one that is refilled.
  rmSync(join(results, 'corpus.sqlite'));
  await succeed(dir, `${BUILD} --levels 2`, withFault({ at: /\/out\/es\//, trace: 'trace.txt' }));
  const trace = readFileSync(join(dir, 'trace.txt'), 'utf8').trimEnd().split('\n');
  const indexOf = (name) => trace.lastIndexOf(`change ${join(results, name)}`);
  const isFlushed = (name, before) =>
    trace.slice(indexOf(name), indexOf(before)).includes(`flush ${dirname(join(results, name))}`);
  for (const [name, before] of [
    ['levels/.02.json.trigraphs-new', 'corpus.sqlite'],
    ['corpus.sqlite', 'NOTICE.md'],
    ['levels/03.json', '.trigraphs-files'],
    ['manifest.json', '.trigraphs-files'],
    ['.trigraphs-files', '.trigraphs-journal'],
  ]) {
    expect(indexOf(name) >= 0 && isFlushed(name, before), `${name} before ${before}`).toBe(true);
  }
});

test('readPack finishes an interrupted publish, and waits for one that is under way', async () => {
  const { dir, results } = await killed({ at: /02\.json$/ });
  expect((await readPack(results)).levels).toHaveLength(2);

  const running = startTrigraphs(dir, `${BUILD} --levels 4`, withFault({ at: /\/manifest\.json$/, refusals: 6 }));
  await until(() => existsSync(join(results, 'levels/04.json')));
  expect((await readPack(results)).levels).toHaveLength(4);
  expect((await running.ended).status).toBe(0);
});

test('a reader that cannot finish a publish explains it', async () => {
  const { dir } = await killed({ at: /\/manifest\.json$/ });
  rmSync(join(dir, 'out/.work'), { recursive: true });
  writeFileSync(join(dir, 'out/.work'), '');
  expect(await trigraphs(dir, 'play')).toMatchObject({ status: 1, stderr: expect.stringContaining('was interrupted') });
});

test('files that a build of schema 1 left between its two renames come back, even into a new folder', async () => {
  const { dir, results, build } = await builtProject("CREATE TABLE mine AS SELECT 'kept'");
  const previous = join(dir, 'out/.work/es/previous');
  for (const name of ['notes.txt', 'both.txt']) writeFileSync(join(results, name), 'old');
  mkdirSync(join(dir, 'out/.work/es/next'), { recursive: true });
  renameSync(results, previous);
  mkdirSync(results);
  writeFileSync(join(results, 'both.txt'), 'new');

  expect(await build({ recount: true })).toEqual([expect.stringContaining('left earlier files in')]);
  const texts = [join(results, 'notes.txt'), join(results, 'both.txt'), join(previous, 'both.txt')];
  expect(texts.map((path) => readFileSync(path, 'utf8'))).toEqual(['old', 'new', 'old']);
  expect([query(results, 'SELECT * FROM mine'), existsSync(join(previous, 'notes.txt'))]).toEqual([[['kept']], false]);
});
