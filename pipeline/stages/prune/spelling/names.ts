/** The evidence for names that does not come from the corpus. */
import { readPackageJson } from '../../../io/files.ts';
import { LANGUAGES, type Language } from '../../../language/languages.ts';
import { baseCode } from '../../../language/lookup.ts';
import { normalize } from '../../../language/word.ts';
import { type Entry, Inflector } from './affixes.ts';
import { readInstalled } from './dictionary.ts';

export interface Names {
  /** Forms that the dictionary has as names, in lower case. Some are ordinary words too. */
  listed: Set<string>;
  /** Given names and countries. Such a word is a valid answer, but reads as a name: `harry`, `china`. */
  lookalikes: Set<string>;
  /** Names in English, which films and books bring into any corpus. */
  foreign: Set<string>;
}

const isCapitalized = ({ headword }: Entry): boolean => headword !== headword.toLowerCase();

function countryNames(locale: string): string[] {
  const regions = new Intl.DisplayNames([locale], { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return letters.flatMap((first) => letters.flatMap((second) => regions.of(first + second) ?? []));
}

/** Given names travel, so every language uses them all. */
function readGivenNames(): Set<string> {
  const files = new Map(LANGUAGES.map(({ starter, givenNames = 'firstnames.json' }) => [starter, givenNames]));
  return new Set(
    [...files].flatMap(([starter, file]) => (starter ? readPackageJson<string[]>(starter, `src/${file}`) : [])),
  );
}

/** Words that English has only with a capital. Names are spelt alike across languages, and nouns are not. */
function englishNames(): Set<string> {
  const headwords = new Set(
    Array.from(new Inflector(readInstalled('dictionary-en')).entries(), (entry) => entry.headword),
  );
  return new Set([...headwords].filter((word) => !headwords.has(word.toLowerCase())).map((word) => word.toLowerCase()));
}

/**
 * The German dictionary gives each common noun a lower-case twin for the end of compounds, and most a
 * flag for their plural or for the start of compounds. Names seldom have these.
 */
function capitalizedNameTest(entries: Entry[], nameFlags: string, suspects: Set<string>): (entry: Entry) => boolean {
  const headwords = new Set(entries.map(({ headword }) => headword));
  return ({ headword, flags }) => {
    const lower = headword.toLowerCase();
    const isBare = flags.every((flag) => nameFlags.includes(flag));
    return !headwords.has(lower) || (isBare && suspects.has(lower));
  };
}

export function findNames(language: Language, inflectors: readonly Inflector[], isInstalled: boolean): Names {
  const { code, capitalizesNouns, nameFlags } = language;
  const lower = (word: string): string => normalize(word, language);
  const countries = new Set(countryNames(code).map(lower));
  const givenNames = readGivenNames();
  const foreign = baseCode(code) === 'en' ? new Set<string>() : englishNames();
  const listed = new Set<string>();
  const nouns = new Set<string>();

  for (const inflector of inflectors) {
    const entries = [...inflector.entries()];
    const isName = !capitalizesNouns
      ? (): boolean => true
      : isInstalled && nameFlags
        ? capitalizedNameTest(entries, nameFlags, new Set([...countries, ...givenNames, ...foreign]))
        : (): boolean => false;
    for (const entry of entries.filter(isCapitalized)) {
      const forms = isName(entry) ? listed : nouns;
      for (const form of inflector.formsOf(entry)) forms.add(lower(form));
    }
  }
  for (const noun of nouns) listed.delete(noun);

  // Lists of given names hold many an ordinary word, so a second witness has to agree.
  const lookalikes = [...givenNames].filter((name) => listed.has(name) || foreign.has(name));
  return { listed, lookalikes: new Set([...lookalikes, ...countries]), foreign };
}
