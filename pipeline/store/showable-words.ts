/** Which of a build's accepted words the puzzles and `find` may list. */
import { GraphBuilder } from '../graph/graph-builder.ts';
import { ANY_WORD, isMark, WordGraph } from '../graph/word-graph.ts';
import { offensiveTest } from '../language/offensive.ts';
import { lengthOf } from '../language/word.ts';
import type { CorpusDatabase } from './database/corpus-database.ts';

/** The words that a dictionary or the corpus has. An older database cannot tell them from those that a rule makes. */
export function attestedWords(corpus: CorpusDatabase): WordGraph {
  const text = corpus.puzzles.attestedGraph();
  return text ? new WordGraph(text) : corpus.acceptedWords();
}

/** A word that is also a name may be listed: `hope`, `cherry`, `said`. */
export function showableTest(corpus: CorpusDatabase): (word: string) => boolean {
  const isOffensive = offensiveTest(corpus.language, new Set(corpus.offensiveWords()));
  const always = new Set(corpus.puzzles.alwaysListed());
  return (word) => always.has(word) || (lengthOf(word) > 1 && !isOffensive(word));
}

/** The text of a graph of all that may be listed. Some offensive words are known only by a root, so each word is tried. */
export function showableGraph(corpus: CorpusDatabase): string {
  const attested = attestedWords(corpus);
  const mayShow = showableTest(corpus);
  const unfit: string[] = [];
  attested.search(ANY_WORD, 1, (word) => {
    if (!mayShow(word)) unfit.push(word);
    return true;
  });
  const builder = new GraphBuilder();
  // The parts of compounds would spell out hidden words.
  const words = builder.spelledWith(builder.load(attested), (letter) => !isMark(letter));
  return builder.toText(builder.without(words, builder.words(unfit)));
}
