/** Finds the words in what a teacher writes: `1. el perro / la perra (m/f)` has `perro` and `perra`. */
import type { Language } from '../language/languages.ts';
import { baseCode } from '../language/lookup.ts';
import { hasLetter, normalize, TOKEN, tidy } from '../language/word.ts';

/** Articles, and the marks of an infinitive or a reflexive verb. */
const LEAD_INS: Readonly<Record<string, string>> = {
  ca: 'el la els les un una',
  de: 'der die das ein eine sich',
  en: 'a an the to',
  es: 'el la los las un una unos unas',
  fr: 'le la les un une des du se',
  it: 'il lo la i gli le un uno una',
  nl: 'de het een zich',
  pt: 'o a os as um uma',
  sv: 'en ett att',
};
const ASIDE = /\([^)]*\)|\[[^\]]*\]/g;
/** The `a` of `alto/a`, the `-ne` of `bon, -ne`, the `f.` of `mesa, f.` */
const ENDING_OR_GENDER = /^\s*(-.*|\p{L}{1,2}\.?\s*)$/u;

export interface Term {
  /** As a card would have it. It has a capital only where nouns do. */
  headword: string;
  /** In their stored form. A phrase has several. */
  words: string[];
}

export function termsOf(written: string, language: Language): Term[] {
  const leadIns = LEAD_INS[baseCode(language.code)]?.split(' ') ?? [];
  const alternatives = tidy(written, language).replace(ASIDE, '').split(/[,;/]/);
  const isLeadIn = (token: string): boolean => leadIns.includes(normalize(token, language));
  return alternatives.flatMap((alternative, index) => {
    if (index > 0 && ENDING_OR_GENDER.test(alternative)) return [];
    let tokens = (alternative.match(TOKEN) ?? []).filter(hasLetter);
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
