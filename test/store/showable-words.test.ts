import { expect, test } from 'vitest';
import { graphOf } from '../../pipeline/graph/graph-builder.ts';
import { ANY_WORD, WordGraph } from '../../pipeline/graph/word-graph.ts';
import { findLanguage } from '../../pipeline/language/lookup.ts';
import { offensiveTest } from '../../pipeline/language/offensive.ts';
import { showableGraph, showableTest } from '../../pipeline/store/showable-words.ts';

const WORDS = ['nude', 'butt', 'unfuckable', 'a', 'b', 'house', 'knife', 'well-known', 'ill-kept'];
const isOffensive = offensiveTest(findLanguage('en'), new Set(['nude', 'butt']));

/** `knife` is both allowed and hidden. */
const corpus = {
  attestedWords: () => graphOf([...WORDS, 'nude+', 'house=']),
  hiddenWords: () => ['knife'],
  unshowableTest: () => (word) => word === 'knife' || isOffensive(word),
  puzzles: {
    alwaysListed: () => ['butt', 'a', 'knife'],
    counted: () => [{ word: 'well-known', count: 1 }],
  },
};

test('offensive words, by list or by root, and lone letters are listed only if allowed, and hidden words never', () => {
  expect(WORDS.filter(showableTest(corpus))).toEqual(['butt', 'a', 'house', 'well-known', 'ill-kept']);
});

test("a site's graph has those words, with no part of a compound and no uncounted hyphen", () => {
  const graph = new WordGraph(showableGraph(corpus));
  expect(graph.matching(ANY_WORD)).toEqual(['a', 'butt', 'house', 'well-known']);
  expect(['nude+', 'house='].filter((part) => graph.has(part))).toEqual([]);
});
