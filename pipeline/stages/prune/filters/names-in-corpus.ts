import type { Settings } from '../../../options/settings.ts';
import type { CountDetails } from '../../../store/database/steps.ts';
import { showsCase } from '../../case.ts';
import type { Doubt, Spelling } from '../../dictionary/speller.ts';

/** Even `Furthermore` is in lower case more often than this. */
const LOWERCASE_SHARE_OF_NAME = 0.05;
/** A word that is seen only a few times may always have begun a sentence. Overruling a dictionary takes more. */
const OCCURRENCES_TO_JUDGE_CASE = { withDictionary: 10, without: 2 };
/** Per occurrence (Zipf 4 and 5). A rarer word that is also a name, like `mayflower`, may owe its count to the name. */
const RATE_OF_EVERYDAY_WORD: Record<Doubt, number> = { 'maybe-a-name': 1e-5, 'likely-a-name': 1e-4 };

/** A blend's counts are rates, so it says apart how often a word was really seen where case shows. */
type NameRule = (
  spelling: Spelling,
  count: number,
  lowercaseCount: number,
  seenWithCase?: number,
) => Exclude<Spelling, Doubt>;

/** Adds what the corpus says of a word to what the dictionary said. */
export function nameRule(settings: Settings, corpus: CountDetails, hasDictionary: boolean): NameRule {
  const weighsCase = (corpus.blended || showsCase(corpus)) && !settings.language.capitalizesNouns;
  const enough = hasDictionary ? OCCURRENCES_TO_JUDGE_CASE.withDictionary : OCCURRENCES_TO_JUDGE_CASE.without;

  return (spelling, count, lowercaseCount, seenWithCase = count) => {
    if (spelling === 'not-in-dictionary') return spelling;
    if (settings.keepNames) return 'word';
    if (spelling === 'name') return spelling;
    if (weighsCase && seenWithCase >= enough) {
      if (lowercaseCount < count * LOWERCASE_SHARE_OF_NAME) return 'name';
      if (lowercaseCount > count / 2) return 'word';
    }
    if (spelling === 'word' || spelling === 'also-a-name') return spelling;
    return count < corpus.occurrences * RATE_OF_EVERYDAY_WORD[spelling] ? 'also-a-name' : 'word';
  };
}
