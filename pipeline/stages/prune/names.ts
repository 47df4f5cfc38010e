import type { Settings } from '../../settings.ts';
import type { WordTotals } from '../../store/steps.ts';
import type { Spelling } from './spelling/speller.ts';

/** Outside this range a corpus is all in one case, and its capitals say nothing about names. */
const LOWERCASE_SHARE_OF_CASED_CORPUS = { least: 0.3, most: 0.999 };
/** Even `Furthermore` is in lower case more often than this. */
const LOWERCASE_SHARE_OF_NAME = 0.05;
/** A word that is seen only a few times may always have begun a sentence. Overruling a dictionary takes more. */
const OCCURRENCES_TO_JUDGE_CASE = { withDictionary: 10, without: 2 };
/** Per occurrence (Zipf 4). A rarer word that is also a name, like `mayflower`, may owe its count to the name. */
const RATE_OF_EVERYDAY_WORD = 1e-5;

type NameRule = (spelling: Spelling, count: number, lowercaseCount: number) => Exclude<Spelling, 'maybe-a-name'>;

/** Adds what the corpus says of a word to what the dictionary said. */
export function nameRule(settings: Settings, corpus: WordTotals, hasDictionary: boolean): NameRule {
  const share = corpus.lowercaseOccurrences / corpus.occurrences;
  const { least, most } = LOWERCASE_SHARE_OF_CASED_CORPUS;
  const showsCase = share >= least && share <= most && !settings.language.capitalizesNouns;
  const enough = hasDictionary ? OCCURRENCES_TO_JUDGE_CASE.withDictionary : OCCURRENCES_TO_JUDGE_CASE.without;

  return (spelling, count, lowercaseCount) => {
    if (spelling === 'not-in-dictionary') return spelling;
    if (settings.keepNames) return 'word';
    if (spelling === 'name') return spelling;
    if (showsCase && count >= enough) {
      if (lowercaseCount < count * LOWERCASE_SHARE_OF_NAME) return 'name';
      if (lowercaseCount > count / 2) return 'word';
    }
    if (spelling !== 'maybe-a-name') return spelling;
    return count < corpus.occurrences * RATE_OF_EVERYDAY_WORD ? 'also-a-name' : 'word';
  };
}
