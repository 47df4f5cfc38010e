import { expect, test } from 'vitest';
import { graphOf } from '../../pipeline/graph/graph-builder.ts';
import { ANY_WORD, WordGraph } from '../../pipeline/graph/word-graph.ts';
import { findLanguage } from '../../pipeline/language/lookup.ts';
import { offensiveTest } from '../../pipeline/language/offensive.ts';
import { showableGraph, showableTest } from '../../pipeline/store/showable-words.ts';

const WORDS = [
  'nude',
  'butt',
  'unfuckable',
  'a',
  'b',
  'house',
  'knife',
  'well-known',
  'ill-kept',
  'zorro',
  'harry',
  'billy',
];
const isOffensive = offensiveTest(findLanguage('en'), new Set(['nude', 'butt']));

/** `knife` is both allowed and hidden. `harry` and `billy` are labelled as names, but the corpus has `billy` as a word. */
const corpus = {
  language: findLanguage('en'),
  steps: {},
  attestedWords: () => graphOf([...WORDS, 'nude+', 'house=']),
  hiddenWords: () => ['knife'],
  unshowableTest: () => (word) => word === 'knife' || isOffensive(word),
  puzzles: {
    alwaysListed: () => ['butt', 'a', 'knife'],
    names: () => new Map([['zorro', 1]]),
    countOf: (word) => (word === 'billy' ? 1 : undefined),
    counted: () => [{ word: 'well-known', count: 1 }],
  },
};

test('offensive words, by list or by root, and lone letters are listed only if allowed, and hidden words never', () => {
  expect(WORDS.filter(showableTest(corpus))).toEqual(['butt', 'a', 'house', 'well-known', 'ill-kept', 'billy']);
});

test('names are listed on request', () => {
  expect(WORDS.filter(showableTest(corpus, true)).slice(-3)).toEqual(['zorro', 'harry', 'billy']);
});

test("a site's graph has those words, with no part of a compound and no uncounted hyphen", () => {
  const graph = new WordGraph(showableGraph(corpus));
  expect(graph.matching(ANY_WORD)).toEqual(['a', 'billy', 'butt', 'house', 'well-known']);
  expect(['nude+', 'house='].filter((part) => graph.has(part))).toEqual([]);
});
