/** Fills a dictionary's holes from a word list that has no accents. A corpus or an ending shows where they go. */

import { GraphBuilder } from '../../../graph/graph-builder.ts';
import { WordGraph } from '../../../graph/word-graph.ts';
import { readPackageJson } from '../../../io/files.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import type { CommonestWords } from '../../../model/dictionary.ts';
import type { Settings } from '../../../options/settings.ts';
import { type CachePlace, cached } from '../cache.ts';
import { shapeTest, withLastParts } from './shapes.ts';

/** A shorter word that a dictionary lacks is more often a name or a scrap than the rare word that the list means. */
const SHORTEST = 5;

/** The list's words that the graph lacks, whatever accents they may have, one on each line. */
export function findHoles(graph: string, list: string, { accentFolding = {} }: Language): string {
  const { alphabet, firstEdge, isWordEnd, letters, targets, root } = new WordGraph(graph);
  const folded = alphabet.map((letter) => foldAccents(letter, accentFolding));

  // A search by pattern would take four times as long over the list's 600,000 words.
  function isKnown(word: string, node: number, at: number): boolean {
    if (at === word.length) return isWordEnd[node] === 1;
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const letter = folded[letters[edge]!]!;
      if (word.startsWith(letter, at) && isKnown(word, targets[edge]!, at + letter.length)) return true;
    }
    return false;
  }
  const words = readPackageJson<string[]>(list, 'index.json');
  return words.filter((word) => !isKnown(word, root, 0)).join('\n');
}

/** Gives the graph with those of its holes whose accents can be told. */
export function fillHoles(
  graph: string,
  holes: string,
  commonest: CommonestWords,
  settings: Settings,
  cache: CachePlace,
): Promise<string> {
  const { language } = settings;
  const missing = holes.split('\n');
  const spellings = spellingsSeen(language, new Set(missing), commonest);
  // Only a large corpus has a spelling to add to the starter's, so most builds share one entry.
  return cached(cache, 'accented', [graph, [...spellings.values()].sort()], () => {
    const builder = new GraphBuilder();
    const accented = accentedWords(language, missing, spellings).filter(shapeTest(language, settings));
    const added = withLastParts(builder, builder.words(accented), language);
    return builder.toText(builder.union(builder.load(new WordGraph(graph)), added));
  });
}

/** The commonest spelling of each missing word in the corpus, by its plain form. */
function spellingsSeen(
  { accentFolding = {}, starter }: Language,
  missing: ReadonlySet<string>,
  commonest: CommonestWords,
): Map<string, string> {
  const isMissing = (word: string): boolean => word.length >= SHORTEST && missing.has(foldAccents(word, accentFolding));
  // The starter speaks for the words that a small corpus lacks.
  const ofStarter = starter ? readPackageJson<string[]>(starter, 'src/commonWords.json').filter(isMissing) : [];
  const rarestFirst = [...commonest(isMissing), ...ofStarter].reverse();
  return new Map(rarestFirst.map((word) => [foldAccents(word, accentFolding), word]));
}

/** Those of the missing words whose accents can be told. */
function accentedWords(language: Language, missing: readonly string[], seen: ReadonlyMap<string, string>): string[] {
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
