import { expect, test } from 'vitest';
import { seededRandom } from '../../../../pipeline/games/random.ts';
import { estimateDifficulty } from '../../../../pipeline/stages/level/plays/estimate.ts';
import { holdOut } from '../../../../pipeline/stages/level/plays/hold-out.ts';
import { PlayTally } from '../../../../pipeline/stages/level/plays/tally.ts';
import { ladderTurns, normal, quizTurns, rankCorrelation, withTrueDifficulty } from '../../../support/players.ts';

const PROMPTS = 600;
const places = Array.from({ length: PROMPTS }, (_, place) => place);
const levelAt = (place) => 1 + Math.floor((20 * place) / PROMPTS);
const setUp = seededRandom('prompts');
const prompts = withTrueDifficulty(
  places.map((place) => ({ trigraph: `${place}`, level: levelAt(place) })),
  setUp,
);
const truth = prompts.map(({ difficulty }) => difficulty);
/** They say nothing that the old order does not, and so can only mislead. */
const traits = Array.from({ length: 11 }, () => places.map((place) => place / 300 + normal(setUp)));

function tallied(turns) {
  const tally = new PlayTally();
  for (const [prompt, solved, player, tries = 1] of turns) tally.add(player, Number(prompt), tries, solved);
  return tally.finish();
}

async function estimate(turns) {
  const { difficulties, ...rest } = await estimateDifficulty(tallied(turns), places, traits, async () => {});
  const order = places.toSorted((a, b) => difficulties[a] - difficulties[b]);
  const moves = order.map((prompt, place) => Math.abs(levelAt(place) - levelAt(prompt)));
  const meanMove = moves.reduce((sum, move) => sum + move) / PROMPTS;
  return { ...rest, difficulties: [...difficulties], order, meanMove };
}

test('on a ladder, 40 plays a prompt find the true difficulty, in log odds', async () => {
  const { difficulties, oldLoss, newLoss } = await estimate(ladderTurns(prompts, 40 * PROMPTS, seededRandom(1)));
  expect(rankCorrelation(places, truth)).toBeLessThan(0.75);
  expect(rankCorrelation(difficulties, truth)).toBeGreaterThan(0.95);
  expect(newLoss).toBeLessThan(oldLoss);
  // The simulated players' mean skill is 1.5.
  const errors = difficulties.map((difficulty, i) => Math.abs(difficulty - (truth[i] - 1.5)));
  expect(errors.reduce((sum, error) => sum + error) / PROMPTS).toBeLessThan(0.45);
});

test('a ladder without names still beats the old order, though its shares solved are flat', async () => {
  const turns = Array.from(ladderTurns(prompts, 40 * PROMPTS, seededRandom(2), 1000), ([a, b]) => [a, b, '']);
  expect(rankCorrelation((await estimate(turns)).difficulties, truth)).toBeGreaterThan(0.82);
});

test('one player alone improves the order', async () => {
  const turns = Array.from(quizTurns(prompts, 10 * PROMPTS, seededRandom(3)), ([a, b]) => [a, b, 'ana']);
  expect(rankCorrelation((await estimate(turns)).difficulties, truth)).toBeGreaterThan(0.85);
});

test.each(['ana', ''])('plays by %j that run against the old order reverse it', async (player) => {
  const totals = places.map((place) => [place, Math.round(100 + (800 * place) / PROMPTS), player, 1000]);
  expect(rankCorrelation((await estimate(totals)).difficulties, places)).toBeLessThan(-0.99);
});

test.each([20, 200, 2000, 24_000])('%i plays that are pure noise hardly move the levels', async (plays) => {
  for (let seed = 0; seed < 5; seed++) {
    const random = seededRandom(`noise ${seed}`);
    const pick = (choices) => Math.floor(random() * choices);
    const turns = Array.from({ length: plays }, () => [pick(PROMPTS), Number(random() < 0.6), `${pick(plays / 30)}`]);
    const { meanMove, trust } = await estimate(turns);
    expect(meanMove).toBeLessThan(0.25);
    expect(trust).toBeLessThan(0.5);
  }
});

test.each([1, 5, 30])('%i real plays leave the order nearly as it was', async (plays) => {
  expect((await estimate(quizTurns(prompts, plays, seededRandom(plays)))).meanMove).toBeLessThan(0.25);
});

test('one prompt that everybody misses goes to the end', async () => {
  const usual = places.map((place) => [place, Math.round(9 - (6 * place) / PROMPTS), 'ana', 10]);
  expect((await estimate([...usual, [3, 0, 'ana', 300]])).order.at(-1)).toBe(3);
});

test.each([
  ['solved', 1],
  ['missed', 0],
])('plays that are all %s keep the order, however many there are', async (_, share) => {
  for (const tries of [1, 1e6]) {
    const totals = places.slice(0, 200).map((place) => [place, share * tries, `${place % 7}`, tries]);
    const { difficulties, meanMove } = await estimate(totals);
    expect(difficulties.every(Number.isFinite)).toBe(true);
    expect(meanMove).toBeLessThan(0.25);
  }
});

test('about a fifth is held out, of turns and of large totals, and no play is in both parts', () => {
  const plays = tallied(places.map((place) => [place, 1, 'ana', 1 + place * 1000]));
  const { training, test: held } = holdOut(plays);
  expect(training.times.map((times, i) => times + held.times[i])).toEqual(plays.times);
  for (const isTurn of [true, false]) {
    const sum = ({ times }) => times.reduce((all, n, i) => all + ((plays.times[i] === 1) === isTurn ? n : 0), 0);
    expect(sum(held) / sum(plays)).toBeCloseTo(0.2, 1);
  }
});

test('a name is one player however its spaces and accents were typed', () => {
  const names = ['Ana\u00a0Mari\u0301a', 'Ana María', 'Ana Maria'];
  expect(tallied(names.map((name) => [0, 1, name])).times).toEqual(Uint32Array.of(1, 2));
});
