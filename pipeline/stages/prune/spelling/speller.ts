import { readWordFile } from '../../../io/word-file.ts';
import type { Language } from '../../../language/languages.ts';
import { capitalize, normalize, tidy } from '../../../language/word.ts';
import { findNames, type Names } from '../filters/names-in-dictionaries.ts';
import { AffixFile } from '../hunspell/affix-file.ts';
import { type HunspellFiles, Inflector } from '../hunspell/affixes.ts';
import { type Dictionary, readHunspell, readInstalled } from './dictionary.ts';

/** Some list has the word as a name too, so its count decides: `brown`, `mayflower`. */
export type Doubt = 'maybe-a-name' | 'likely-a-name';
export type Spelling = 'word' | Doubt | 'also-a-name' | 'name' | 'not-in-dictionary';

const SHORTEST_SURE_COMPOUND = 8;

function filesOf(language: Language, dictionary: Dictionary): HunspellFiles[] {
  return dictionary.kind === 'installed'
    ? (language.dictionaries ?? []).map(readInstalled)
    : [readHunspell(dictionary.path)];
}

export function inflectorsOf(language: Language, dictionary: Dictionary): Inflector[] {
  return filesOf(language, dictionary).map((files) => new Inflector(files, new AffixFile(files, language)));
}

/** A plain file of words as a dictionary, in lower case. */
export async function readWordList(path: string, language: Language): Promise<Record<'words' | 'names', Set<string>>> {
  // `chooseDictionary` has given any warning.
  const entries = (await readWordFile(path, '--dictionary', language, () => {})).map((entry) => tidy(entry, language));
  const lower = (word: string): string => normalize(word, language);
  // A list that is all in capitals, as for Scrabble, says nothing about names.
  const marksNames = !language.capitalizesNouns && entries.some((entry) => entry === lower(entry) && /\D/.test(entry));
  const isName = (entry: string): boolean => marksNames && entry !== lower(entry);
  return {
    words: new Set(entries.filter((entry) => !isName(entry)).map(lower)),
    names: new Set(entries.filter(isName).map(lower)),
  };
}

/** A language's dictionaries, asked about words in lower case. */
export class Speller {
  private constructor(
    private readonly language: Language,
    private readonly accepts: (word: string) => boolean,
    private readonly names: Names,
  ) {}

  static async load(language: Language, dictionary: Dictionary): Promise<Speller> {
    if (dictionary.kind === 'words') {
      const { words, names } = await readWordList(dictionary.path, language);
      return new Speller(language, (word) => words.has(word), {
        listed: names,
        lookalikes: new Set(),
        foreign: new Set(),
        famous: new Set(),
      });
    }
    const files = filesOf(language, dictionary);
    const inflectors = files.map((pair) => new Inflector(pair));
    // Threads that only list a dictionary are spared the time that this takes to load.
    const { loadHunspell } = await import('../hunspell/hunspell.ts');
    return new Speller(
      language,
      await loadHunspell(files),
      findNames(language, inflectors, dictionary.kind === 'installed'),
    );
  }

  /**
   * `isListed` says that the word graph has the word, which it may owe to a rule that Hunspell does not know.
   * `needsJoining` says that it is at best a compound.
   */
  check(word: string, isListed = false, needsJoining = false): Spelling {
    const spelling = this.lookUp(word, isListed);
    if (spelling !== 'word' || !needsJoining || this.language.capitalizesNouns) return spelling;
    // Many a name falls into short words by chance: in Danish, `burton` is `bur` and `ton`.
    return isListed && word.length >= SHORTEST_SURE_COMPOUND && this.accepts(word) ? 'word' : 'maybe-a-name';
  }

  /** For a word that the dictionaries are known to refuse. */
  refuse(word: string): Spelling {
    return this.names.listed.has(word) ? 'name' : 'not-in-dictionary';
  }

  private lookUp(word: string, isListed: boolean): Spelling {
    const { accepts, names } = this;
    const mayBeName = (): boolean => names.listed.has(word) || names.foreign.has(word) || names.lookalikes.has(word);
    if (isListed && !mayBeName()) return 'word';
    if (!accepts(word)) {
      if (names.listed.has(word)) return 'name';
      const isNoun = this.language.capitalizesNouns && accepts(capitalize(word));
      // `anita` has the shape of a diminutive. It stays an answer, but is not shown.
      if (!isNoun) return isListed ? 'also-a-name' : 'not-in-dictionary';
    }
    if (names.lookalikes.has(word)) return 'also-a-name';
    if (names.famous.has(word)) return 'likely-a-name';
    return mayBeName() ? 'maybe-a-name' : 'word';
  }
}
