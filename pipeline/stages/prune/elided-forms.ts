import { containing } from '../../graph/patterns.ts';
import { WordGraph } from '../../graph/word-graph.ts';
import type { Language } from '../../language/languages.ts';
import { isWord } from '../../language/word.ts';

/**
 * Dictionaries and glossaries happen to list a few elisions and possessives, such as `s'appeler` and `abuse's`. A game
 * asks for the bare word of all the others, so these are no answers either, unless the corpus or the user adds them.
 */
export function elidedForms(graphs: string[], added: string[], { clitics }: Language): string[] {
  if (!clitics) return [];
  const wanted = new Set(added);
  return graphs
    .filter((text) => text.includes("'"))
    .flatMap((text) => new WordGraph(text).matching(containing("'")))
    .filter((word) => clitics.test(word) && isWord(word.replace(clitics, '')) && !wanted.has(word));
}
