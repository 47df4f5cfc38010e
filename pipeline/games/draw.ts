import { usageError } from '../errors.ts';
import type { Prompt } from '../model/pack.ts';
import { requireLoaded } from './loaded.ts';
import type { Pack } from './pack.ts';
import { type Seed, seededRandom, shuffled } from './random.ts';

export type LevelPrompt = Prompt & { level: number };
type Levels = Pick<Pack, 'levels'>;

export interface DrawOptions {
  seed: Seed;
  count?: number | undefined;
  level?: number | undefined;
  /** Draw so that a small edit of the pack leaves most seeds' rounds as they were. */
  stable?: boolean | undefined;
}

/** Where a prompt stands in the shuffled deck of its level. */
export interface Place {
  level: number;
  index: number;
}

export function checkLevel(levels: readonly unknown[], level: number): void {
  if (!(level - 1 in levels)) throw usageError(`There is no level ${level}.`, `Choose one from 1 to ${levels.length}.`);
}

/** Each level is shuffled by itself, so its order is the same for players who reach it at different times. */
export function shuffledLevel(prompts: readonly Prompt[], level: number, seed: Seed): LevelPrompt[] {
  return shuffled(prompts, seededRandom(`${seed}/${level}`)).map((prompt) => ({
    ...prompt,
    level,
  }));
}

/**
 * A round of distinct prompts, the same for everyone with this seed and pack. They come from one
 * `level`, or else climb from the easiest level to the hardest.
 */
export function drawPrompts(pack: Levels, { seed, count = 10, level, stable }: DrawOptions): LevelPrompt[] {
  requireLoaded(pack, 'drawPrompts');
  if (level !== undefined) checkLevel(pack.levels, level);
  if (stable) {
    if (level === undefined) return climbByLots(pack, seed, count);
    return lotsOf(pack, level, seed)
      .slice(0, count)
      .map(({ prompt }) => prompt);
  }
  const decks = pack.levels.map((prompts, below) => shuffledLevel(prompts, below + 1, seed));
  const sizes = decks.map(({ length }) => length);
  return placesOfRound(sizes, count, level).map((place) => decks[place.level - 1]![place.index]!);
}

/** A round needs only the number of prompts in each level, so a game can fetch a level when it gets there. */
export function placesOfRound(sizes: readonly number[], count: number, level?: number): Place[] {
  const all = sizes.flatMap((length, below) => Array.from({ length }, (_, index) => ({ level: below + 1, index })));
  if (level !== undefined) return all.filter((place) => place.level === Number(level)).slice(0, count);
  const length = Math.min(count, all.length);
  return Array.from({ length }, (_, i) => all[Math.floor((i * (all.length - 1)) / Math.max(1, length - 1))]!);
}

/** A level's prompts, lowest lot first. A lot comes from the seed and the letters, so no other prompt can change it. */
function lotsOf(pack: Levels, level: number, seed: Seed): { prompt: LevelPrompt; lot: number }[] {
  return pack.levels[level - 1]!.map((prompt) => ({
    prompt: { ...prompt, level },
    lot: seededRandom(`${seed}/${prompt.trigraph}`)(),
  })).sort((a, b) => a.lot - b.lot);
}

/**
 * Each place in the round has a band of levels, and takes the lowest lot in it. An edit nudges a few prompts over
 * every boundary between levels, so bands, which have fewer boundaries, keep more rounds than single levels would.
 */
function climbByLots(pack: Levels, seed: Seed, count: number): LevelPrompt[] {
  const decks = pack.levels.map((_, index) => lotsOf(pack, index + 1, seed));
  const length = Math.min(count, decks.flat().length);
  const round = Array.from({ length }, (_, place) => {
    const first = Math.floor((place * decks.length) / length) + 1;
    const last = Math.max(first, Math.floor(((place + 1) * decks.length) / length));
    // Lots are below 1, so a level outside the band lends a prompt only when the band has run out.
    const cost = ([top]: (typeof decks)[number]): number =>
      top ? Math.max(0, first - top.prompt.level, top.prompt.level - last) + top.lot : Infinity;
    return decks.reduce((best, deck) => (cost(deck) < cost(best) ? deck : best)).shift()!.prompt;
  });
  return round.sort((a, b) => a.level - b.level);
}
