/** Finds the words in what a teacher writes: `1. el perro / la perra (m/f)` has `perro` and `perra`. */

import type { Language } from '../language/languages.ts';
import { baseCode } from '../language/lookup.ts';
import { hasLetter, normalize, TOKEN, tidy } from '../language/word.ts';
import { simplify } from './headings.ts';

/** Articles, and the marks of an infinitive, a reflexive verb or a perfect. */
const LEAD_INS: Readonly<Record<string, string>> = {
  ca: 'el la els les un una',
  de: 'der die das ein eine sich ist hat',
  en: 'a an the to',
  es: 'el la los las un una unos unas',
  fr: 'le la les un une des du se',
  it: 'il lo la i gli le un uno una',
  nl: 'de het een zich',
  pt: 'o a os as um uma',
  sv: 'en ett att',
};
/** Brackets, the case that a verb takes (`+ Akk.`), a change of vowel (`u>ue`), and an ending (`-er`, `¨-e`). */
const ASIDE =
  /\([^()]*\)|\[[^[\]]*\]|\+[^,;/]*|(?<!\p{L})\p{L}{1,2} ?[>→] ?\p{L}{1,2}(?!\p{L})|(?<=[\s,;/])[-–—¨][^\s,;/]*/gu;
/** What dictionaries write beside a word. None of these is a word itself. */
const LABEL = /^([mfv]|mf|n[mf]|[mf]?pl|sg|adj|adv|v[tr]|akk|etw|jdn|jdm|qch?|qqch|qq?n|sb|sth)$/i;
/** The `a` of `alto/a`, the `f.` of `mesa, f.`, and the feminine endings that change the stem. */
const ENDING = /^(\p{L}{1,2}|triz|t?rice|euse|ess?[ae]|isa|ienne|ère|nen|innen)\.?$/u;

export interface Term {
  /** As a card would have it. It has a capital only where nouns do. */
  headword: string;
  /** In their stored form. A phrase has several. */
  words: string[];
}

/** `profesor/ora` repeats the end of the word before its feminine vowel, where `perro/perra` repeats all of it. */
function isEnding(alternative: string, before: string): boolean {
  const [stem, whole] = [simplify(alternative).slice(0, -1), simplify(before).replace(/^.* |[oe]$/g, '')];
  return ENDING.test(alternative.trim()) || (/^\p{L}+a$/u.test(alternative) && whole.endsWith(stem) && whole !== stem);
}

export function termsOf(written: string, language: Language): Term[] {
  const leadIns = LEAD_INS[baseCode(language.code)]?.split(' ') ?? [];
  const alternatives = tidy(written, language).replace(ASIDE, '').split(/[,;/]/);
  const isLeadIn = (token: string): boolean => leadIns.includes(normalize(token, language));
  return alternatives.flatMap((alternative, index) => {
    if (index > 0 && isEnding(alternative, alternatives[index - 1]!)) return [];
    let tokens = (alternative.match(TOKEN) ?? []).filter(hasLetter);
    if (index > 0 || tokens.length > 1) tokens = tokens.filter((token) => !LABEL.test(token));
    // `el/la estudiante`
    if (tokens.length === 1 && isLeadIn(tokens[0]!) && index < alternatives.length - 1) return [];
    if (tokens.length > 1 && isLeadIn(tokens[0]!)) tokens = tokens.slice(1);
    const bare = (word: string): string => (language.clitics && word.replace(language.clitics, '')) || word;
    const words = tokens.map((token) => bare(normalize(token, language)));
    const spelt = language.capitalizesNouns ? tokens.join(' ') : normalize(tokens.join(' '), language);
    const headword = words.length === 1 && !language.capitalizesNouns ? words[0]! : spelt;
    return words.length > 0 ? [{ headword, words }] : [];
  });
}
