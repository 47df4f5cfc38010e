/** The evidence for names that does not come from the corpus. */
import type { Language } from '../../language/languages.ts';
import { normalize } from '../../language/word.ts';
import type { Doubt } from '../../model/dictionary.ts';
import { labelledNameTest, readFilmNames, readGivenNames } from '../../model/name-lists.ts';
import { readInstalled } from './files.ts';
import { type Entry, Inflector, isCapitalized } from './hunspell/affixes.ts';

/** All in lower case. */
export interface Names {
  /** Forms that the dictionary has as names. Some are ordinary words too. */
  listed: string[];
  /** Names that may be among the dictionary's words. A language with a list of its own has none to guess. */
  doubts: [word: string, Doubt][];
}

/** Africa, the Americas, Asia, Europe and Oceania. */
const CONTINENTS = ['002', '019', '142', '150', '009'];

function regionNames(language: Language): string[] {
  const regions = new Intl.DisplayNames([language.code], { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const countries = letters.flatMap((first) => letters.map((second) => first + second));
  const names = [...countries, ...CONTINENTS].flatMap((region) => regions.of(region) ?? []);
  return names.map((name) => normalize(name, language));
}

/** The words that the English dictionary has only with a capital. Films and books bring them into any corpus. */
function englishNames(): string[] {
  const words = new Set(Array.from(new Inflector(readInstalled('dictionary-en')).entries(), (entry) => entry.headword));
  return [...words].map((word) => word.toLowerCase()).filter((word) => !words.has(word));
}

/**
 * The German dictionary gives each common noun a lower-case twin for the end of compounds, and most a
 * flag for their plural or for the start of compounds, or a twin with a linking `s`. Names seldom have these.
 */
function capitalizedNameTest(inflector: Inflector, language: Language, nameFlags: string): (entry: Entry) => boolean {
  const headwords = new Set(Array.from(inflector.entries(), ({ headword }) => headword));
  const knownNames = new Set([...regionNames(language), ...readGivenNames(), ...englishNames()]);
  return ({ headword, flags }) => {
    const lower = headword.toLowerCase();
    const isBare = flags.every((flag) => nameFlags.includes(flag));
    return !headwords.has(lower) || (isBare && knownNames.has(lower) && !headwords.has(`${lower}s`));
  };
}

export function listedNames(language: Language, inflectors: readonly Inflector[], isInstalled: boolean): string[] {
  const { capitalizesNouns, nameFlags } = language;
  const names = new Set<string>();
  const nouns = new Set<string>();
  for (const inflector of inflectors) {
    const isName =
      capitalizesNouns && isInstalled && nameFlags
        ? capitalizedNameTest(inflector, language, nameFlags)
        : (): boolean => !capitalizesNouns;
    for (const entry of inflector.entriesWhere(isCapitalized)) {
      const forms = isName(entry) ? names : nouns;
      for (const form of inflector.formsOf(entry)) forms.add(normalize(form, language));
    }
  }
  return [...names].filter((name) => !nouns.has(name));
}

export function findNames(language: Language, inflectors: readonly Inflector[], isInstalled: boolean): Names {
  const listed = listedNames(language, inflectors, isInstalled);
  if (labelledNameTest(language)) return { listed, doubts: [] };

  const english = englishNames();
  const witnessed = new Set([...listed, ...english]);
  // Lists of given names hold many an ordinary word, so a second witness has to agree.
  const given = readGivenNames().filter((name) => witnessed.has(name));
  const doubted = (names: string[], doubt: Doubt): Names['doubts'] => names.map((name) => [name, doubt]);
  const likely = doubted([...regionNames(language), ...given, ...readFilmNames()], 'likely-a-name');
  return { listed, doubts: [...doubted(english, 'maybe-a-name'), ...likely] };
}
