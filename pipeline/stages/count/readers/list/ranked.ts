import { estimateCount } from '../../../../model/starter.ts';
import type { Reading } from '../reading.ts';

/** Returns a function to be called with each word in turn, commonest first. */
export function rankedAdder(reading: Reading): (word: string) => void {
  let rank = 0;
  return (word) => reading.add(word, estimateCount(++rank));
}
