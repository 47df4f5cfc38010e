import { usageError } from '../../errors.ts';
import { quote } from '../../format.ts';
import type { WordSet } from '../../graph/word-graph.ts';
import { type AccentFolding, foldAccents, withoutMarks } from '../../language/accents.ts';
import type { Language } from '../../language/languages.ts';
import { lettersOf } from '../../language/trigraphs.ts';
import { normalize, type Writing } from '../../language/word.ts';
import type { PackRules } from '../../model/pack.ts';

/** A puzzle is built only on a word among this many of the commonest. */
export const FAMILIAR_WORDS = 12_000;

export type PuzzleRules = Pick<PackRules, 'foldAccents' | 'accentFolding' | 'variants'>;

/** All that the puzzles know of a language. The rest of its record names offensive words, so no site publishes it. */
export type PuzzleLanguage = Pick<Language, 'code' | 'name' | 'standIns' | 'plurals' | 'prefersMarkedSpelling'>;

/** The words that a puzzle may use, wherever they come from. */
export interface PuzzleWords {
  language: PuzzleLanguage;
  rules: PuzzleRules;
  /** The words that score: all that the guess check takes for a word, of any length. */
  accepted: WordSet;
  /** Those that a dictionary or the corpus has, in code point order. A form that only a rule makes is never listed. */
  attested: WordSet;
  /** Whether an attested word may be listed. */
  mayShow(word: string): boolean;
  /** 0 when its frequency is unknown. */
  countOf(word: string): number;
  /** The attested words whose frequency is known, commonest first. */
  counted(): Iterable<Found>;
  /** Words that most people know, fit to build a puzzle on. */
  familiar(): readonly string[];
}

export interface Found {
  word: string;
  count: number;
}

/** Those of some attested words that may be listed. Of two spellings, such as `актер` and `актёр`, only the commoner is. */
export function listable(known: PuzzleWords, words: readonly string[]): Found[] {
  const {
    language,
    rules: { variants },
    mayShow,
    countOf,
  } = known;
  const all = words.filter(mayShow).map((word) => ({ word, count: countOf(word) }));
  if (!variants) return all;
  const best = new Map<string, Found>();
  for (const found of all) {
    const plain = foldAccents(found.word, variants);
    const lead = found.count - (best.get(plain)?.count ?? -1);
    const isPreferred = (found.word !== plain) === Boolean(language.prefersMarkedSpelling);
    if (lead > 0 || (lead === 0 && isPreferred)) best.set(plain, found);
  }
  return [...best.values()];
}

/** The ways of typing a word without its accents. German has two: `maedchen` and `madchen`. */
export function plainSpellings(folding: AccentFolding): AccentFolding[] {
  return [folding, { ...folding, ...withoutMarks(Object.keys(folding).join('')) }];
}

/** Text that is copied from a page or a book has soft hyphens, and other marks that nobody sees. */
export function withoutInvisibles(text: string): string {
  return text.replace(/[\u00ad\u200e\u200f\u2060\ufeff]/g, '');
}

/** What the player typed as lower-case letters, or an error that shows `example`. */
export function readLetters(
  typed: string,
  writing: Writing,
  [fewest, most]: [number, number],
  example: string,
): string {
  const letters = normalize(withoutInvisibles(typed).replace(/\s/g, ''), writing);
  const { length } = lettersOf(letters);
  if (length < fewest || length > most) {
    const wanted = fewest === most ? fewest : `${fewest} to ${most}`;
    throw usageError(
      `${quote(typed)} is not ${wanted} letters.`,
      `Give ${wanted} letters and nothing else, such as ${example}.`,
    );
  }
  return letters;
}

export function readPrompt(typed: string, writing: Writing, example: string): string {
  return readLetters(typed, writing, [2, 4], example);
}
