/** The cheap rules, which need nothing but a word's spelling. */
import type { Language } from '../../language/languages.ts';
import { alphabetPattern } from '../../language/lookup.ts';
import { isJoined } from '../../language/word.ts';

export interface ShapeOptions {
  anyLetters: boolean;
  keepFragments: boolean;
  keepNumerals: boolean;
}

export type ShapeFault = 'alphabet' | 'fragment' | 'roman-numeral';

/** A single letter is left to the dictionary: `I` is a word. */
const ROMAN_NUMERAL = /^(?=..)m{0,4}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const LOOSE_END = /^['-]|['-]$|['-]{2}/;
/** `w-what`, `no-no-no`. Hunspell accepts any words that a hyphen joins. */
const STUTTER = /^([^-]{1,2})-\1|(?:^|-)([^-]+)-\2(?:-|$)/;

export function shapeRules(language: Language, options: ShapeOptions): (word: string) => ShapeFault | undefined {
  const alphabet = alphabetPattern(language);
  const lookalikes = new Set(language.numeralLookalikes);
  return (word) => {
    if (!options.anyLetters && !alphabet.test(word)) return 'alphabet';
    if (!options.keepFragments && isJoined(word) && (LOOSE_END.test(word) || STUTTER.test(word))) return 'fragment';
    if (!options.keepNumerals && ROMAN_NUMERAL.test(word) && !lookalikes.has(word)) return 'roman-numeral';
    return undefined;
  };
}
