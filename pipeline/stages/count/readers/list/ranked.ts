import type { Reading } from '../reading.ts';

/**
 * Occurrences per billion words of the word at this rank. The curve is fitted to subtitle lists in six
 * languages, and is within a factor of two of each of them from rank 1 to rank 50,000.
 */
export function estimateCount(rank: number): number {
  return Math.max(1, Math.round(10 ** 8.55 / ((rank + 5) ** 1.2 * (1 + rank / 20_000) ** 0.6)));
}

/** Returns a function to be called with each word in turn, commonest first. */
export function rankedAdder(reading: Reading): (word: string) => void {
  let rank = 0;
  return (word) => reading.add(word, estimateCount(++rank));
}
