/** Fills a dictionary's holes from a word list that has no accents. A corpus or an ending shows where they go. */
import type { GraphBuilder, Node } from '../../../graph/graph-builder.ts';
import { WordGraph } from '../../../graph/word-graph.ts';
import { readPackageJson } from '../../../io/files.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';

/** A shorter word that a dictionary lacks is more often a name or a scrap than the rare word that the list means. */
const SHORTEST = 5;

/** The list's words that `known` lacks, whatever accents they may have. */
export function missingWords(builder: GraphBuilder, known: Node, list: string, language: Language): string[] {
  const folded = new WordGraph(builder.toText(builder.respelt(known, language.accentFolding ?? {})));
  return readPackageJson<string[]>(list, 'index.json').filter((plain) => !folded.has(plain));
}

/** Those of the missing words whose accents can be told. `seen` is commonest first. */
export function accentedWords(
  language: Language,
  missing: string[],
  known: WordGraph,
  seen: readonly string[],
): string[] {
  const { accentFolding = {}, starter, accentClues } = language;
  const spellings = new Map<string, string>();
  const offer = (word: string): void => {
    const plain = foldAccents(word, accentFolding);
    if (!spellings.has(plain)) spellings.set(plain, word);
  };
  // The starter speaks for the words that a small corpus lacks.
  for (const word of [...seen, ...(starter ? readPackageJson<string[]>(starter, 'src/commonWords.json') : [])]) {
    if (word.length >= SHORTEST && !known.has(word)) offer(word);
  }

  const byEnding = accenter(language);
  const plurals = (accentClues?.plurals ?? []).map(([pattern, to]) => [new RegExp(pattern, 'u'), to] as const);
  const words: string[] = [];
  for (const plain of missing) {
    const word = spellings.get(plain) ?? byEnding(plain);
    if (!word) continue;
    words.push(word);
    // Its plural comes later in the list.
    const plural = plurals.find(([pattern]) => pattern.test(word));
    if (plural) offer(word.replace(...plural));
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
