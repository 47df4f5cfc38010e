import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { objectsIn, pristine } from '../../pipeline/store/database/schema.ts';
import { openSqlite } from '../../pipeline/store/database/sqlite.ts';
import { ROOT, succeed, trigraphs } from '../support/cli.ts';
import { snapshot, tempDir } from '../support/files.ts';
import { runProgram } from './run-program.ts';
import { buildFrom, copyOf, RELEASES, testStoredBuilds } from './stored-builds.ts';
import { testTaughtBuild } from './taught-build.ts';

function unpacked(release) {
  const cwd = tempDir();
  execFileSync('tar', ['-xzf', join(import.meta.dirname, release, 'stored.tar.gz')], { cwd });
  return cwd;
}

describe.each(RELEASES)('%s', (release) => {
  const store = unpacked(release);
  testStoredBuilds(store);
  if (release === '71f2720') testTaughtBuild(store);

  test('a program written against it compiles, and prints the same rounds and verdicts', () => {
    const printed = readFileSync(join(import.meta.dirname, release, 'printed.txt'), 'utf8');
    expect(runProgram(release, ROOT, copyOf(store, 'finished').dir)).toBe(printed);
  });
});

const FIRST = unpacked(RELEASES[0]);

test.each(['manifest.json', 'corpus.sqlite'])(
  'the files of a pack with no record are still known as ours without %s',
  async (name) => {
    const { dir, results } = copyOf(FIRST, 'finished');
    rmSync(join(results, name));
    await succeed(dir, `${(await buildFrom(FIRST)).build} --levels 2`);
    expect(readdirSync(join(results, 'levels'))).toEqual(['01.json', '02.json']);
  },
);

test("a file that only later versions export is the user's", async () => {
  const { dir, results } = copyOf(FIRST, 'finished');
  writeFileSync(join(results, 'NOTICE.md'), 'mine');
  const before = snapshot(results);
  expect((await trigraphs(dir, (await buildFrom(FIRST)).build)).stderr).toContain('NOTICE.md is not from a build');
  expect(snapshot(results)).toEqual(before);
});

test("a user's table with the name of a newer one is named, and kept", async () => {
  const { dir, results } = copyOf(FIRST, 'finished');
  const { name } = objectsIn(pristine()).findLast(({ type }) => type === 'table');
  openSqlite(join(results, 'corpus.sqlite')).exec(`CREATE TABLE ${name} AS SELECT 'mine'`).close();
  const before = snapshot(results);
  expect((await trigraphs(dir, (await buildFrom(FIRST)).build)).stderr).toContain(`Your table ${name} in`);
  expect(snapshot(results)).toEqual(before);
});
