import type { WordTotals } from '../store/steps.ts';

/** Outside this range a corpus is all in one case, and its capitals say nothing about names. */
const LOWERCASE_SHARE_OF_CASED_CORPUS = { least: 0.3, most: 0.999 };

export function showsCase({ lowercaseOccurrences, occurrences }: WordTotals): boolean {
  const { least, most } = LOWERCASE_SHARE_OF_CASED_CORPUS;
  const share = lowercaseOccurrences / occurrences;
  return share >= least && share <= most;
}
