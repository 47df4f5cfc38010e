import { expect, test } from 'vitest';
import { LANGUAGES } from '../../pipeline/language/languages.ts';
import { accentFolder, findLanguage } from '../../pipeline/language/lookup.ts';
import { compareCodePoints, normalize } from '../../pipeline/language/word.ts';

test.each([
  ['EN-gb', 'en-GB'],
  ['pt_br', 'pt-BR'],
  ['spa', 'es'],
  ['nl', 'nl'],
])('%s is %s', (typed, code) => {
  expect(findLanguage(typed).code).toBe(code);
});

test('a variant without a record follows its language', () => {
  expect(findLanguage('es-MX')).toMatchObject({ code: 'es-MX', dictionaries: ['dictionary-es'] });
});

test.each([
  ['es', 'pingüino añejó', 'pinguino añejo'],
  ['de', 'größe', 'groesse'],
  ['ru', 'ёжий', 'ежий'],
  ['cs', 'řeč', 'rec'],
])('%s folds %s to %s', (lang, word, folded) => {
  expect(accentFolder(findLanguage(lang), true)(word)).toBe(folded);
});

test.each(LANGUAGES)(
  'the alphabet of $code is in stored form, and holds what it folds',
  ({ code, alphabet, accentFolding }) => {
    expect(normalize(alphabet, { code })).toBe(alphabet);
    expect([...Object.entries(accentFolding).flat().join('')].filter((letter) => !alphabet.includes(letter))).toEqual(
      [],
    );
  },
);

test('order is by code point, also above U+FFFF', () => {
  expect(['𐐨', 'ｚ', 'é', 'za', 'z'].sort(compareCodePoints)).toEqual(['z', 'za', 'é', 'ｚ', '𐐨']);
});
