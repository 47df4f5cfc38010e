/** The verdict on a word, given that of the other rules and what a glossary says of it. */
import { foldAccents } from '../../../language/accents.ts';
import { normalize } from '../../../language/word.ts';
import { isCurrent, type WordReading } from '../../../model/glossary.ts';
import { labelledNameTest, readFilmNames, readGivenNames } from '../../../model/name-lists.ts';
import { withEndings } from '../../../model/offensive-entries.ts';
import type { Settings } from '../../../options/settings.ts';
import type { ExaminedWord } from '../../../store/database/glossary-tables.ts';
import type { CountDetails } from '../../../store/database/steps.ts';
import { nameRule } from '../filters/names-in-corpus.ts';

/** A smaller corpus may lack the plural of any word. */
const WORDS_TO_EXPECT_PLURALS = 10_000;

export function verdictRule(
  settings: Settings,
  corpus: CountDetails,
  hasDictionary: boolean,
  countOf: (word: string) => number,
): (examined: ExaminedWord, readings: WordReading[]) => string {
  const { language, keepNames } = settings;
  const weighNames = nameRule(settings, corpus, hasDictionary);
  const people = new Set(corpus.words >= WORDS_TO_EXPECT_PLURALS ? [...readGivenNames(), ...readFilmNames()] : []);
  // A glossary has some sense for `alvin` and `suède`, but these words are listed because nobody means it.
  const isLabelled = labelledNameTest(language);
  // A `guillaume` is a carpenter's plane, but no film speaks of `guillaumes`, as many do of `pierres`.
  const isPerson = (word: string): boolean =>
    (people.has(word) || people.has(foldAccents(word, language.accentFolding ?? {}))) &&
    !withEndings([word], language.plurals ?? []).some((form) => form !== word && countOf(form) > 0);

  return ({ word, verdict, count, lowercaseCount }, readings) => {
    const { usage, lemma, pos } = readings[0]!;
    if (usage === 'name') return verdict === 'word' && !keepNames ? 'also-a-name' : verdict;
    // Without a dictionary every word of the corpus passes, `teh` too.
    const isWrong = readings.every((reading) => reading.usage === 'wrong');
    if (isWrong && !hasDictionary && verdict !== 'name') return 'wrong-in-glossary';
    // A rare sense does not explain a common word, and the capital of `Français` still marks a name.
    const hasCapital = !language.capitalizesNouns && lemma !== normalize(lemma, language);
    if (!isCurrent(usage) || usage === 'rare' || hasCapital) return verdict;
    if (readings.every(({ isOldForm }) => isOldForm)) return verdict;

    // Any name may happen to be the form of some verb: `maria`, `donna`.
    const isHeadword = normalize(lemma, language) === word;
    if ((!isHeadword && pos === 'verb') || isLabelled?.(word) || isPerson(word)) return verdict;

    const isNameToo = readings.some((reading) => reading.usage === 'name');
    if (verdict === 'not-in-dictionary') return weighNames(isNameToo ? 'also-a-name' : 'word', count, lowercaseCount);
    // A doubt gives way more easily than a capital in the dictionary, or throughout the corpus.
    const isOrdinary = verdict === 'name' ? isHeadword && !isNameToo : isHeadword || !isNameToo;
    return usage === 'everyday' && isOrdinary ? 'word' : verdict;
  };
}
