import type { WordGraph } from '../../graph/word-graph.ts';
import type { PuzzleWords } from './puzzle-words.ts';

/** What a site publishes for its puzzles. It says which words may be shown, and so names none that may not. */
export interface Showable extends Pick<PuzzleWords, 'language' | 'rules' | 'accepted'> {
  showable: WordGraph;
  /** The corpus's words, commonest first. */
  ranked: readonly string[];
  familiar: readonly string[];
}

export function showableWords({ showable, ranked, familiar, ...shared }: Showable): PuzzleWords {
  // Puzzles only compare frequencies, so a word's place from the end serves as its count.
  const counted = ranked
    .filter((word) => showable.has(word))
    .map((word, index, all) => ({ word, count: all.length - index }));
  const counts = new Map(counted.map(({ word, count }) => [word, count]));
  return {
    ...shared,
    attested: showable,
    mayShow: () => true,
    countOf: (word) => counts.get(word) ?? 0,
    counted: () => counted,
    familiar: () => familiar,
  };
}
