import { usageError } from '../../errors.ts';
import { quote } from '../../format.ts';
import type { Language } from '../../language/languages.ts';
import { lengthOf, normalize } from '../../language/word.ts';

/** A puzzle is built only on a word among this many of the commonest. */
export const FAMILIAR_WORDS = 12_000;

/** The words that a puzzle may use, wherever they come from. */
export interface PuzzleWords {
  language: Language;
  /**
   * Candidate words, one on each line. One regular expression over this is many times faster than a
   * test of each word. It may hold repeats, and words that `countOf` refuses.
   */
  text: string;
  /** 0 for a word of unknown frequency, and undefined for one that may not be listed. */
  countOf(word: string): number | undefined;
  /** Words that most people know, fit to build a puzzle on. */
  familiar(): readonly string[];
}

export interface Found {
  word: string;
  count: number;
}

/** The candidates that match `pattern` from end to end. */
export function candidatesLike({ text }: PuzzleWords, pattern: string): Set<string> {
  return new Set(text.match(new RegExp(`^(?:${pattern})$`, 'gm')));
}

export function listable(known: PuzzleWords, words: Iterable<string>): Found[] {
  return [...words].flatMap((word) => {
    const count = known.countOf(word);
    return count === undefined ? [] : { word, count };
  });
}

/** What the player typed as lower-case letters, or an error that shows `example`. */
export function readLetters(
  typed: string,
  language: Language,
  [fewest, most]: [number, number],
  example: string,
): string {
  const letters = normalize(typed.replace(/\s/g, ''), language);
  const length = lengthOf(letters);
  if (!/^[\p{L}\p{M}]*$/u.test(letters) || length < fewest || length > most) {
    const wanted = fewest === most ? fewest : `${fewest} to ${most}`;
    throw usageError(
      `${quote(typed)} is not ${wanted} letters.`,
      `Give ${wanted} letters and nothing else, such as ${example}.`,
    );
  }
  return letters;
}
