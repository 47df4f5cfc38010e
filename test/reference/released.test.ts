/** Folders that the releases themselves left, which are larger than those in test/release/. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openPack } from '../../pipeline/games/index.ts';
import { RELEASES, testStoredBuilds } from '../release/stored-builds.ts';
import { testTaughtBuild } from '../release/taught-build.ts';
import { succeed } from '../support/cli.ts';
import { readJson, snapshot, tempDir } from '../support/files.ts';
import { SHARED, skipsSample } from '../support/shared.ts';

/** The others were interrupted before their last shard. */
const LACKING = { '71f2720': ['1-00000-of-00003.gz', '1-00002-of-00003.gz'] };

for (const release of RELEASES) {
  const store = `released/${release}`;
  describe.skipIf(skipsSample(store))(release, () => testStoredBuilds(join(SHARED, store), LACKING[release]));
}

const TAUGHT = 'released/71f2720';
describe.skipIf(skipsSample(TAUGHT))(TAUGHT, () => testTaughtBuild(join(SHARED, TAUGHT)));

const GERMAN = 'released/b06fab3/german-pack';

describe.skipIf(skipsSample(GERMAN))('the files that a German game ships', () => {
  const shipped = join(SHARED, GERMAN);

  test('accept every example, and compounds', async () => {
    const pack = await openPack((file) => readJson(shipped, file));
    for (const { level } of pack.manifest.levels) {
      for (const { trigraph, examples } of await pack.level(level)) {
        for (const word of examples) expect(await pack.check(trigraph, word)).toEqual({ ok: true, word });
      }
    }
    expect(await pack.check('ten', 'Gartenzaunfarbe')).toEqual({ ok: true, word: 'gartenzaunfarbe' });
    expect(await pack.check('ten', 'Gartenzzz')).toMatchObject({ ok: false, reason: 'unknown-word' });
  });

  test("are pinned and rebuilt in place, and the user's own files are kept", async () => {
    const prompts = readJson(shipped, 'levels/20.json').trigraphs;
    const dir = tempDir({ 'list.txt': prompts.map(({ examples }) => `${examples[0]} 500\n`).join('') });
    const results = join(dir, 'out/de');
    cpSync(shipped, results, { recursive: true });
    writeFileSync(join(results, 'words.json'), 'mine');
    await succeed(dir, 'build --lang de --input list.txt --dictionary none --pin out/de');
    expect(readJson(results, 'levels/20.json').trigraphs.map(({ trigraph }) => trigraph)).toContain(
      prompts[0].trigraph,
    );
    const edited = join(results, '.trigraphs-edited');
    const copies = Object.keys(snapshot(edited));
    expect(copies.map((name) => name.slice(0, -9))).toEqual(['NOTICE.md', 'manifest.json', 'words.json']);
    expect(readFileSync(join(edited, copies[2]), 'utf8')).toBe('mine');
  });
});
