/** The evidence for names that does not come from the corpus. */
import type { Language } from '../../../language/languages.ts';
import { baseCode } from '../../../language/lookup.ts';
import { normalize } from '../../../language/word.ts';
import { type Entry, Inflector } from '../hunspell/affixes.ts';
import { readInstalled } from '../spelling/dictionary.ts';
import { namePoints, POINTS_OF_NAME, POINTS_OF_SUSPECT, readFilmNames, readGivenNames } from './name-lists.ts';

type WordTest = Pick<ReadonlySet<string>, 'has'>;

export interface Names {
  /** Forms that the dictionary has as names, in lower case. Some are ordinary words too. */
  listed: Set<string>;
  /** Given names, countries and the like. Such a word is a valid answer, but reads as a name: `harry`, `china`. */
  lookalikes: WordTest;
  /** Names in English or in other languages' lists, which films and books bring into any corpus. */
  foreign: WordTest;
  /** Those that films bring most often, where no list of common words can speak for them: `bobby`, `green`. */
  famous: WordTest;
}

const isCapitalized = ({ headword }: Entry): boolean => headword !== headword.toLowerCase();

/** Africa, the Americas, Asia, Europe and Oceania. */
const CONTINENTS = ['002', '019', '142', '150', '009'];

function regionNames(locale: string): string[] {
  const regions = new Intl.DisplayNames([locale], { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const countries = letters.flatMap((first) => letters.map((second) => first + second));
  return [...countries, ...CONTINENTS].flatMap((region) => regions.of(region) ?? []);
}

/** Its names are the words that it has only with a capital. They are spelt alike across languages, and nouns are not. */
function readEnglish(): Record<'names' | 'words', Set<string>> {
  const words = new Set(Array.from(new Inflector(readInstalled('dictionary-en')).entries(), (entry) => entry.headword));
  const names = [...words].map((word) => word.toLowerCase()).filter((word) => !words.has(word));
  return { names: new Set(names), words };
}

/**
 * The German dictionary gives each common noun a lower-case twin for the end of compounds, and most a
 * flag for their plural or for the start of compounds, or a twin with a linking `s`. Names seldom have these.
 */
function capitalizedNameTest(
  inflector: Inflector,
  nameFlags: string,
  suspects: Set<string>,
): (entry: Entry) => boolean {
  const headwords = new Set(Array.from(inflector.entries(), ({ headword }) => headword));
  return ({ headword, flags }) => {
    const lower = headword.toLowerCase();
    const isBare = flags.every((flag) => nameFlags.includes(flag));
    return !headwords.has(lower) || (isBare && suspects.has(lower) && !headwords.has(`${lower}s`));
  };
}

export function findNames(language: Language, inflectors: readonly Inflector[], isInstalled: boolean): Names {
  const { code, capitalizesNouns, nameFlags } = language;
  const lower = (word: string): string => normalize(word, language);
  const regions = regionNames(code).map(lower);
  const givenNames = readGivenNames();
  const english = baseCode(code) === 'en' ? undefined : readEnglish();
  const foreign = english?.names ?? new Set<string>();
  const listed = new Set<string>();
  const nouns = new Set<string>();

  for (const inflector of inflectors) {
    const isName = !capitalizesNouns
      ? (): boolean => true
      : isInstalled && nameFlags
        ? capitalizedNameTest(inflector, nameFlags, new Set([...regions, ...givenNames, ...foreign]))
        : (): boolean => false;
    for (const entry of inflector.entries()) {
      if (!isCapitalized(entry)) continue;
      const forms = isName(entry) ? listed : nouns;
      for (const form of inflector.formsOf(entry)) forms.add(lower(form));
    }
  }
  for (const noun of nouns) listed.delete(noun);

  // Lists of given names hold many an ordinary word, so a second witness has to agree.
  const witnessed = new Set([...regions, ...givenNames.filter((name) => listed.has(name) || foreign.has(name))]);
  // Its lists take a fifth of a second to read, and not every caller asks.
  let points: ((word: string) => number) | undefined;
  const pointsOf = (word: string): number => {
    // The English dictionaries mark their names, and English words are heard everywhere.
    points ??= english ? namePoints(language, givenNames, english) : (): number => 0;
    return points(word);
  };
  let famous: Set<string> | undefined;
  const isFamous = (word: string): boolean => {
    famous ??= language.starter ? new Set() : readFilmNames();
    return famous.has(word);
  };
  return {
    listed,
    famous: { has: isFamous },
    lookalikes: { has: (word) => witnessed.has(word) || pointsOf(word) >= POINTS_OF_NAME },
    foreign: { has: (word) => foreign.has(word) || isFamous(word) || pointsOf(word) >= POINTS_OF_SUSPECT },
  };
}
