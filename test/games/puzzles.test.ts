import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveInsert } from '../../pipeline/games/puzzles/insert.ts';
import { solvePhrase } from '../../pipeline/games/puzzles/phrase.ts';
import { solveTarget } from '../../pipeline/games/puzzles/target.ts';
import { findLanguage } from '../../pipeline/language/lookup.ts';

const known = (words, lang = 'en') => ({
  language: findLanguage(lang),
  text: words.join('\n'),
  countOf: (word) => (words.includes(word) ? words.length - words.indexOf(word) : undefined),
});

test('solve insert finds what trying every trigram finds', () => {
  const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength });
  const trigrams = ['aaa', 'aab', 'aba', 'abb', 'baa', 'bab', 'bba', 'bbb'];
  fc.assert(
    fc.property(fc.array(text(1, 7), { minLength: 12, maxLength: 30 }), text(1, 4), (words, letters) => {
      const isSolution = (whole) =>
        trigrams.some((t) =>
          [...whole.matchAll(new RegExp(`(?=${t})`, 'g'))].some(({ index: i }, _, all) =>
            all.some(
              ({ index: j }) => j > i + 3 && whole.slice(0, i) + whole.slice(i + 3, j) + whole.slice(j + 3) === letters,
            ),
          ),
        );
      const expected = words.flatMap((a) => words.filter((b) => isSolution(a + b)).map((b) => `${a} ${b}`));
      expect(new Set(solveInsert(known(words), letters).map(({ phrase }) => phrase))).toEqual(new Set(expected));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('solve insert ranks by the rarer word', () => {
  expect(solveInsert(known(['cold', 'cake', 'bake', 'bold']), 'cb').map(({ phrase }) => phrase)).toEqual([
    'cake bake',
    'cold bold',
  ]);
});

test('solve phrase counts overlaps, in any case, and never across words', () => {
  expect(solvePhrase('BANANA an a\nbanal, ana-na', ['ana:2'], 2, { code: 'en' })).toEqual([
    'BANANA an',
    'banal, ana-na',
  ]);
});

test('the plural rule needs a singular, and a language that has one', () => {
  const solve = (words, lang) =>
    solveTarget(known(words, lang), 'citxsesbo', { plurals: false }).map(({ word }) => word);
  expect(solve(['boss', 'bos', 'box', 'boxes', 'obsce', 'tics', 'tic', 'cities', 'bies', 'cots'])).toEqual([
    'bies',
    'boss',
    'cots',
    'obsce',
  ]);
  expect(() => solve(['case'], 'it')).toThrow(/Italian plurals/);
});
