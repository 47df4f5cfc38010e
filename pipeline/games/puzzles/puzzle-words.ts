import { usageError } from '../../errors.ts';
import { quote } from '../../format.ts';
import type { WordSet } from '../../graph/word-graph.ts';
import { foldAccents } from '../../language/accents.ts';
import type { Language } from '../../language/languages.ts';
import { lettersOf } from '../../language/trigraphs.ts';
import { normalize, type Writing } from '../../language/word.ts';
import type { PackRules } from '../../model/pack.ts';

/** A puzzle is built only on a word among this many of the commonest. */
export const FAMILIAR_WORDS = 12_000;

export type PuzzleRules = Pick<PackRules, 'foldAccents' | 'accentFolding' | 'variants'>;

/** The words that a puzzle may use, wherever they come from. */
export interface PuzzleWords {
  language: Language;
  rules: PuzzleRules;
  /** What the guess check takes for a word, of any length. Compounds by rule are mostly nonsense, and are not listed. */
  accepted: WordSet;
  /** Of an accepted word: 0 when its frequency is unknown, and undefined when it may not be listed. */
  countOf(word: string): number | undefined;
  /** Words that most people know, fit to build a puzzle on. */
  familiar(): readonly string[];
}

export interface Found {
  word: string;
  count: number;
}

/** Those that may be listed. Of two spellings, such as `актер` and `актёр`, only the commoner is. */
export function listable({ language, rules: { variants }, countOf }: PuzzleWords, words: Iterable<string>): Found[] {
  const all = Array.from(words, (word) => ({ word, count: countOf(word) ?? -1 })).filter(({ count }) => count >= 0);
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

/** What the player typed as lower-case letters, or an error that shows `example`. */
export function readLetters(
  typed: string,
  writing: Writing,
  [fewest, most]: [number, number],
  example: string,
): string {
  const letters = normalize(typed.replace(/\s/g, ''), writing);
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
