/** Which of a build's accepted words the puzzles and `find` may list. */
import { GraphBuilder } from '../graph/graph-builder.ts';
import { ANY_WORD, isMark, WordGraph } from '../graph/word-graph.ts';
import { isJoined, lengthOf } from '../language/word.ts';
import { hasReadWords } from '../model/everyday.ts';
import { labelledNameTest } from '../model/name-lists.ts';
import type { CorpusDatabase } from './database/corpus-database.ts';

export function showableTest(corpus: CorpusDatabase, withNames = false): (word: string) => boolean {
  const isUnshowable = corpus.unshowableTest();
  // --allow overrules the lists of offensive words, but not --hide.
  const always = new Set(corpus.puzzles.alwaysListed());
  for (const word of corpus.hiddenWords()) always.delete(word);
  const isRead = readTest(corpus);
  const isName = withNames || corpus.steps.prune?.details.settings.keepNames ? undefined : nameTest(corpus);
  return (word) => always.has(word) || (lengthOf(word) > 1 && isRead(word) && !isName?.(word) && !isUnshowable(word));
}

/** The build has ruled on the corpus's words, and the language's list speaks for the others. */
function nameTest({ puzzles, language }: CorpusDatabase): (word: string) => boolean {
  const [names, isLabelled] = [puzzles.names(), labelledNameTest(language)];
  return (word) => names.has(word) || (Boolean(isLabelled?.(word)) && puzzles.countOf(word) === undefined);
}

/** A family pack lists only the kept words that were read for it, since a dictionary also has `murderee`. */
function readTest(corpus: CorpusDatabase): (word: string) => boolean {
  if (!corpus.steps.prune?.details.settings.hideMature || !hasReadWords(corpus.language)) return () => true;
  const read = new Set<string>();
  for (const { word, hidden } of corpus.words()) if (!hidden) read.add(word);
  return (word) => read.has(word);
}

/**
 * The text of a graph of the words that a site may list. Some offensive words are known only by a root, so each word
 * is tried. Portuguese has tens of millions of forms like `dá-lo`, which no grid can hold, so a word with a hyphen or
 * an apostrophe is taken only if the corpus has it.
 */
export function showableGraph(corpus: CorpusDatabase): string {
  const attested = corpus.attestedWords();
  const mayShow = showableTest(corpus);
  const builder = new GraphBuilder();
  // The parts of compounds, with their marks, would spell out hidden words.
  const isLetter = (letter: string): boolean => !isMark(letter) && !isJoined(letter);
  const unjoined = builder.spelledWith(builder.load(attested), isLetter);

  const unfit: string[] = [];
  new WordGraph(builder.toText(unjoined)).search(ANY_WORD, 1, (word) => {
    if (!mayShow(word)) unfit.push(word);
    return true;
  });
  const joined = Array.from(corpus.puzzles.counted(), ({ word }) => word).filter(
    (word) => isJoined(word) && attested.has(word) && mayShow(word),
  );
  return builder.toText(builder.union(builder.without(unjoined, builder.words(unfit)), builder.words(joined)));
}
