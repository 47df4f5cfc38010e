/** Fills a dictionary's holes from a word list that has no accents. A corpus or an ending shows where they go. */
import { readFileSync } from 'node:fs';
import type { WordGraph } from '../../../graph/word-graph.ts';
import { packageFile, readPackageJson } from '../../../io/files.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';

/** A shorter word that a dictionary lacks is more often a name or a scrap than the rare word that the list means. */
const SHORTEST = 5;

/** The list's words that `known` lacks, whatever accents they may have. */
export function missingWords(known: WordGraph, list: string, { accentFolding = {} }: Language): string[] {
  const { alphabet, firstEdge, isWordEnd, letters, targets } = known;
  const folded = alphabet.map((letter) => foldAccents(letter, accentFolding));
  const initials = Uint16Array.from(folded, (letter) => letter.charCodeAt(0));
  // It is a JSON array of plain words. Most are known, so they are looked up where they stand, and never become strings.
  const text = readFileSync(packageFile(list, 'index.json'), 'utf8');

  function isKnown(node: number, at: number, end: number): boolean {
    if (at === end) return isWordEnd[node] === 1;
    const initial = text.charCodeAt(at);
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      if (initials[letters[edge]!] !== initial) continue;
      const letter = folded[letters[edge]!]!;
      if (letter.length > 1 && !text.startsWith(letter, at)) continue;
      if (isKnown(targets[edge]!, at + letter.length, end)) return true;
    }
    return false;
  }

  const missing: string[] = [];
  for (let start = text.indexOf('"') + 1; start > 0; ) {
    const end = text.indexOf('"', start);
    if (!isKnown(known.root, start, end)) missing.push(text.slice(start, end));
    start = text.indexOf('"', end + 1) + 1;
  }
  return missing;
}

/** How a corpus spells the missing words, by their plain forms. `seen` is commonest first. */
export function spellingsSeen(
  { accentFolding = {}, starter }: Language,
  missing: readonly string[],
  known: WordGraph,
  seen: readonly string[],
): Map<string, string> {
  const unknown = new Map<string, string>();
  // The starter speaks for the words that a small corpus lacks.
  for (const word of seen.concat(starter ? readPackageJson<string[]>(starter, 'src/commonWords.json') : [])) {
    if (word.length < SHORTEST || known.has(word)) continue;
    const plain = foldAccents(word, accentFolding);
    if (!unknown.has(plain)) unknown.set(plain, word);
  }
  return new Map(missing.filter((plain) => unknown.has(plain)).map((plain) => [plain, unknown.get(plain)!]));
}

/** Those of the missing words whose accents can be told. */
export function accentedWords(
  language: Language,
  missing: readonly string[],
  seen: ReadonlyMap<string, string>,
): string[] {
  const { accentFolding = {}, accentClues } = language;
  const spellings = new Map(seen);
  const byEnding = accenter(language);
  const plurals = (accentClues?.plurals ?? []).map(([pattern, to]) => [new RegExp(pattern, 'u'), to] as const);
  const words: string[] = [];
  for (const plain of missing) {
    const word = spellings.get(plain) ?? byEnding(plain);
    if (!word) continue;
    words.push(word);
    // Its plural comes later in the list.
    const rule = plurals.find(([pattern]) => pattern.test(word));
    if (!rule) continue;
    const plural = word.replace(...rule);
    const plainPlural = foldAccents(plural, accentFolding);
    if (!spellings.has(plainPlural)) spellings.set(plainPlural, plural);
  }
  return words;
}

/** Returns a function that spells a word with its accent, if its ending leaves no doubt. */
function accenter({ sureEndings = [], accentClues }: Language): (plain: string) => string | undefined {
  const accented = new Map(sureEndings);
  const unsure = new RegExp(accentClues?.unsure ?? '(?!)', 'u');
  // Read backwards from the end, the pattern fails at once on most words.
  const endsSurely = new RegExp(`(?<=..(${[...accented.keys()].join('|') || '(?!)'}))`, 'y');
  return (plain) => {
    endsSurely.lastIndex = plain.length;
    const ending = endsSurely.exec(plain)?.[1];
    return ending && !unsure.test(plain) ? plain.slice(0, -ending.length) + accented.get(ending) : undefined;
  };
}
