/** Refused guesses that are slips of the hand. The terminal and the page explain them, and let the turn go on. */
import type { Pattern, WordSet } from '../graph/word-graph.ts';
import { foldAccents } from '../language/accents.ts';
import { isWord } from '../language/word.ts';
import type { PackRules } from '../model/pack.ts';
import { forgiven, isAbsurdlyLong, judgeGuess, readGuess, spellingsMeant, type Verdict } from './guess.ts';

export interface Slip {
  reason: 'not-one-word' | 'too-short' | 'missing-letter' | 'other-accents' | 'apostrophe';
  word: string;
  trigraph: string;
  /**
   * For `missing-letter`: `ñ` for `pequeno`. The word that was meant is not told, since it may be a hidden one.
   * For `other-accents`: `ién`, which `también` has in place of `ien`.
   */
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

/** The letters of `word` that are the prompt's but for their accents. */
function lookalikeIn(word: string, trigraph: string, { accentFolding }: PackRules): string | undefined {
  const holdsPrompt = (run: string[]): boolean =>
    foldAccents(run.join(''), accentFolding).includes(foldAccents(trigraph, accentFolding));
  const run = [...word];
  if (!holdsPrompt(run)) return undefined;
  while (holdsPrompt(run.slice(1))) run.shift();
  while (holdsPrompt(run.slice(0, -1))) run.pop();
  return run.join('');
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
  const typed = isAbsurdlyLong(guess) ? '' : readGuess(rules, guess);
  const slip = (reason: Slip['reason'], word = typed, letters: string[] = []): Slip => ({
    reason,
    word,
    trigraph,
    letters,
  });
  if (!isWord(typed)) return slip('not-one-word');

  const isKnown = spellingsMeant(answers, rules, typed).length > 0;
  if (!isKnown && typed.includes("'")) return slip('apostrophe');
  if (verdict.reason === 'too-short') return slip('too-short', verdict.word);
  const missing = missingLetters(answers, rules, trigraph, typed);
  if (missing.length > 0) return slip('missing-letter', typed, missing);
  const lookalike = verdict.reason === 'missing-trigraph' && isKnown && lookalikeIn(verdict.word, trigraph, rules);
  return lookalike ? slip('other-accents', verdict.word, [lookalike]) : undefined;
}
