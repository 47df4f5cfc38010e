import { expect, test } from 'vitest';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { splitWords } from '../../../pipeline/language/word.ts';
import { offensiveForms } from '../../../pipeline/stages/dictionary/offensive.ts';
import { offensivePromptTest } from '../../../pipeline/stages/level/offensive-prompts.ts';

function bannedAmong(prompts: string, language, words: string[], tagged: string[] = []) {
  const glossary = { rulings: (word) => (tagged.includes(word) ? [{ verdict: 'offensive' }] : []) };
  const isBanned = offensivePromptTest({ language, glossary, offensiveWords: () => [...words, ...tagged] });
  return splitWords(prompts).filter(isBanned).join(' ');
}

test.each([
  ['en', 'ass cum fag tit sex fuc', 'ero fus wns evl ho poo hos'],
  ['es', 'ano pis puta', 'ana anos orta'],
  ['it', 'culo figa', 'azz ani biga'],
  ['pt', 'cu puta', 'cus acu'],
  ['ru', 'хер бля', 'ебе мент'],
])('%s: an entry or a root bans a prompt, and a generated form or a misspelling does not', async (lang, bad, good) => {
  const language = { ...findLanguage(lang), dictionaries: undefined };
  expect(bannedAmong(`${bad} ${good}`, language, await offensiveForms(language))).toBe(bad);
});

test("a glossary's vulgar word bans a prompt, in a language with no list too", () => {
  expect(bannedAmong('гъз гъб', findLanguage('bg'), [], ['гъз'])).toBe('гъз');
});

test('with no offensive words, as under --keep-offensive, nothing is banned', () => {
  expect(bannedAmong('ass sex', findLanguage('en'), [])).toBe('');
});
