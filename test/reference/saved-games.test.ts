/** Games that release 71f2720 saved, when the draw was still a shuffle. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game, loadPack, OpenGame, openPack } from '../../pipeline/games/index.ts';
import { readJson } from '../support/files.ts';
import { SHARED, skipsSample } from '../support/shared.ts';

const TAUGHT = 'released/71f2720/taught';

test.skipIf(skipsSample(TAUGHT))('each goes on with its score and its hinted prompt, and repeats none', async () => {
  const read = (file) => readJson(join(SHARED, TAUGHT, 'out/es'), file);
  const [pack, opened] = [await loadPack(read), await openPack(read)];
  const games = readJson(join(SHARED, TAUGHT), 'saved-games.json');
  expect(games).toHaveLength(2);
  for (const { saved, score, nextPrompts } of games) {
    const game = Game.restore(pack, saved);
    expect([game.score, game.prompt.trigraph, game.hintsGiven().length]).toEqual([score, nextPrompts[0], 1]);
    expect(await OpenGame.restore(opened, saved).ready()).toEqual(game.prompt);
    while (game.prompt) game.pass();
    const length = saved.options.round ?? pack.levels.flat().length;
    expect([game.turns, new Set(game.history.map(({ trigraph }) => trigraph)).size]).toEqual([length, length]);
  }
});
