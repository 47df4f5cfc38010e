/** The radio puzzle: put one trigram into two gaps of `rfer`, and split the result into `ring finger`. */
import { compareCodePoints, isJoined } from '../../language/word.ts';
import { candidatesLike, type PuzzleWords, readLetters } from './puzzle-words.ts';

const MOST_LETTERS = 24;

export interface Insertion {
  phrase: string;
  trigraph: string;
  /** Of the rarer word. */
  count: number;
}

/**
 * The split cuts at most one copy of the trigraph. So the other stands whole in a word, right after
 * a beginning of the letters or right before an ending, and no other trigraph can succeed.
 */
function trigraphsToTry(words: Iterable<string>, letters: string): Set<string> {
  const trigraphs = new Set<string>();
  for (const word of words) {
    for (let i = 0; i + 3 <= word.length; i++) {
      if (i + 3 === word.length || word[i + 3] === letters[i]) trigraphs.add(word.slice(i, i + 3));
      if (word[i] !== letters[i]) break;
    }
    for (let i = 0, end = word.length; end >= 3; i++, end--) {
      if (end === 3 || word[end - 4] === letters.at(-1 - i)) trigraphs.add(word.slice(end - 3, end));
      if (word[end - 1] !== letters.at(-1 - i)) break;
    }
  }
  return trigraphs;
}

/** Best first, by the frequency of the rarer word. */
export function solveInsert(known: PuzzleWords, typed: string): Insertion[] {
  const letters = readLetters(typed, known.language, [1, MOST_LETTERS], 'rfer');
  const length = letters.length + 6;
  const words = candidatesLike(known, `.{1,${length - 1}}`);
  const found = new Map<string, Insertion>();

  for (const trigraph of trigraphsToTry(words, letters)) {
    if (isJoined(trigraph)) continue;
    for (let first = 0; first < letters.length; first++) {
      for (let second = first + 1; second <= letters.length; second++) {
        const whole =
          letters.slice(0, first) + trigraph + letters.slice(first, second) + trigraph + letters.slice(second);
        for (let split = 1; split < length; split++) {
          if (!words.has(whole.slice(0, split)) || !words.has(whole.slice(split))) continue;
          const pair = [whole.slice(0, split), whole.slice(split)];
          const count = Math.min(...pair.map((word) => known.countOf(word) ?? -1));
          const phrase = pair.join(' ');
          if (count >= 0 && !found.has(phrase)) found.set(phrase, { phrase, trigraph, count });
        }
      }
    }
  }
  return [...found.values()].sort((a, b) => b.count - a.count || compareCodePoints(a.phrase, b.phrase));
}
