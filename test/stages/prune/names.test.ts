import { join } from 'node:path';
import { expect, test } from 'vitest';
import { graphOf } from '../../../pipeline/graph/graph-builder.ts';
import { readList } from '../../../pipeline/language/lists.ts';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { capitalize, isWord, normalize, splitWords } from '../../../pipeline/language/word.ts';
import { Speller } from '../../../pipeline/stages/dictionary/speller.ts';
import { nameRule } from '../../../pipeline/stages/prune/filters/names-in-corpus.ts';
import { tempDir } from '../../support/files.ts';

/** A dictionary that has each of these entries, in the case given. */
function spellerOf(lang: string, entries: string, cache?) {
  const dir = tempDir({ 'own.aff': 'SET UTF-8\n', 'own.dic': `9\n${entries.replaceAll(' ', '\n')}\n` });
  return Speller.load(findLanguage(lang), { kind: 'hunspell', path: join(dir, 'own.dic'), digest: '' }, cache);
}

test.each([
  ['en-GB', 'harry billy panama', 'brain cotton rose'],
  ['es', 'saito chiana agustín', 'durante reina flores isla bonita segundo'],
  ['fr', 'daphné bosco', 'soleil lumière'],
  ['it', 'romeo gaetano chiana', 'donna terra carbone'],
  ['pt', 'mônica souza', 'terra estrela'],
])('%s: a word that is a name too is hidden only if its ordinary sense is obscure', async (lang, names, words) => {
  const all = splitWords(`${names} ${words}`);
  const speller = await spellerOf(lang, [...all, ...all.map(capitalize)].join(' '));
  expect(all.filter((word) => speller.check(word, true) === 'also-a-name').join(' ')).toBe(names);
  expect(all.filter((word) => speller.check(word, true) === 'word').join(' ')).toBe(words);
});

test.each(['de', 'en', 'es', 'fr', 'it', 'pt', 'ru'])('the names of %s are stored words, each listed once', (lang) => {
  const language = findLanguage(lang);
  const names = readList(lang, 'names').words;
  expect(names.filter((name) => !isWord(name) || name !== normalize(name, language))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
});

test('a language with no list has its names guessed', async () => {
  const speller = await spellerOf('nl', 'robert europa cooper toronto bakker Bakker Utrecht souza fiets');
  const words = splitWords('robert europa cooper toronto bakker utrecht souza fiets');
  expect(Object.fromEntries(words.map((word) => [word, speller.check(word, true)]))).toEqual({
    robert: 'likely-a-name',
    europa: 'likely-a-name',
    cooper: 'likely-a-name',
    toronto: 'maybe-a-name',
    bakker: 'word',
    utrecht: 'name',
    souza: 'word',
    fiets: 'word',
  });
});

test('a prefix or a hyphen does not make a word look like a name', async () => {
  const speller = await spellerOf('es', 'estrella ayuda ex novio');
  expect(['superestrella', 'autoayuda', 'exnovio'].map((word) => speller.check(word, true, true))).toEqual(
    Array(3).fill('word'),
  );
  expect(speller.check('ex-novio', false, true)).toBe('word');
});

test('the names of a dictionary are found once, and then taken from the cache', async () => {
  const cache = { folder: tempDir(), lang: 'es', key: 'same' };
  await spellerOf('es', 'Toledo', cache);
  const speller = await spellerOf('es', 'Sevilla', cache);
  expect(['toledo', 'sevilla'].map((word) => speller.opinionOn(word, graphOf([]), true))).toEqual([
    'name',
    'not-in-dictionary',
  ]);
});

test.each([
  [900, 'word'],
  [992, 'also-a-name'],
])('with %i words of 1,000 in lower case, a name in lower case is a %s', (lowercaseOccurrences, verdict) => {
  const weigh = nameRule({ language: findLanguage('tr') }, { occurrences: 1000, lowercaseOccurrences }, true);
  expect(weigh('also-a-name', 20, 20)).toBe(verdict);
});

test('a name that films carry everywhere is shown only where it is a very common word', () => {
  const weigh = nameRule({ language: findLanguage('pl') }, { occurrences: 1e6, lowercaseOccurrences: 1e6 }, true);
  expect([99, 101].map((count) => weigh('likely-a-name', count, count))).toEqual(['also-a-name', 'word']);
});

test('a German place is no word, though it passes for a compound', async () => {
  const places = 'darmstadt darmstadts neuendorf heidelberger';
  const words = splitWords(`${places} hauptstadt eisbergs stadt geheim`);
  const speller = await spellerOf('de', words.map(capitalize).join(' '));
  expect(words.filter((word) => speller.check(word, true, true) === 'also-a-name').join(' ')).toBe(places);
});
