import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawPrompts, Game, loadPack, OpenGame, openPack } from '../../pipeline/games/index.ts';
import { LEVELS, packFiles, readerOf } from './small-pack.ts';

const pack = await loadPack(readerOf());
const opened = await openPack(readerOf());
const saved = (game) => JSON.parse(JSON.stringify(game));

const MOVES = {
  right: (game) => game.guess(game.prompt.examples[0]),
  unaccented: (game) => game.guess(game.prompt.examples[0].normalize('NFD').replace('\u0301', '')),
  wrong: (game) => game.guess('zzzzzz'),
  pass: (game) => game.pass(),
  hint: (game) => game.hint(),
};
const moves = fc.array(fc.constantFrom('right', 'right', ...Object.keys(MOVES)), { maxLength: 30, size: 'max' });
const options = fc.record(
  {
    seed: fc.oneof(fc.string(), fc.nat()),
    level: fc.integer({ min: 1, max: 4 }),
    strict: fc.boolean(),
    round: fc.integer({ min: 1, max: 14 }),
  },
  { requiredKeys: ['seed'] },
);

/** All that a player can see after a move. */
async function play(game, move) {
  await game.ready?.();
  const result = game.isOver ? undefined : await MOVES[move](game);
  await game.ready?.();
  const { prompt, level, score, streak, right, turns, isOver, history } = game;
  const shown = { hints: await game.hintsGiven(), missed: await game.missed() };
  return structuredClone({ result, prompt, level, score, streak, right, turns, isOver, history, shown });
}

test('a game that is saved and restored at any turn goes on as the original does, loaded or opened', async () => {
  const property = fc.asyncProperty(options, moves, async (chosen, script) => {
    const original = new Game(pack, chosen);
    const twins = [new OpenGame(opened, chosen)];
    for (const [at, move] of script.entries()) {
      twins.push(at % 2 ? OpenGame.restore(opened, saved(original)) : Game.restore(pack, saved(twins.at(-1))));
      const expected = JSON.stringify(await play(original, move));
      for (const twin of twins) expect(JSON.stringify(await play(twin, move))).toBe(expected);
    }
  });
  await fc.assert(property, { seed: 22, numRuns: 60 });
});

test('a game with no seed of its own is restored too, and its save gives no answer away', () => {
  const game = new Game(pack);
  game.pass();
  game.hint();
  expect(Game.restore(pack, saved(game)).prompt).toEqual(game.prompt);
  expect(JSON.stringify(game)).not.toContain(game.prompt.examples[0]);
});

test('a save of format 1 opens in every version', () => {
  const history = ['can', 'anc', 'ant'].map((trigraph) => ({ trigraph, level: 1, isRight: true, hints: 0 }));
  const game = Game.restore(pack, { format: 1, lang: 'es', options: { seed: 'a' }, history });
  expect([game.score, game.level, game.streak, game.prompt.level]).toEqual([3, 2, 3, 2]);
});

test('in a rebuilt pack a game keeps its score, and repeats no prompt', async () => {
  const game = new Game(pack, { seed: 1 });
  for (let turn = 0; turn < 5; turn++) MOVES.right(game);
  const rebuilt = await loadPack(readerOf(packFiles(LEVELS.toReversed())));
  const resumed = Game.restore(rebuilt, saved(game));
  expect(resumed.score).toBe(game.score);
  while (resumed.prompt) resumed.pass();
  expect(resumed.history.map(({ trigraph }) => trigraph).sort()).toEqual(LEVELS.flat().sort());
});

const without = (trigraph) =>
  loadPack(readerOf(packFiles(LEVELS.map((level) => level.filter((other) => other !== trigraph)))));
const playOut = (game) => {
  while (game.prompt) game.pass();
  return game.history.map(({ trigraph }) => trigraph);
};

test.each([undefined, 4])('a game (round: %s) changes only if a patch takes out one of its prompts', async (round) => {
  const asked = (from) => playOut(new Game(from, { seed: 'class', round })).slice(0, 4);
  const others = LEVELS.flat().filter((trigraph) => !asked(pack).includes(trigraph));
  expect(others).toHaveLength(8);
  for (const trigraph of others) expect(asked(await without(trigraph))).toEqual(asked(pack));
});

test('a fixed round keeps its length and repeats no prompt, however the pack is rebuilt', async () => {
  const regraded = fc.shuffledSubarray(LEVELS.flat(), { minLength: 8 });
  const property = fc.asyncProperty(regraded, fc.nat(), fc.nat(8), async (prompts, seed, turns) => {
    const game = new Game(pack, { seed, round: 8 });
    while (game.turns < turns) game.pass();
    const rebuilt = await loadPack(readerOf(packFiles([prompts.slice(0, 3), prompts.slice(3)])));
    const asked = playOut(Game.restore(rebuilt, saved(game)));
    expect([asked.length, new Set(asked).size]).toEqual([8, 8]);
  });
  await fc.assert(property, { seed: 29, numRuns: 50 });
});

test.each([undefined, 3])('a game (round: %s) that began above the top level goes on at the top', async (round) => {
  const history = [{ trigraph: 'ote', level: 15, isRight: true, hints: 0 }];
  const save = { format: 1, lang: 'es', options: { seed: 'a', level: 15, round }, history };
  const game = Game.restore(pack, save);
  expect([game.score, game.level, game.prompt.level]).toEqual([15, 4, 4]);
  expect(await OpenGame.restore(opened, save).ready()).toEqual(game.prompt);
});

test.each([undefined, 2])('a round at level %s has the prompts of drawPrompts, whatever the answers', (level) => {
  for (const move of ['right', 'pass']) {
    const game = new Game(pack, { seed: 'class', round: 4, level });
    const prompts = [];
    while (game.prompt) prompts.push(MOVES[move](game).prompt);
    expect(prompts).toEqual(drawPrompts(pack, { seed: 'class', count: 4, level }));
  }
});

const SOUND = saved(new Game(pack, { seed: 1 }));
test.each([
  [null, /not a saved game/],
  [JSON.stringify(SOUND), /not a saved game/],
  [{ ...SOUND, history: [{ trigraph: 'can', level: '9', isRight: true, hints: 0 }] }, /not a saved game/],
  [{ ...SOUND, options: {} }, /not a saved game/],
  [{ ...SOUND, format: 2 }, /newer format 2/],
  [{ ...SOUND, lang: 'fr' }, /saved in fr, and the pack is es/],
])('%j is refused as a save', (parsed, message) => {
  expect(() => Game.restore(pack, parsed)).toThrow(message);
});

test('an opened game fetches one level, and a slow guess never lands on the next prompt', async () => {
  const read = readerOf();
  const game = new OpenGame(await openPack(read), { seed: 1 });
  expect(() => game.pass()).toThrow('no prompt yet');
  const { examples } = await game.ready();
  expect(read.fetched).toEqual(['manifest.json', 'levels/01.json']);
  const slow = game.guess(examples[0]);
  game.pass();
  await expect(slow).rejects.toThrow('already ended');
  expect([game.turns, game.score]).toEqual([1, 0]);
});
