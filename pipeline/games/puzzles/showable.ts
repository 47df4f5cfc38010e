import type { Language } from '../../language/languages.ts';
import { offensiveTest } from '../../language/offensive.ts';
import { lengthOf } from '../../language/word.ts';

/** What decides which accepted words the puzzles list. One that is also a name is listed: `hope`, `cherry`, `said`. */
export interface Visibility {
  offensive: string[];
  /** Listed whatever else holds: the words of --allow, and the lone letters that are as common as `a`. */
  always: string[];
}

export function showableTest(language: Language, listing: Visibility): (word: string) => boolean {
  const isOffensive = offensiveTest(language, new Set(listing.offensive));
  const always = new Set(listing.always);
  return (word) => always.has(word) || (lengthOf(word) > 1 && !isOffensive(word));
}
