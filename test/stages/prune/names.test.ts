import { expect, test } from 'vitest';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { nameRule } from '../../../pipeline/stages/prune/filters/names-in-corpus.ts';
import { findNames } from '../../../pipeline/stages/prune/filters/names-in-dictionaries.ts';

test.each([
  ['it', 'romeo fabrizio', 'gaetano', 'agnello bambino cavallo pizza brandy junior'],
  ['pt', 'mônica chiara áfrica', 'souza', 'coelho filho campo hotel'],
  ['es', 'agustín garcía simón', 'gaetano', 'marcó caballo blanco taxi'],
  ['fr', 'daphné jésus', 'bosco', 'marié cheval rouge'],
])('%s: lists and a want of inflections show a name without its capital', (lang, names, suspects, words) => {
  const { lookalikes, foreign } = findNames(findLanguage(lang), [], true);
  const all = `${names} ${suspects} ${words}`.split(' ');
  expect(all.filter((word) => lookalikes.has(word)).join(' ')).toBe(names);
  expect(all.filter((word) => !lookalikes.has(word) && foreign.has(word)).join(' ')).toBe(suspects);
});

test('without a list of everyday words to speak for them, surnames are not suspected', () => {
  const { lookalikes, foreign } = findNames(findLanguage('nl'), [], true);
  expect(['souza', 'robert', 'europa'].map((word) => lookalikes.has(word))).toEqual([false, true, true]);
  expect(foreign.has('souza')).toBe(false);
});

test.each([
  [900, 'word'],
  [992, 'also-a-name'],
])('with %i words of 1,000 in lower case, a name in lower case is a %s', (lowercaseOccurrences, verdict) => {
  const weigh = nameRule({ language: findLanguage('tr') }, { occurrences: 1000, lowercaseOccurrences }, true);
  expect(weigh('also-a-name', 20, 20)).toBe(verdict);
});

test('a name that films carry everywhere is shown only where it is a very common word', () => {
  const isFamous = (lang) => findNames(findLanguage(lang), [], true).famous.has('cooper');
  expect(['pl', 'es'].map(isFamous)).toEqual([true, false]);
  const weigh = nameRule({ language: findLanguage('pl') }, { occurrences: 1e6, lowercaseOccurrences: 1e6 }, true);
  expect([99, 101].map((count) => weigh('likely-a-name', count, count))).toEqual(['also-a-name', 'word']);
});
