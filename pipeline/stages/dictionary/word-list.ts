/** A plain file of words as a dictionary, such as a tile game's. */
import type { Warn } from '../../errors.ts';
import { entriesOf, readTextFile } from '../../io/word-file.ts';
import type { Language } from '../../language/languages.ts';
import { isWord, normalize, tidy } from '../../language/word.ts';

const FIRST_WORD = /^[^\s:]+/;

/** Its entries as they are written. Where most lines go on with a definition, only their first word is one. */
export async function readListEntries(path: string, language: Language, warn: Warn): Promise<string[]> {
  const text = await readTextFile(path, '--dictionary', language, warn);
  const lines = text
    .split(/[\r\n]+/)
    .map(entriesOf)
    .filter((entries) => entries.length > 0);
  const defined = lines.filter((entries) => entries.some((entry) => entry.includes(' ')));
  // One long line is a list with a phrase in it, and no definition.
  const hasDefinitions = lines.length > 1 && defined.length > lines.length / 2;
  const entries = hasDefinitions ? lines.flatMap(([first = '']) => FIRST_WORD.exec(first)?.[0] ?? []) : lines.flat();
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
