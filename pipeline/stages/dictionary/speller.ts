import { spellingsOf } from '../../graph/patterns.ts';
import type { WordGraph } from '../../graph/word-graph.ts';
import type { Language } from '../../language/languages.ts';
import { capitalize, isJoined } from '../../language/word.ts';
import type { Doubt, Opinion } from '../../model/dictionary.ts';
import { labelledNameTest } from '../../model/name-lists.ts';
import { type CachePlace, cached } from './cache.ts';
import { type DictionarySource, readHunspell, readInstalled } from './files.ts';
import { AffixFile } from './hunspell/affix-file.ts';
import { type HunspellFiles, Inflector } from './hunspell/affixes.ts';
import { findNames, type Names } from './names.ts';
import { readWordList } from './word-list.ts';

const SHORTEST_SURE_COMPOUND = 8;

function filesOf(language: Language, dictionary: DictionarySource): HunspellFiles[] {
  return dictionary.kind === 'installed'
    ? (language.dictionaries ?? []).map(readInstalled)
    : [readHunspell(dictionary.path)];
}

export function inflectorsOf(language: Language, dictionary: DictionarySource): Inflector[] {
  return filesOf(language, dictionary).map((files) => new Inflector(files, new AffixFile(files, language)));
}

/** A language's dictionaries, asked about words in lower case. */
export class Speller {
  private readonly listed: ReadonlySet<string>;
  private readonly doubts: ReadonlyMap<string, Doubt>;

  private constructor(
    private readonly language: Language,
    private readonly accepts: (word: string) => boolean,
    { listed, doubts }: Names,
    private readonly isLabelled?: (word: string) => boolean,
  ) {
    this.listed = new Set(listed);
    this.doubts = new Map(doubts);
  }

  static async load(language: Language, dictionary: DictionarySource, cache?: CachePlace): Promise<Speller> {
    if (dictionary.kind === 'words') {
      const { words, names } = await readWordList(dictionary.path, language);
      return new Speller(language, (word) => words.has(word), { listed: [...names], doubts: [] });
    }
    const find = (): Names => findNames(language, inflectorsOf(language, dictionary), dictionary.kind === 'installed');
    // Threads that only list a dictionary are spared the time that this takes to load.
    const { loadHunspell } = await import('./hunspell/hunspell.ts');
    const names = cache ? await cached(cache, 'names', null, find) : find();
    return new Speller(language, await loadHunspell(filesOf(language, dictionary)), names, labelledNameTest(language));
  }

  /** `graph` has the dictionaries' words. See `DictionaryGraphs` for `isComplete`. */
  opinionOn(word: string, graph: WordGraph, isComplete: boolean): Opinion {
    const { language } = this;
    const isInGraph = graph.has(word, language.compounds?.maxParts) || spellingsOf(word, graph, language).length > 0;
    // Most of a large corpus is junk, and Hunspell is slowest when it has to refuse.
    if (!isInGraph && isComplete && !isJoined(word)) return this.listed.has(word) ? 'name' : 'not-in-dictionary';
    return this.check(word, isInGraph, language.compounds !== undefined && !graph.has(word));
  }

  /**
   * `isListed` says that the word graph has the word, which it may owe to a rule that Hunspell does not know.
   * `needsJoining` says that it is at best a compound.
   */
  check(word: string, isListed = false, needsJoining = false): Opinion {
    const opinion = this.lookUp(word, isListed);
    if (opinion !== 'word' || !needsJoining || !this.mayJoinByChance(word)) return opinion;
    const isSure = isListed && word.length >= SHORTEST_SURE_COMPOUND && !this.listed.has(word);
    return isSure && this.accepts(word) ? 'word' : 'maybe-a-name';
  }

  needsCapital(word: string): boolean {
    return !this.accepts(word) && this.accepts(capitalize(word));
  }

  /**
   * Many a name falls into short words by chance: in Danish, `burton` is `bur` and `ton`. A hyphen is no chance, and
   * nor is one of the few living prefixes: `superestrella`.
   */
  private mayJoinByChance(word: string): boolean {
    const { capitalizesNouns, compounds } = this.language;
    return !capitalizesNouns && !isJoined(word) && !compounds?.prefixes?.some((prefix) => word.startsWith(prefix));
  }

  private lookUp(word: string, isListed: boolean): Opinion {
    const { accepts, listed } = this;
    const doubt = this.isLabelled?.(word) ? 'also-a-name' : this.doubts.get(word);
    if (isListed && !doubt && !listed.has(word)) return 'word';
    if (!accepts(word)) {
      if (listed.has(word)) return 'name';
      const isNoun = this.language.capitalizesNouns && accepts(capitalize(word));
      // `anita` has the shape of a diminutive. It stays an answer, but is not shown.
      if (!isNoun) return isListed ? 'also-a-name' : 'not-in-dictionary';
    }
    // That the dictionary has the name too proves nothing: a Czech may be called `Koleno`, which is a knee.
    return doubt ?? 'word';
  }
}
