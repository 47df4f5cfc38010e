/** npx tsx test/release/make-stored.ts RELEASE DIR: makes RELEASE's stored.tar.gz and printed.txt. DIR is a built checkout of it. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openSqlite } from '../../pipeline/store/database/sqlite.ts';
import { start, until } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';
import { asGoogleShards, startMirror } from '../support/mirror.ts';
import { makeShards } from '../support/ngrams.ts';
import { prepareTaught, saveGames, TAUGHT_OPTIONS } from './make-taught.ts';
import { runProgram } from './run-program.ts';

const [name, checkout] = [process.argv[2]!, resolve(process.argv[3]!)];
const root = tempDir({ 'finished/out/es/my-notes.txt': 'mine\n', 'interrupted/out/.gitkeep': '' });
const objects = asGoogleShards('spa', makeShards(3, 1.5e5).shards);
const mirror = await startMirror(objects);
const build = `build --lang es --dictionary none --mirror ${mirror.url}`;
const release = (folder: string, line: string) =>
  start(process.execPath, [join(checkout, 'dist/cli/main.js'), ...line.split(' ')], { cwd: join(root, folder) });

for (const line of [build, 'web']) assert.equal((await release('finished', line).ended).status, 0);
openSqlite(join(root, 'finished/out/es/corpus.sqlite')).exec("CREATE TABLE my_notes AS SELECT 'mine' AS note").close();

if (existsSync(join(checkout, 'docs/meanings.md'))) {
  const taught = join(root, 'taught');
  const withDump = await startMirror({ ...objects, ...prepareTaught(join(root, 'finished/out/es'), taught) });
  const { status, stderr } = await release('taught', `${build} ${TAUGHT_OPTIONS} --mirror ${withDump.url}`).ended;
  await withDump.close();
  assert.equal(status, 0, stderr);
  await saveGames(checkout, taught);
  // Only a cache, and larger than all the rest.
  rmSync(join(taught, 'raw/dictionaries'), { recursive: true });
}

// Killed with two shards counted and discarded, and the third begun.
mirror.faults[Object.keys(objects)[2]!] = [{ stallAfter: 1000 }];
const running = release('interrupted', `${build} --discard-raw`);
const shards = join(root, 'interrupted/raw/google/spa');
const namesIn = (pattern: RegExp) => readdirSync(shards).filter((file) => pattern.test(file));
await until(() => existsSync(shards) && namesIn(/\.gz\.json$/).length >= 2 && namesIn(/^1-0000[01]/).length === 0);
await until(() => namesIn(/\.part$/).some((file) => statSync(join(shards, file)).size === 1000));
running.child.kill('SIGKILL');
await running.ended;
await mirror.close();

const tar = ['--sort=name', '--owner=0', '--group=0', '--numeric-owner', '-czf'];
execFileSync('tar', [...tar, join(import.meta.dirname, name, 'stored.tar.gz'), ...readdirSync(root)], {
  cwd: root,
});
const copy = tempDir();
cpSync(join(root, 'finished'), copy, { recursive: true });
writeFileSync(join(import.meta.dirname, name, 'printed.txt'), runProgram(name, checkout, copy));
for (const dir of [root, copy]) rmSync(dir, { recursive: true });
