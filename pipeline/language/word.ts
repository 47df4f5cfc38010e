/** The one definition of a word. Every reader, filter and game goes through it. */

import { NOT_ASCII } from './accents.ts';

const WORD_CHARACTERS = /^[\p{L}\p{M}'·-]+$/u;
/** Catalan's middle dot stands only between two l's: `novel·la`. */
const STRAY_DOT = /(?<!l)·|·(?!l)/i;
const LETTER = /\p{L}/u;
const JOINER = /['-]/;

/** A token of running text. Digits stay in, so that `mp3` is skipped whole and does not leave `mp`. Hebrew's geresh joins too. */
export const TOKEN = /[\p{L}\p{M}\p{N}]+(?:(?:['’\u2010\u2011\u05f3\u05f4-]|(?<=[lL])·(?=[lL]))[\p{L}\p{M}\p{N}]+)*/gu;

/** NFC, with typographic apostrophes and hyphens made plain, and no Persian non-joiner. Letter case is kept. */
export function tidy(text: string, { standIns }: Partial<Writing> = {}): string {
  if (!NOT_ASCII.test(text)) return text;
  const plain = text
    .replace(/\u200c|\u200d/g, '')
    .normalize('NFC')
    .replaceAll('’', "'")
    .replace(/[\u2010\u2011]/g, '-');
  return standIns ? plain.replace(/[^ -~]/gu, (character) => standIns[character] ?? character).normalize('NFC') : plain;
}

/** The part of a language's record that decides how text is stored. */
export interface Writing {
  code: string;
  /** Characters that people write in place of the language's own, or that are no part of a word's spelling. */
  standIns?: Readonly<Record<string, string>> | undefined;
}

/** Only these languages have case rules of their own: Turkish `ISPARTA` is `ısparta`. */
const OWN_CASE_RULES = /^(tr|az|lt)(-|$)/;

/** The stored form of any text: tidy and in lower case. */
export function normalize(text: string, language: Writing): string {
  const { code } = language;
  const tidied = tidy(text, language);
  const lower = OWN_CASE_RULES.test(code) ? tidied.toLocaleLowerCase(code) : tidied.toLowerCase();
  // Lower-casing can open new compositions: `J̌` has no precomposed form, but `ǰ` has.
  return lower === tidied ? lower : lower.normalize('NFC');
}

/** The words of a list that white space separates. */
export function splitWords(text = ''): string[] {
  return text.match(/\S+/g) ?? [];
}

export function isWord(text: string): boolean {
  return WORD_CHARACTERS.test(text) && LETTER.test(text) && !STRAY_DOT.test(text);
}

export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}

/** Whether a word has a hyphen or an apostrophe in it. */
export function isJoined(word: string): boolean {
  return JOINER.test(word);
}

export function capitalize(word: string): string {
  return word.replace(/^./u, (initial) => initial.toUpperCase());
}

/** Length in code points. */
export function lengthOf(word: string): number {
  let length = word.length;
  for (let i = 0; i < word.length; i++) {
    if ((word.charCodeAt(i) & 0xfc00) === 0xdc00) length--;
  }
  return length;
}

/** Code point order, which is also SQLite's. JavaScript's `<` differs from it above U+FFFF. */
export function compareCodePoints(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
  }
  return a.length - b.length;
}
