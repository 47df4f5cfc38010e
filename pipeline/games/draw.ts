/** The draw of a round. docs/other-engines.md specifies it, and daily rounds rest on it, so it must never change. */
import { usageError } from '../errors.ts';
import type { Prompt } from '../model/pack.ts';
import { requireLoaded } from './loaded.ts';
import type { Pack } from './pack.ts';
import { type Seed, seededRandom } from './random.ts';

export type LevelPrompt = Prompt & { level: number };

export interface DrawOptions {
  seed: Seed;
  count?: number | undefined;
  level?: number | undefined;
}

export function checkLevel(levels: readonly unknown[], level: number): void {
  if (!(level - 1 in levels)) throw usageError(`There is no level ${level}.`, `Choose one from 1 to ${levels.length}.`);
}

/** A lot comes from the seed and the prompt's letters alone, so no edit of another prompt can change it. */
function lotOf({ trigraph }: Prompt, seed: Seed): number {
  return seededRandom(`${seed}/${trigraph}`)();
}

/** A level's prompts, lowest lot first. */
export function deckOf(prompts: readonly Prompt[], level: number, seed: Seed): LevelPrompt[] {
  return prompts
    .map((prompt) => ({ prompt, lot: lotOf(prompt, seed) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ prompt }) => ({ ...prompt, level }));
}

/**
 * A round of distinct prompts, the same for everyone with this seed and pack. They come from one
 * `level`, or else climb from the easiest level to the hardest.
 */
export function drawPrompts(pack: Pick<Pack, 'levels'>, { seed, count = 10, level }: DrawOptions): LevelPrompt[] {
  requireLoaded(pack, 'drawPrompts');
  if (level === undefined) return climb(pack.levels, seed, count);
  checkLevel(pack.levels, level);
  return deckOf(pack.levels[level - 1]!, level, seed).slice(0, count);
}

/**
 * Each place in the round has a band of levels, and takes the lowest lot in it. An edit nudges a few prompts over
 * every boundary between levels, so bands, which have fewer boundaries, keep more rounds than single levels would.
 */
function climb(levels: Pack['levels'], seed: Seed, count: number): LevelPrompt[] {
  const decks = levels.map((prompts, below) => deckOf(prompts, below + 1, seed));
  const length = Math.min(count, decks.flat().length);
  const round = Array.from({ length }, (_, place) => {
    const first = Math.floor((place * decks.length) / length) + 1;
    const last = Math.max(first, Math.floor(((place + 1) * decks.length) / length));
    // Lots are below 1, so a level outside the band lends a prompt only when the band has run out.
    const cost = ([top]: LevelPrompt[]): number =>
      top ? Math.max(0, first - top.level, top.level - last) + lotOf(top, seed) : Infinity;
    return decks.reduce((best, deck) => (cost(deck) < cost(best) ? deck : best)).shift()!;
  });
  return round.sort((a, b) => a.level - b.level);
}
