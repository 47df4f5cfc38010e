/** A stored build with a glossary, plays, a list and the family preset, whose downloads were discarded. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/index.ts';
import { succeed, trigraphs } from '../support/cli.ts';
import { query, readJson, snapshot, wordCounts } from '../support/files.ts';
import { TAUGHT_OPTIONS } from './make-taught.ts';
import { buildFrom, copyOf } from './stored-builds.ts';

const meaningsIn = (results) =>
  Object.assign(
    {},
    ...readJson(results, 'manifest.json').glossary.files.map((file) => readJson(results, file).meanings),
  );

async function expectSavedGamesToGoOn({ dir, results }) {
  const pack = await readPack(results);
  const games = readJson(dir, 'saved-games.json');
  expect(games).toHaveLength(2);
  for (const { saved, score } of games) {
    const game = Game.restore(pack, saved);
    expect([game.score, game.turns]).toEqual([score, saved.history.length]);
    const asked = saved.history.map(({ trigraph }) => trigraph);
    while (game.prompt) asked.push(game.guess(game.prompt.examples[0]).prompt.trigraph);
    expect(new Set(asked).size).toBe(asked.length);
    expect(asked.length).toBeGreaterThanOrEqual(saved.options.round ?? 100);
  }
}

export function testTaughtBuild(store) {
  test('a taught build is read with its meanings and its saved games, without a write', async () => {
    const { dir, results } = copyOf(store, 'taught');
    const before = snapshot(results);
    const [word, { gloss }] = Object.entries(meaningsIn(results))[0];
    expect((await succeed(dir, `why ${word}`)).stdout).toContain(gloss);
    await succeed(dir, 'web');
    await expectSavedGamesToGoOn({ dir, results });
    expect(snapshot(results)).toEqual(before);
  });

  test('it is not rebuilt without its options', async () => {
    const { dir, results } = copyOf(store, 'taught');
    const before = snapshot(results);
    const { status, stderr } = await trigraphs(dir, (await buildFrom(store)).build);
    expect([status, snapshot(results)]).toEqual([2, before]);
    expect(stderr).toMatch(/--hide "hide.txt", --hide-mature, --refuse-offensive, --glossary .* and --plays/);
  });

  test('with them it needs no download, and keeps its counts, meanings, hidden words and saved games', async () => {
    const { dir, results } = copyOf(store, 'taught');
    const { build, requests } = await buildFrom(store);
    const kept = () => [wordCounts(results), query(results, 'SELECT word, lemma, gloss FROM meanings ORDER BY word')];
    const before = kept();
    expect((await succeed(dir, `${build} ${TAUGHT_OPTIONS} --pin out`)).stderr).not.toContain('Changes to');
    expect([requests, kept()]).toEqual([[], before]);
    expect(readJson(results, 'manifest.json').settings).toMatchObject({ pin: true, plays: true, hideMature: true });
    expect(meaningsIn(results)).not.toEqual({});
    const shown = (await readPack(results)).levels.flat().flatMap(({ examples }) => examples);
    expect(shown).not.toContain(readFileSync(join(dir, 'hide.txt'), 'utf8').trim().split('\n')[0]);
    await expectSavedGamesToGoOn({ dir, results });
  });
}
