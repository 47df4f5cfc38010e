import { expect, test } from 'vitest';
import { LANGUAGES } from '../../pipeline/language/languages.ts';
import { accentFolder, alphabetPattern, findLanguage } from '../../pipeline/language/lookup.ts';
import { languageFromJson, languageToJson } from '../../pipeline/language/stored.ts';
import { forEachTrigraph } from '../../pipeline/language/trigraphs.ts';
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
  ['sv', 'kål kafé öl', 'kål kafe öl'],
  ['da', 'én blå sø', 'en blå sø'],
  ['pl', 'żółw', 'zolw'],
  ['hu', 'tűzoltó örül', 'tüzolto örül'],
  ['tr', 'hâlâ sınır çöp', 'hala sınır çöp'],
  ['ca', 'caçà', 'caça'],
  ['el', 'λόγος', 'λογοσ'],
  ['uk', 'ґрунт її', 'грунт її'],
  ['cy', 'dŵr', 'dwr'],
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

test.each([
  ['cy', 'dŵr', 'žába'],
  ['sw', 'habari', 'año'],
  ['kk', 'қазақ', 'ђак'],
  ['sr', 'ђак', 'đak'],
  ['sr-Latn', 'đak', 'ђак'],
  ['no', 'blåbær', 'smörgås'],
  ['so', 'soomaali', 'año'],
  ['ky', 'февраль', 'қазақ'],
  ['ml', 'മലയാളം', 'தமிழ்'],
  ['ur', 'نہیں', 'nahin'],
  ['am', 'ሰላም', 'selam'],
])('the letters of %s spell %s, and not %s', (lang, own, foreign) => {
  expect([own, foreign].filter((word) => alphabetPattern(findLanguage(lang)).test(word))).toEqual([own]);
});

test.each([
  ['nl', 'ĲSVRĲ', 'ijsvrij'],
  ['ca', 'COĿLEGI', 'col·legi'],
  ['fa', 'كتاب\u200cهاي', 'کتابهای'],
  ['ar', 'كِتَاب', 'كتاب'],
  ['uk', 'пі́снʼя', "пісн'я"],
])('%s stores %s as %s', (lang, typed, stored) => {
  expect(normalize(typed, findLanguage(lang))).toBe(stored);
});

test('order is by code point, also above U+FFFF', () => {
  expect(['𐐨', 'ｚ', 'é', 'za', 'z'].sort(compareCodePoints)).toEqual(['z', 'za', 'é', 'ｚ', '𐐨']);
});

test('every record survives being stored with a build', () => {
  const withUnicodePatterns = ({ clitics, encliticForms, ...traits }) => ({
    ...traits,
    clitics: clitics && new RegExp(clitics, 'u'),
    encliticForms: encliticForms && new RegExp(encliticForms, 'u'),
  });
  expect(LANGUAGES.map((language) => languageFromJson(languageToJson(language)))).toEqual(
    LANGUAGES.map(withUnicodePatterns),
  );
});

test('a prompt neither begins nor ends inside a conjunct', () => {
  const prompts = [];
  forEachTrigraph('तुम्हारा', [2, 3], (prompt) => prompts.push(prompt));
  expect(prompts).toEqual(['म्हा', 'तुम्हा', 'म्हारा']);
});
