import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawPrompts } from '../../pipeline/games/draw.ts';

const packOf = (sizes) => ({
  levels: sizes.map((size, level) => Array.from({ length: size }, (_, i) => ({ trigraph: `${level}.${i}` }))),
});
const letters = (round) => round.map(({ trigraph }) => trigraph);

test('a round is full, distinct and climbing, however uneven the levels', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(6), { minLength: 1 }), fc.nat(40), fc.nat(), (sizes, count, seed) => {
      const pack = packOf(sizes);
      const round = drawPrompts(pack, { seed, count });
      const levels = round.map(({ level }) => level);
      expect(new Set(letters(round)).size).toBe(Math.min(count, pack.levels.flat().length));
      expect(levels).toEqual(levels.toSorted((a, b) => a - b));
      for (const { trigraph, level } of round) expect(letters(pack.levels[level - 1])).toContain(trigraph);
    }),
    { seed: 13 },
  );
});

test('five prompts come from the five fifths of the levels, and every prompt gets its turn', () => {
  const pack = packOf(Array(20).fill(3));
  const rounds = Array.from({ length: 200 }, (_, seed) => drawPrompts(pack, { seed, count: 5 }));
  for (const round of rounds) expect(round.map(({ level }) => Math.ceil(level / 4))).toEqual([1, 2, 3, 4, 5]);
  expect(new Set(letters(rounds.flat())).size).toBe(60);
});

test("a draw from one level ignores the level's order, and loses only what is taken out", () => {
  const pack = packOf([3, 30]);
  const draw = (levels) => letters(drawPrompts({ levels }, { seed: 'monday', count: 30, level: 2 }));
  const [first, ...rest] = draw(pack.levels);
  expect(draw([[], pack.levels[1].toReversed().filter(({ trigraph }) => trigraph !== first)])).toEqual(rest);
});

test('a seed gives the same round in every version', () => {
  expect(letters(drawPrompts(packOf([9, 9, 9]), { seed: '2027-01-01', count: 3 }))).toEqual(['0.4', '1.6', '2.2']);
});
