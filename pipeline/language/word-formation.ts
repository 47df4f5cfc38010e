/** The rules by which a language makes more words than any dictionary lists. Patterns are the source of a RegExp. */

/** Replaces the end of a word, and then adds each of some endings. It looks no further back than two syllables. */
export interface DerivationRule {
  /**
   * What it starts from: each form of a verb, of an adjective, or of a noun or adjective; a word with one form; or,
   * where nouns have capitals, a noun's headword.
   */
  of: 'verb' | 'adjective' | 'nominal' | 'uninflected' | 'noun';
  /** The forms that it applies to. What this matches is replaced by `to`, in which `$1` is its first group. */
  from: string;
  to: string;
  endings: readonly string[];
  /** Only forms with at most this many syllables more than the headword: `cuenta` of `contar`, but not `contaba`. */
  extraSyllables?: number;
  /**
   * `dropped` where the ending takes the stress: `árbol`, `arbolito`. `kept` where the stress stays, and is written
   * as the language's `stress` says: `canta`, `cántame`. The endings then have equally many syllables, and `from`
   * has to match the form with that accent too.
   */
  accent?: 'dropped' | 'kept';
}

export interface Derivation {
  /** A dictionary's entry is a verb if one of its inflections matches this, such as a gerund. */
  verbs: string;
  /** It is an adjective if one of its inflections matches this, such as a feminine plural beside a masculine. */
  adjectives: string;
  /** Rewrites that keep a sound where a stem meets an ending, written `stem|ending`: `poc|ito` is `poquito`. */
  respellings?: readonly Rewrite[];
  rules: readonly DerivationRule[];
}

/** Where a word is stressed, and when that is written. Rules whose `accent` is `kept` follow it. */
export interface Stress {
  /** Matches the words that, with no accent, are stressed on the next-to-last syllable. Others stress the last. */
  nextToLast: string;
  /** Stress is written from this syllable on, counting back from the end. */
  writtenFrom: number;
  /** Each vowel as it is written under stress. */
  marks: Readonly<Record<string, string>>;
  /** Matches an accent that parts two vowels, and so stays wherever the stress falls. */
  hiatus: string;
}

/** A pattern, and what replaces its match. */
export type Rewrite = readonly [pattern: string, replacement: string];

/** What else tells the accents of a word that is listed without them. */
export interface AccentClues {
  /** Matches the plain words that may hide a mark, whatever their ending. */
  unsure: string;
  /** The first of these that fits a word gives its plural. */
  plurals: readonly Rewrite[];
}

/**
 * How a language takes the words of the files guesses.txt. Every rewrite that fits a word makes a form of it. One that ends in
 * `/WORD` makes a headword, which inflects as the dictionary's WORD does: `['ing$', 'er/chanter']`.
 */
export interface ExtraGuesses {
  /** Its own list, beside the loanwords that all share. */
  list?: string;
  nouns?: readonly Rewrite[];
  /** They start from the English form in `-ing`. */
  verbs?: readonly Rewrite[];
}

/** Words are joined where the dictionary's own compound flags allow it, and by these rules. */
export interface Compounds {
  maxParts: number;
  /** Shorter parts let many typos through. */
  shortestPart: number;
  /** The parts that the dictionary itself flags are few and chosen, so they may be shorter. Default: by one letter. */
  shortestOwnPart?: number;
  /** How a noun's forms are rewritten to stand before another part: `['$', 's']` gives `Arbeits-`, and `['e$', '']` `Schul-`. */
  links?: readonly Rewrite[];
  /** Verbs and adjectives join as what is left of their forms with these endings: `em` takes `hellem` to `hell`. */
  rootEndings?: Record<'first' | 'last', readonly string[]>;
  /** Whether any word may be the last part, and not only a noun, if it has a letter more than the shortest. */
  endsInAnyWord?: boolean;
  /** Further first parts that are no nouns, such as prefixes. */
  prefixes?: readonly string[];
}
