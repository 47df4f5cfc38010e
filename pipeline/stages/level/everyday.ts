/** Reads the second witness that `--everyday` names. */
import type { Warn } from '../../errors.ts';
import { foldAccents } from '../../language/accents.ts';
import { knownWordTest } from '../../language/known-words.ts';
import type { Language } from '../../language/languages.ts';
import { normalize } from '../../language/word.ts';
import type { Witness } from '../../model/everyday.ts';
import { estimateCount, starterRanks } from '../../model/starter.ts';
import type { Settings } from '../../options/settings.ts';
import { DICTIONARY_LIMITS } from '../../tables/read-tables.ts';
import { readWordCounts } from '../../tables/word-counts.ts';

export type WitnessFinder = (word: string) => Witness | undefined;

/** Further down a starter, one film can put a word there that few people know: `kanji`, `blackguard`. */
const STARTER_WORDS_TRUSTED = 20_000;
/** The default of `--min-zipf`, which leaves it to the corpus whether a labelled word is common enough. */
const LEAST_ZIPF_OF_LABELLED_WORD = 2.5;

function bundledWitnesses(language: Language): WitnessFinder {
  const rankOf = starterRanks(language);
  const isKnown = knownWordTest(language);
  return (word) => {
    const rank = rankOf(word) ?? Infinity;
    const zipf = Math.log10(estimateCount(rank));
    if (rank <= STARTER_WORDS_TRUSTED) return { source: 'starter', zipf };
    return isKnown?.(word) ? { source: 'labelled', zipf: Math.max(zipf, LEAST_ZIPF_OF_LABELLED_WORD) } : undefined;
  };
}

async function witnessesInFile(path: string, language: Language, warn: Warn): Promise<WitnessFinder> {
  const plain = (word: string): string => foldAccents(word, language.variants ?? {});
  const counts = new Map<string, number>();
  let total = 0;
  for (const [written, count] of await readWordCounts(path, { flag: '--everyday', warn, limits: DICTIONARY_LIMITS })) {
    const word = plain(normalize(written, language));
    counts.set(word, (counts.get(word) ?? 0) + count);
    total += count;
  }
  return (word) => {
    const count = counts.get(plain(word));
    return count === undefined ? undefined : { source: 'file', zipf: Math.log10((count * 1e9) / total) };
  };
}

export async function readEveryday({ everyday, language }: Settings, warn: Warn): Promise<WitnessFinder | undefined> {
  if (everyday === 'none') return undefined;
  return everyday === 'bundled' ? bundledWitnesses(language) : witnessesInFile(everyday, language, warn);
}
