/** npm run soak -- [--kills 100] [--seed 1]: kills builds at random moments, and holds each resumed one to a clean one. */
import assert from 'node:assert/strict';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { seededRandom } from '../pipeline/games/random.ts';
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

/** Kills one build, in an empty folder or over older results. Returns the last stage it finished, unless it ran to its end. */
async function killAndResume(): Promise<string | undefined> {
  const dir = tempDir();
  const results = join(dir, 'out/es');
  const hasOlder = random() < 0.5;
  if (hasOlder) cpSync(join(older, 'out'), join(dir, 'out'), { recursive: true });
  const command = random() < 0.5 ? `${build} --discard-raw` : build;
  const signal = random() < 0.75 ? 'SIGKILL' : 'SIGINT';

  const running = startTrigraphs(dir, command);
  await sleep(random() * buildMilliseconds);
  running.child.kill(signal);
  const { status, stderr } = await running.ended;
  assert.ok(status === null || status === 0 || status === 130, stderr);
  if (existsSync(results)) {
    const left = JSON.stringify(exportsIn(dir));
    assert.ok(
      [older, clean].some((whole) => JSON.stringify(exportsIn(whole)) === left),
      `${dir} holds a mixed set`,
    );
  }

  await succeed(dir, command);
  assert.deepEqual(exportsIn(dir), exportsIn(clean));
  assert.deepEqual(wordCounts(results), totals);
  assert.deepEqual(query(results, 'PRAGMA integrity_check'), [['ok']]);
  rmSync(dir, { recursive: true });
  return status === 0 ? undefined : (stderr.match(/^\w+(?= .* s\)$)/gm)?.at(-1) ?? 'nothing');
}

const finished: Record<string, number> = {};
for (let kills = 0; kills < Number(values.kills); ) {
  const stage = await killAndResume();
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
