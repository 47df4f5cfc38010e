import type { WordTotals } from '../store/database/steps.ts';

/**
 * Outside this range a corpus is all in one case, and its capitals say nothing about names. A Turkish list that was
 * put in lower case by the rules of English still has its `İ`, in nearly one word of a hundred.
 */
const LOWERCASE_SHARE_OF_CASED_CORPUS = { least: 0.3, most: 0.98 };

export function showsCase({ lowercaseOccurrences, occurrences }: WordTotals): boolean {
  const { least, most } = LOWERCASE_SHARE_OF_CASED_CORPUS;
  const share = lowercaseOccurrences / occurrences;
  return share >= least && share <= most;
}
