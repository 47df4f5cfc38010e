/** A plain file of words as a dictionary, such as a tile game's. */
import type { Warn } from '../../errors.ts';
import type { Language } from '../../language/languages.ts';
import { isWord, normalize, tidy } from '../../language/word.ts';
import { DICTIONARY_LIMITS } from '../../tables/read-tables.ts';
import { readEntries } from '../../tables/word-list.ts';

/** Its entries as they are written. Where most lines go on with a definition, only their first word is one. */
export async function readListEntries(path: string, language: Language, warn: Warn): Promise<string[]> {
  const entries = await readEntries(path, { flag: '--dictionary', warn, limits: DICTIONARY_LIMITS, mayDefine: true });
  return entries.map((entry) => tidy(entry, language)).filter(isWord);
}

/** In lower case. */
export async function readWordList(path: string, language: Language): Promise<Record<'words' | 'names', Set<string>>> {
  // `chooseDictionary` has given any warning.
  const entries = await readListEntries(path, language, () => {});
  const lower = (word: string): string => normalize(word, language);
  // A list that is all in capitals, as for Scrabble, says nothing about names.
  const marksNames = !language.capitalizesNouns && entries.some((entry) => entry === lower(entry));
  const isName = (entry: string): boolean => marksNames && entry !== lower(entry);
  return {
    words: new Set(entries.filter((entry) => !isName(entry)).map(lower)),
    names: new Set(entries.filter(isName).map(lower)),
  };
}
