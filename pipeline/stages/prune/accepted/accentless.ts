/** Fills a dictionary's holes from a word list that has no accents. A corpus or an ending shows where they go. */
import { foldingTo } from '../../../graph/patterns.ts';
import type { WordGraph } from '../../../graph/word-graph.ts';
import { readPackageJson } from '../../../io/files.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';

/** A shorter word that a dictionary lacks is more often a name or a scrap than the rare word that the list means. */
const SHORTEST = 5;
/** Whatever the ending, these may hide a mark: `lingüista`, `egoísmo`. */
const UNSURE = /gu[ei]|[aeou]i(?:s[mt]|bl|t|v)/;

/** The words that only the list has, with their accents. `seen` is commonest first. */
export function accentedWords(language: Language, list: string, listed: WordGraph, seen: Iterable<string>): string[] {
  const { accentFolding = {}, starter } = language;
  const spellings = new Map<string, string>();
  const offer = (word: string): void => {
    const plain = foldAccents(word, accentFolding);
    if (!spellings.has(plain)) spellings.set(plain, word);
  };
  // The starter speaks for the words that a small corpus lacks.
  for (const word of [...seen, ...(starter ? readPackageJson<string[]>(starter, 'src/commonWords.json') : [])]) {
    if (word.length >= SHORTEST && !listed.has(word)) offer(word);
  }

  const byEnding = accenter(language);
  const words: string[] = [];
  for (const plain of readPackageJson<string[]>(list, 'index.json')) {
    const word = spellings.get(plain) ?? byEnding(plain);
    if (!word || listed.has(word) || listed.matching(foldingTo(plain, accentFolding), { limit: 1 }).length > 0)
      continue;
    words.push(word);
    // Its plural comes later in the list. An added syllable takes the accent off the last one: `tifón`, `tifones`.
    offer(/[aeiou]$/.test(plain) ? `${word}s` : `${word.slice(0, -2)}${plain.slice(-2)}es`);
  }
  return words;
}

/** Returns a function that spells a word with its accent, if its ending leaves no doubt. */
function accenter({ sureEndings = [] }: Language): (plain: string) => string | undefined {
  const accented = new Map(sureEndings);
  // Read backwards from the end, the pattern fails at once on most words.
  const endsSurely = new RegExp(`(?<=..(${[...accented.keys()].join('|') || '(?!)'}))`, 'y');
  return (plain) => {
    endsSurely.lastIndex = plain.length;
    const ending = endsSurely.exec(plain)?.[1];
    return ending && !UNSURE.test(plain) ? plain.slice(0, -ending.length) + accented.get(ending) : undefined;
  };
}
