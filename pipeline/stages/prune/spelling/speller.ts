import { readFileSync } from 'node:fs';
import { packageFile } from '../../../io/files.ts';
import { readWordFile } from '../../../io/word-file.ts';
import type { Language } from '../../../language/languages.ts';
import { capitalize, normalize, tidy } from '../../../language/word.ts';
import { type HunspellFiles, Inflector } from './affixes.ts';
import { type Dictionary, readHunspell, readInstalled } from './dictionary.ts';
import { loadHunspell } from './hunspell.ts';
import { findNames, type Names } from './names.ts';

/** `maybe-a-name` is a word that some dictionary has as a name too: `brown`, `mayflower`. */
export type Spelling = 'word' | 'maybe-a-name' | 'also-a-name' | 'name' | 'not-in-dictionary';

/** Past this, a dictionary's unseen words are listed without their inflections, to keep words.json loadable. */
const MAX_FORMS = 1_000_000;

/** A language's dictionaries, asked about words in lower case. */
export class Speller {
  private constructor(
    private readonly language: Language,
    private readonly accepts: (word: string) => boolean,
    private readonly inflectors: readonly Inflector[],
    private readonly names: Names,
    private readonly plainWords: () => Iterable<string>,
  ) {}

  static async load(language: Language, dictionary: Dictionary): Promise<Speller> {
    if (dictionary.kind === 'words') return Speller.fromWordFile(language, dictionary.path);
    const isInstalled = dictionary.kind === 'installed';
    const files: HunspellFiles[] = isInstalled
      ? (language.dictionaries ?? []).map(readInstalled)
      : [readHunspell(dictionary.path)];
    const inflectors = files.map((pair) => new Inflector(pair));
    const { answerList } = language;
    const plainWords = (): string[] =>
      isInstalled && answerList ? readFileSync(packageFile(answerList, 'words.txt'), 'utf8').split('\n') : [];
    const names = findNames(language, inflectors, isInstalled);
    return new Speller(language, await loadHunspell(files), inflectors, names, plainWords);
  }

  private static async fromWordFile(language: Language, path: string): Promise<Speller> {
    const entries = (await readWordFile(path, '--dictionary', language)).map((entry) => tidy(entry, language));
    const lower = (word: string): string => normalize(word, language);
    // A list that is all in capitals, as for Scrabble, says nothing about names.
    const marksNames =
      !language.capitalizesNouns && entries.some((entry) => entry === lower(entry) && /\D/.test(entry));
    const isName = (entry: string): boolean => marksNames && entry !== lower(entry);
    const words = new Set(entries.filter((entry) => !isName(entry)).map(lower));
    const listed = new Set(entries.filter(isName).map(lower));
    const names: Names = { listed, lookalikes: new Set(), foreign: new Set() };
    const accepts = (word: string): boolean => words.has(word);
    return new Speller(language, accepts, [], names, () => words);
  }

  check(word: string): Spelling {
    const { accepts, names } = this;
    if (!accepts(word)) {
      if (names.listed.has(word)) return 'name';
      if (!this.language.capitalizesNouns || !accepts(capitalize(word))) return 'not-in-dictionary';
    }
    if (names.lookalikes.has(word)) return 'also-a-name';
    return names.listed.has(word) || names.foreign.has(word) ? 'maybe-a-name' : 'word';
  }

  /** Every word that the dictionaries describe, but for names. `seen` holds the corpus's words. */
  lexicon(seen: ReadonlySet<string>): string[] {
    const inflected = this.inflectors.flatMap(
      (inflector) =>
        this.formsIn(inflector, () => true, MAX_FORMS) ??
        this.formsIn(inflector, (form) => seen.has(form), Infinity) ??
        [],
    );
    return inflected.concat([...this.plainWords()]);
  }

  /** Nothing, if there are more than `limit`. An entry with no wanted form gives only its first. */
  private formsIn(inflector: Inflector, isWanted: (form: string) => boolean, limit: number): string[] | undefined {
    const { capitalizesNouns, encliticForms } = this.language;
    const found: string[] = [];
    const forbidden = new Set<string>();
    for (const entry of inflector.entries()) {
      if (inflector.isForbidden(entry)) forbidden.add(entry.headword);
      const isLowerCase = entry.headword === entry.headword.toLowerCase();
      if (!isLowerCase && !capitalizesNouns) continue;
      let forms = inflector.formsOf(entry);
      if (encliticForms) forms = forms.filter((form) => form === entry.headword || !encliticForms.test(form));
      if (!forms.some(isWanted)) forms = forms.slice(0, 1);
      for (const form of forms) found.push(form);
      if (found.length > limit) return undefined;
    }
    const allowed = found.filter((form) => !forbidden.has(form));
    if (!capitalizesNouns) return allowed;
    return allowed.flatMap((form) => {
      const lower = normalize(form, this.language);
      return lower !== form && this.names.listed.has(lower) ? [] : lower;
    });
  }
}
