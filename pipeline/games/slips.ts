/** Refused guesses that are slips of the hand. The terminal and the page explain them, and let the turn go on. */
import type { Pattern, WordSet } from '../graph/word-graph.ts';
import { foldAccents } from '../language/accents.ts';
import { isWord, normalize } from '../language/word.ts';
import type { PackRules } from '../model/pack.ts';
import { forgiven, isAbsurdlyLong, judgeGuess, type Verdict, writingOf } from './guess.ts';

export interface Slip {
  reason: 'not-one-word' | 'too-short' | 'missing-letter';
  word: string;
  /** For `missing-letter`: `ñ` for `pequeno`. The word that was meant is not told, since it may be a hidden one. */
  letters: string[];
}

const withoutMark = (letter: string): string => letter.normalize('NFD').replace(/\p{M}/gu, '');

/** The letters whose marks would make the guess right, where the language counts them as letters of their own. */
function missingLetters(answers: WordSet, rules: PackRules, trigraph: string, typed: string): string[] {
  const folding = forgiven(rules);
  const plain = foldAccents(typed, folding);
  const folded = (letter: string): string => foldAccents(letter, folding);
  const ignoringMarks: Pattern<number> = {
    start: 0,
    step(at, letter) {
      const spelt = [folded(letter), withoutMark(letter)].find((text) => text && plain.startsWith(text, at));
      return spelt === undefined ? undefined : at + spelt.length;
    },
    accepts: (at) => at === plain.length,
  };
  const meant = answers
    .matching(ignoringMarks, { maxParts: rules.maxCompoundParts })
    .find((word) => folded(word) !== plain && judgeGuess(answers, rules, trigraph, word).ok);
  const timesIn = (text: string, letter: string): number => text.split(folded(letter)).length;
  return [...new Set(meant)].filter(
    (letter) => timesIn(folded(meant!), letter) > timesIn(plain, letter) && letter !== withoutMark(letter),
  );
}

/** `verdict` is the one that the guess check gave to `guess`. */
export function findSlip(
  answers: WordSet,
  rules: PackRules,
  trigraph: string,
  guess: string,
  verdict: Verdict,
): Slip | undefined {
  if (verdict.ok) return undefined;
  const word = isAbsurdlyLong(guess) ? '' : normalize(guess.trim(), writingOf(rules));
  if (!isWord(word)) return { reason: 'not-one-word', word, letters: [] };
  if (verdict.reason === 'too-short') return { reason: 'too-short', word: verdict.word, letters: [] };
  const letters = missingLetters(answers, rules, trigraph, word);
  return letters.length > 0 ? { reason: 'missing-letter', word, letters } : undefined;
}
