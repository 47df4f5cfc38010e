/** What a release stored has to open, rebuild and resume for good. */
import { execFileSync, execSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SCHEMA_VERSION } from '../../pipeline/store/database/schema.ts';
import { succeed } from '../support/cli.ts';
import { EXPORTS, query, readJson, snapshot, tempDir, wordCounts } from '../support/files.ts';
import { asGoogleShards, startMirror } from '../support/mirror.ts';

/** Each has a folder here, which make-stored.ts fills. */
export const RELEASES = ['3c23ff1', 'b06fab3', '71f2720'];

export function copyOf(store, state) {
  const dir = tempDir();
  cpSync(join(store, state), dir, { recursive: true });
  execFileSync('chmod', ['-R', 'u+w', dir]);
  return { dir, results: join(dir, 'out/es') };
}

/** Serves the shards that the stored builds were made from. */
export async function buildFrom(store) {
  const raw = join(store, 'finished/raw/google/spa');
  const names = readdirSync(raw).filter((name) => name.endsWith('.gz'));
  const shards = names.map((name) => readFileSync(join(raw, name)));
  const mirror = await startMirror(asGoogleShards('spa', shards));
  onTestFinished(mirror.close);
  return { requests: mirror.requests, build: `build --lang es --dictionary none --mirror ${mirror.url}` };
}

/** `store` holds a `finished` build, perhaps with its site, and an `interrupted` one, which has yet to count the `lacking` shards. */
export function testStoredBuilds(store, lacking = ['1-00002-of-00003.gz']) {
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
    expect((await succeed(dir, `${build} --levels 2`)).stderr).not.toContain('Changes to');
    expect([requests, theirs(), wordCounts(results)]).toEqual([[], before, storedCounts()]);
    expect(readdirSync(join(results, 'levels'))).toEqual(['01.json', '02.json']);
    expect(query(results, 'PRAGMA user_version')).toEqual([[SCHEMA_VERSION]]);
  });

  test('its counts outlive a build of the starter', async () => {
    const { dir, results } = copyOf(store, 'finished');
    const { build, requests } = await buildFrom(store);
    rmSync(join(dir, 'raw'), { recursive: true });
    await succeed(dir, 'build --lang es --source starter --until count');
    await succeed(dir, `${build} --until count`);
    expect([requests, wordCounts(results)]).toEqual([[], storedCounts()]);
  });

  test('an interrupted build fetches only what it lacks, and ends as an upgraded one does', async () => {
    const [interrupted, finished] = [copyOf(store, 'interrupted'), copyOf(store, 'finished')];
    const { build, requests } = await buildFrom(store);
    expect((await succeed(interrupted.dir, build)).stderr).toContain(
      `${3 - lacking.length} of 3 files already counted`,
    );
    await succeed(finished.dir, build);
    expect(requests.map(({ path }) => path.split('/').at(-1)).sort()).toEqual(lacking);
    expect(wordCounts(interrupted.results)).toEqual(storedCounts());
    expect(snapshot(interrupted.results, EXPORTS)).toEqual(snapshot(finished.results, EXPORTS));
  });

  test('a copy without its hidden records is rebuilt with its site, and edits are kept', async () => {
    const { dir, results } = copyOf(store, 'finished');
    if (!existsSync(join(dir, 'out/web'))) await succeed(dir, 'web');
    execSync('cp -r out/web/* "$TO" && rm -f out/es/.trigraphs-files && rm -r out/web && mv "$TO" out/web', {
      cwd: dir,
      env: { ...process.env, TO: tempDir() },
    });
    for (const name of ['es/levels/01.json', 'web/style.css']) appendFileSync(join(dir, 'out', name), '\n\n');
    const edits = [snapshot(results, /01\.json/), snapshot(join(dir, 'out/web'), /style/)].flatMap(Object.values);
    await succeed(dir, `${(await buildFrom(store)).build} --levels 2`);
    await succeed(dir, 'web');
    expect(Object.values(snapshot(join(dir, 'out'), /\.trigraphs-edited/))).toEqual(expect.arrayContaining(edits));
    expect(snapshot(join(dir, 'out'), /^(es|web\/data\/es)\/levels\/03/)).toEqual({});
  });
}
