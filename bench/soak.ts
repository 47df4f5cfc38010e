/**
 * npm run soak -- [--kills 100] [--seed 1]: kills builds at random moments, every third within its publish, and
 * holds each resumed one to a clean one.
 */
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { seededRandom } from '../pipeline/games/random.ts';
import { openSqlite } from '../pipeline/store/database/sqlite.ts';
import { settlePack } from '../pipeline/store/publish/pack-publisher.ts';
import { withFault } from '../test/e2e/publishing/with-fault.ts';
import { startTrigraphs, succeed } from '../test/support/cli.ts';
import { EXPORTS, query, snapshot, tempDir, wordCounts } from '../test/support/files.ts';
import { asGoogleShards, startMirror } from '../test/support/mirror.ts';
import { makeShards } from '../test/support/ngrams.ts';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
});
const random = seededRandom(values.seed);
const { shards, expected } = makeShards(3, 8e6);
const totals = expected();
const mirror = await startMirror(asGoogleShards('spa', shards), 8e6);
const build = `build --lang es --mirror ${mirror.url} --dictionary none`;
const exportsIn = (dir: string): Record<string, string> => snapshot(join(dir, 'out/es'), EXPORTS);

const [older, clean] = [tempDir(), tempDir()];
await succeed(older, `${build} --years 1900-1950 --levels 25`);
const startedAt = performance.now();
await succeed(clean, build);
const buildMilliseconds = performance.now() - startedAt;

/** Renames and deletions in a publish, about. A kill that is aimed past the last one misses, and is not counted. */
const PUBLISH_STEPS = 70;

/** Starts from an empty folder or from older results, with a file of the user's and, if there is a database, a table. */
function usersFolder(hasOlder: boolean): { dir: string; isWal: boolean; checkUsersThings(): void } {
  const dir = tempDir({ 'out/es/notes.txt': 'mine' });
  const results = join(dir, 'out/es');
  const isWal = hasOlder && random() < 0.3;
  if (hasOlder) {
    cpSync(join(older, 'out'), join(dir, 'out'), { recursive: true });
    openSqlite(join(results, 'corpus.sqlite'))
      .exec(`PRAGMA journal_mode = ${isWal ? 'WAL' : 'DELETE'}`)
      .exec('CREATE TABLE mine (word REFERENCES unigrams (word) ON DELETE CASCADE)')
      .exec('INSERT INTO mine SELECT word FROM unigrams LIMIT 50')
      .close();
  }
  const state = (): unknown[] => [
    statSync(join(results, 'notes.txt')).ino,
    readFileSync(join(results, 'notes.txt'), 'utf8'),
    hasOlder && query(results, 'SELECT * FROM mine'),
  ];
  const before = state();
  return { dir, isWal, checkUsersThings: () => assert.deepEqual(state(), before) };
}

async function killAtRandom(dir: string, command: string, isInPublish: boolean) {
  const skip = Math.floor(random() * PUBLISH_STEPS);
  if (isInPublish) return startTrigraphs(dir, command, withFault({ at: /\/out\/es\//, skip })).ended;
  const running = startTrigraphs(dir, command);
  await sleep(random() * buildMilliseconds);
  running.child.kill(random() < 0.75 ? 'SIGKILL' : 'SIGINT');
  return running.ended;
}

/** Kills one build. Returns the last stage it finished, unless it ran to its end. */
async function killAndResume(isInPublish: boolean): Promise<string | undefined> {
  const hasOlder = random() < 0.7;
  const { dir, isWal, checkUsersThings } = usersFolder(hasOlder);
  const results = join(dir, 'out/es');
  const command = random() < 0.5 ? `${build} --discard-raw` : build;

  const { status, stderr } = await killAtRandom(dir, command, isInPublish);
  assert.ok(status === null || status === 0 || status === 130, stderr);
  checkUsersThings();
  // Half the time a reading command comes first, and otherwise the next build finds the folder as it was left.
  if (random() < 0.5) {
    await settlePack(results);
    const isNew = existsSync(join(results, 'corpus.sqlite')) && query(results, 'SELECT 1 FROM levels').length === 20;
    const whole = isNew ? exportsIn(clean) : hasOlder ? exportsIn(older) : {};
    assert.deepEqual(exportsIn(dir), whole, `The pack in ${dir} is not that of its database`);
  }

  await succeed(dir, command);
  checkUsersThings();
  // Any reader of a database that its user put in WAL mode leaves these two files.
  const sideFiles = isWal ? ['corpus.sqlite-shm', 'corpus.sqlite-wal'] : [];
  const files = readdirSync(results).filter((file) => !sideFiles.includes(file));
  assert.deepEqual(files, [...readdirSync(join(clean, 'out/es')), 'notes.txt'].sort());
  assert.deepEqual(exportsIn(dir), exportsIn(clean));
  assert.deepEqual(wordCounts(results), totals);
  assert.deepEqual(query(results, 'PRAGMA integrity_check'), [['ok']]);
  rmSync(dir, { recursive: true });
  return status === 0 ? undefined : (stderr.match(/^\w+(?= .* s\)$)/gm)?.at(-1) ?? 'nothing');
}

const finished: Record<string, number> = {};
for (let kills = 0; kills < Number(values.kills); ) {
  const stage = await killAndResume(kills % 3 === 0);
  if (!stage) continue;
  finished[stage] = (finished[stage] ?? 0) + 1;
  kills++;
}
await mirror.close();
for (const dir of [older, clean]) rmSync(dir, { recursive: true });
console.log(
  `${values.kills} killed builds resumed to the clean result. The last stage that each had finished:`,
  finished,
);
