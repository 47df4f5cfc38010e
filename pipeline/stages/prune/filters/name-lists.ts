/** What zxcvbn-ts's lists of six languages say of a word: who is called so, and where it is heard. */
import { readPackageJson } from '../../../io/files.ts';
import { foldAccents } from '../../../language/accents.ts';
import { LANGUAGES, type Language } from '../../../language/languages.ts';

/** Further down, the English list holds half the dictionary. */
const COMMON_SURNAMES = 5000;
const POINTS = { givenName: 2, englishName: 2, surname: 1, heardAbroad: 1, englishWord: -3 };
export const POINTS_OF_SUSPECT = 4;
export const POINTS_OF_NAME = 5;
/** `pizza` is heard everywhere, so this witness alone must not convict. */
const MOST_POINTS_FROM_ABROAD = 2;
/** Enough of the endings of these six languages to find a plural, another gender or another tense. */
const ENDINGS = ['', ...'a e i o s n r as es os en er ed ly ing'.split(' ')];

export const NAME_PACKAGES = [...new Set(LANGUAGES.flatMap(({ starter }) => starter ?? []))];

function readList(starter: string, list: 'given' | 'surnames' | 'words'): string[] {
  const given = LANGUAGES.find((language) => language.starter === starter)?.givenNames ?? 'firstnames.json';
  // The French package has its two files of names the wrong way round.
  const surnames = given === 'firstnames.json' ? 'lastnames.json' : 'firstnames.json';
  return readPackageJson(starter, `src/${{ given, surnames, words: 'commonWords.json' }[list]}`);
}

/** Given names travel, so every language uses them all. */
export function readGivenNames(): string[] {
  return NAME_PACKAGES.flatMap((starter) => readList(starter, 'given'));
}

/** English names that the films of most of the six languages have, and so those of any other. */
export function readFilmNames(): Set<string> {
  const english = LANGUAGES.find(({ code }) => code === 'en')!.starter!;
  const names = [...readList(english, 'given'), ...readList(english, 'surnames').slice(0, COMMON_SURNAMES)];
  const heard = NAME_PACKAGES.map((starter) => new Set(readList(starter, 'words')));
  return new Set(names.filter((name) => heard.filter((words) => words.has(name)).length > heard.length / 2));
}

/**
 * Returns a function that gives a word points for each list that has it as a name, and for each other
 * language whose films have it. A loanword such as `brandy` is heard abroad too, and loses points.
 */
export function namePoints(
  language: Language,
  givenNames: readonly string[],
  english: Record<'names' | 'words', ReadonlySet<string>>,
): (word: string) => number {
  const { starter, accentFolding = {} } = language;
  if (!starter || !NAME_PACKAGES.includes(starter)) return () => 0;
  const points = new Map<string, number>();
  const award = (names: Iterable<string>, worth: number): void => {
    for (const name of names) points.set(name, (points.get(name) ?? 0) + worth);
  };
  award(givenNames, POINTS.givenName);
  award(english.names, POINTS.englishName);
  for (const source of NAME_PACKAGES) award(readList(source, 'surnames').slice(0, COMMON_SURNAMES), POINTS.surname);

  const abroad = new Map<string, number>();
  for (const other of NAME_PACKAGES.filter((name) => name !== starter)) {
    for (const word of readList(other, 'words')) {
      if (points.has(word)) abroad.set(word, (abroad.get(word) ?? 0) + POINTS.heardAbroad);
    }
  }

  const everyday = new Set(readList(starter, 'words'));
  const isEveryday = (word: string): boolean => everyday.has(word) && (points.get(word) ?? 0) < POINTS_OF_SUSPECT;
  return (word) => {
    // Registers of names leave out the accents: `agustin`.
    const plain = foldAccents(word, accentFolding);
    const listed = Math.max(points.get(word) ?? 0, points.get(plain) ?? 0);
    if (listed + MOST_POINTS_FROM_ABROAD < POINTS_OF_SUSPECT) return 0;
    // A word that people inflect is no mere name: `agnello` has `agnelli`, while nobody says `gaetani`.
    const stems = [word, plain, plain.replace(/[aeios]$/, '')];
    const forms = stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
    if (forms.some((form) => form !== word && form !== plain && isEveryday(form))) return 0;
    const asLoanword = english.words.has(plain) ? POINTS.englishWord : 0;
    return listed + asLoanword + Math.min(abroad.get(word) ?? 0, MOST_POINTS_FROM_ABROAD);
  };
}
