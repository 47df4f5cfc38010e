import { usageError } from '../errors.ts';
import type { Prompt } from '../model/pack.ts';
import type { Pack } from './pack.ts';
import { type Seed, seededRandom, shuffled } from './random.ts';

export type LevelPrompt = Prompt & { level: number };

export function checkLevel({ levels }: Pack, level: number): void {
  if (!levels[level - 1]) throw usageError(`There is no level ${level}.`, `Choose one from 1 to ${levels.length}.`);
}

/** Each level is shuffled by itself, so its order is the same for players who reach it at different times. */
export function deckOf(pack: Pack, level: number, seed: Seed): LevelPrompt[] {
  return shuffled(pack.levels[level - 1] ?? [], seededRandom(`${seed}/${level}`)).map((prompt) => ({
    ...prompt,
    level,
  }));
}

/**
 * A round of distinct prompts, the same for everyone with this seed and pack. They come from one
 * `level`, or else climb from the easiest level to the hardest.
 */
export function drawPrompts(
  pack: Pack,
  { seed, count = 10, level }: { seed: Seed; count?: number; level?: number },
): LevelPrompt[] {
  if (level !== undefined) {
    checkLevel(pack, level);
    return deckOf(pack, level, seed).slice(0, count);
  }
  const all = pack.levels.flatMap((_, index) => deckOf(pack, index + 1, seed));
  const length = Math.min(count, all.length);
  return Array.from({ length }, (_, i) => all[Math.floor((i * (all.length - 1)) / Math.max(1, length - 1))]!);
}
