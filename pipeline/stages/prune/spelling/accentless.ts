/** Fills a dictionary's holes from a word list that has no accents. A corpus shows where they go. */
import { foldingTo } from '../../../games/patterns.ts';
import type { WordGraph } from '../../../games/word-graph.ts';
import { readPackageJson } from '../../../io/files.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';

/** A shorter word that a dictionary lacks is more often a name or a scrap than the rare word that the list means. */
const SHORTEST = 5;

/** The commonest spelling of each word that only the list has, and its plural. `seen` is commonest first. */
export function accentedWords(language: Language, list: string, listed: WordGraph, seen: Iterable<string>): string[] {
  const { accentFolding = {}, starter } = language;
  const spellings = new Map<string, string>();
  // The starter speaks for the words that a small corpus lacks.
  for (const word of [...seen, ...(starter ? readPackageJson<string[]>(starter, 'src/commonWords.json') : [])]) {
    const plain = foldAccents(word, accentFolding);
    if (word.length < SHORTEST || spellings.has(plain) || listed.has(word)) continue;
    if (listed.matching(foldingTo(plain, accentFolding), { limit: 1 }).length === 0) spellings.set(plain, word);
  }
  const withPlurals = new Map(spellings);
  for (const [plain, word] of spellings) {
    // The added syllable takes the written accent off the last one: `tifón`, `tifones`.
    const plural = /[aeiou]$/.test(plain) ? `${word}s` : `${word.slice(0, -2)}${plain.slice(-2)}es`;
    const key = foldAccents(plural, accentFolding);
    const isNew = !spellings.has(key) && listed.matching(foldingTo(key, accentFolding), { limit: 1 }).length === 0;
    if (isNew) withPlurals.set(key, plural);
  }
  return readPackageJson<string[]>(list, 'index.json').flatMap((plain) => withPlurals.get(plain) ?? []);
}
