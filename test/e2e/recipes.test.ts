import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkGuess, drawPrompts, Game } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/index.ts';
import { ROOT, start, succeed } from '../support/cli.ts';
import { query, readJson } from '../support/files.ts';
import { codeBlocks, readersFolder, startShell, startSpanishMirror } from '../support/shell.ts';

const [, ...sections] = readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8').split(/^## /m);
const mirror = await startSpanishMirror();
afterAll(() => mirror.close());

/** Answers every prompt with an example, from the first level to the last. */
function playThrough(pack) {
  const game = new Game(pack, { seed: 1 });
  while (game.prompt) expect(game.guess(game.prompt.examples.at(-1)).verdict).toMatchObject({ ok: true });
  expect([game.right, game.level]).toEqual([pack.levels.flat().length, pack.levels.length]);
  return pack.levels.flat();
}

const RECIPES = {
  async 'A BombParty pack'({ dir }) {
    const pack = await readPack(join(dir, 'bombparty/en'));
    expect(new Set(playThrough(pack).map(({ trigraph }) => trigraph.length))).toEqual(new Set([2, 3]));
    expect(pack.levels[0].map(({ trigraph }) => trigraph)).toEqual(expect.arrayContaining(['in', 'er', 'ing']));
    expect(checkGuess(pack, 'at', 'cat').ok).toBe(true);
  },

  async 'A classroom pack'({ dir, stderr }) {
    const pack = await readPack(join(dir, 'class/es'));
    const rows = [...readFileSync(join(dir, 'unit-3.csv'), 'utf8').matchAll(/ (\p{L}+),(.+)/gu)];
    const examples = new Set(playThrough(pack).flatMap((prompt) => prompt.examples));
    expect(examples).toEqual(new Set([...rows.map(([, word]) => word), 'agua', 'mesa']));
    expect(checkGuess(pack, 'ven', 'aventura').ok).toBe(true);
    expect(stderr).not.toContain('unused');
    const cards = readFileSync(join(dir, 'class/es/cards.csv'), 'utf8').match(/^\p{L}+,\w+/gmu);
    expect(cards.sort()).toEqual(rows.map(([row]) => row.trim()).sort());
  },

  async 'A blend of books and subtitles'({ dir }) {
    playThrough(await readPack(join(dir, 'blend/es')));
    const [books, subtitles, blend] = ['books', 'subtitles', 'blend'].map((out) =>
      query(join(dir, out, 'es'), 'SELECT word FROM word_counts').flat(),
    );
    expect(new Set(blend)).toEqual(new Set([...books, ...subtitles]));
    expect(readJson(dir, 'blend/es/manifest.json').sources.map(({ name, share }) => [name, share])).toEqual([
      ['subtitles', 2 / 3],
      ['google', 1 / 3],
    ]);
    const notice = readFileSync(join(dir, 'blend/es/NOTICE.md'), 'utf8');
    for (const credit of ['FrequencyWords', 'Google Books']) expect(notice).toContain(credit);
  },

  async 'Updating a live game'({ dir, stdout, section }) {
    const live = await readPack(join(dir, 'live'));
    playThrough(await readPack(join(dir, 'out/es')));
    expect(stdout).toMatch(/1 answer removed\n +murciélago/);
    expect(stdout).not.toMatch(/prompts? moved/);

    writeFileSync(join(dir, 'daily.mjs'), codeBlocks(section, 'js')[0]);
    const printed = (await start(process.execPath, ['daily.mjs'], { cwd: dir }).ended).stdout;
    expect(printed).toMatch(/^((?:\p{L}{3} ){4}\p{L}{3}\n)\1$/u);

    // Rounds need no pin.
    await succeed(dir, 'build --lang es --source starter --deny deny.txt --replace');
    const unpinned = await readPack(join(dir, 'out/es'));
    const round = (pack, seed) => drawPrompts(pack, { seed, count: 5 }).map(({ trigraph }) => trigraph);
    const kept = Array.from({ length: 100 }, (_, seed) => `${round(live, seed)}` === `${round(unpinned, seed)}`);
    expect(kept.filter(Boolean).length).toBeGreaterThanOrEqual(95);
  },
};

const titled = sections.map((section) => [section.split('\n')[0], section]);

test.each(titled)('%s', { timeout: 300_000 }, async (title, section) => {
  const dir = readersFolder();
  const { status, stdout, stderr } = await startShell(dir, codeBlocks(section, 'sh').join(''), mirror).ended;
  expect(status, stderr).toBe(0);
  await RECIPES[title]({ dir, stdout, stderr, section });
});
