/** Fills a dictionary's holes from a word list that has no accents. A corpus or an ending shows where they go. */
import { foldingTo } from '../../../games/patterns.ts';
import type { WordGraph } from '../../../games/word-graph.ts';
import { readPackageJson } from '../../../io/files.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';

/** A shorter word that a dictionary lacks is more often a name or a scrap than the rare word that the list means. */
const SHORTEST = 5;
/** Whatever the ending, these may hide a mark: `lingüista`, `egoísmo`. */
const UNSURE = /gu[ei]|[aeou]i(?:s[mt]|bl|t|v)/;

/** The words that only the list has, with their accents. `seen` is commonest first. */
export function accentedWords(language: Language, list: string, listed: WordGraph, seen: Iterable<string>): string[] {
  const { accentFolding = {}, starter, sureEndings = [] } = language;
  const isNew = (plain: string): boolean => listed.matching(foldingTo(plain, accentFolding), { limit: 1 }).length === 0;
  const spellings = new Map<string, string>();
  // The starter speaks for the words that a small corpus lacks.
  for (const word of [...seen, ...(starter ? readPackageJson<string[]>(starter, 'src/commonWords.json') : [])]) {
    if (word.length < SHORTEST || listed.has(word)) continue;
    const plain = foldAccents(word, accentFolding);
    if (!spellings.has(plain) && isNew(plain)) spellings.set(plain, word);
  }
  for (const [plain, word] of [...spellings]) {
    // The added syllable takes the written accent off the last one: `tifón`, `tifones`.
    const plural = /[aeiou]$/.test(plain) ? `${word}s` : `${word.slice(0, -2)}${plain.slice(-2)}es`;
    const key = foldAccents(plural, accentFolding);
    if (!spellings.has(key) && isNew(key)) spellings.set(key, plural);
  }

  const accented = new Map(sureEndings);
  // Read backwards from the end, the pattern fails at once on most words.
  const endsSurely = new RegExp(`(?<=..(${[...accented.keys()].join('|') || '(?!)'}))`, 'y');
  function byEnding(plain: string): string | undefined {
    endsSurely.lastIndex = plain.length;
    const ending = endsSurely.exec(plain)?.[1];
    if (!ending || UNSURE.test(plain)) return undefined;
    const word = plain.slice(0, -ending.length) + accented.get(ending);
    return !listed.has(word) && isNew(plain) ? word : undefined;
  }
  const words = readPackageJson<string[]>(list, 'index.json').map((plain) => spellings.get(plain) ?? byEnding(plain));
  return words.filter((word) => word !== undefined);
}
