/**
 * Model-labelled corrections to the public lists of offensive words (naughty-words and cuss), which miss
 * much and also list `martillo` (hammer) and `cerveja` (beer). docs/filters.md says what counts as offensive.
 */

/** What a language adds to the public lists, and takes from them. Words are separated by white space. */
export interface OffensiveLabels {
  /** Modules of the package `cuss`. Its Spanish and French are mostly everyday words, and are not used. */
  cuss: string[];
  /** Roots that no innocent word has in that position, for compounds and derived words. */
  roots: RegExp;
  /** Headwords. Their inflections follow from the dictionary. */
  also: string;
  /** Words that a list, a root or an ending would catch, and whose everyday meaning is harmless. */
  innocent: string;
  /**
   * Regular forms that the dictionary keeps as entries of their own, or lacks, by the headword's ending:
   * `{ are: 'ato ando' }` makes `stuprato` and `stuprando` of `stuprare`.
   */
  endings?: Readonly<Record<string, string>>;
}

export function splitWords(text = ''): string[] {
  return text.match(/\S+/g) ?? [];
}

/** One pattern for all those in the template, which white space separates. */
export function anyOf(template: TemplateStringsArray, ...more: string[]): RegExp {
  const patterns = splitWords(String.raw(template, ...more));
  // Under one anchor they are tried once for a word, and not at each of its letters.
  const initial = patterns.filter((pattern) => pattern.startsWith('^')).map((pattern) => pattern.slice(1));
  const free = patterns.filter((pattern) => !pattern.startsWith('^'));
  return new RegExp([...(initial.length > 0 ? [`^(?:${initial.join('|')})`] : []), ...free].join('|'), 'u');
}

/** Roots that the languages in Latin letters share, each in its own spelling. */
export const BORROWED = `fuck masturb orgasm prostitu ^a(f|ph)rod[iy][sz] ^[ck]o[iï]tus ^dildo ^eja[ck]ul
  ^feti(sh|sj|sz|sch|ch|š|ș|tx)(?!c) ^gigol ^genit[aá]l ^libid ^masochis ^nigg(a|er) ^sadomaso ^squaw(?!k)
  ^striptease ^transvest ^vagina ^voyeur ^sextape p(a?e|[æäé])d[oóò](f|ph)[ií]l
  ^gon+or+h?[eé] ^(ch?|k)lam[iyí]d[iy] ^s[iíy](f|ph)il+i[st]`;
