import type { Doubt, Opinion, Standing } from '../../../model/dictionary.ts';
import type { Settings } from '../../../options/settings.ts';
import type { CountDetails } from '../../../store/database/steps.ts';
import { showsCase } from '../../case.ts';

/** Even `Furthermore` is in lower case more often than this. */
const LOWERCASE_SHARE_OF_NAME = 0.05;
/** A word that is seen only a few times may always have begun a sentence. Overruling a dictionary takes more. */
const OCCURRENCES_TO_JUDGE_CASE = { withDictionary: 10, without: 2 };
/** Per occurrence (Zipf 4 and 5). A rarer word that is also a name, like `mayflower`, may owe its count to the name. */
const RATE_OF_EVERYDAY_WORD: Record<Doubt, number> = { 'maybe-a-name': 1e-5, 'likely-a-name': 1e-4 };

/** A blend's counts are rates, so it says apart how often a word was really seen where case shows. */
type NameRule = (opinion: Opinion, count: number, lowercaseCount: number, seenWithCase?: number) => Standing;

/** Adds what the corpus says of a word to what the dictionary said. */
export function nameRule(settings: Settings, corpus: CountDetails, hasDictionary: boolean): NameRule {
  const weighsCase = (corpus.blended || showsCase(corpus)) && !settings.language.capitalizesNouns;
  const enough = hasDictionary ? OCCURRENCES_TO_JUDGE_CASE.withDictionary : OCCURRENCES_TO_JUDGE_CASE.without;

  return (opinion, count, lowercaseCount, seenWithCase = count) => {
    if (opinion === 'not-in-dictionary') return opinion;
    if (settings.keepNames) return 'word';
    if (opinion === 'name') return opinion;
    if (weighsCase && seenWithCase >= enough) {
      if (lowercaseCount < count * LOWERCASE_SHARE_OF_NAME) return 'name';
      if (lowercaseCount > count / 2) return 'word';
    }
    if (opinion === 'word' || opinion === 'also-a-name') return opinion;
    return count < corpus.occurrences * RATE_OF_EVERYDAY_WORD[opinion] ? 'also-a-name' : 'word';
  };
}
