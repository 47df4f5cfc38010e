/** No list of mature words foresees all that a corpus may bring, so a family pack shows only the words that were read for it. */
import { knownWordTest } from '../../../language/known-words.ts';
import { hasReadWords } from '../../../model/everyday.ts';
import { matureEntries } from '../../../model/offensive-entries.ts';
import { starterRanks } from '../../../model/starter.ts';
import type { Pruning } from '../pruning.ts';

/** The words of `--allow` were read by the user. */
export function hideUnreadWords({ settings, lists, draft }: Pruning): void {
  const { language, hideMature } = settings;
  if (!hideMature || !hasReadWords(language)) return;
  const [rankOf, allowed] = [starterRanks(language), new Set(lists.allowed)];
  // Hiding finds a mature lemma's forms through the dictionary, which may list some apart: Italian `mestruali`.
  const isKnown = knownWordTest(language, matureEntries(language));
  const isRead = (word: string): boolean => Boolean(rankOf(word) || isKnown?.(word) || allowed.has(word));
  draft.hiding.markUnread(Array.from(draft.corpus.words(), ({ word }) => word).filter((word) => !isRead(word)));
}
