/** Wiktionary's tables have marks that help a learner, and that ordinary writing leaves out. */
import { baseCode } from '../../../language/lookup.ts';
import { tidy, type Writing } from '../../../language/word.ts';

/** Each matches marks in decomposed text, for the languages of its key. */
const MARKS: Readonly<Record<string, RegExp>> = {
  // сне́га
  'ru uk be bg': /[\u0300\u0301]/g,
  // cōgitāre
  la: /[\u0304\u0306\u0361]/g,
  // parlàre, but parlò
  it: /[\u0300\u0301](?!$)/g,
  // kȕća, whose ć is a letter
  'hr sr bs sl lt mk': /(?<![cгк])[\u0300\u0301\u0302\u0303\u030f\u0311\u0323]/gi,
  // قَدَم
  'ar fa ur': /[\u064b-\u0652\u0670]/g,
};

/** Gives a word as the language writes it, with its capitals. */
export function speller(language: Writing): (word: string) => string {
  const marks = Object.entries(MARKS).find(([codes]) => codes.split(' ').includes(baseCode(language.code)))?.[1];
  return (word) => {
    if (/^[ -~]*$/.test(word)) return word;
    return tidy(marks ? word.normalize('NFD').replace(marks, '') : word, language);
  };
}
