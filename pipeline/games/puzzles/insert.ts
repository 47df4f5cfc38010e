/** The radio puzzle: put one trigram into two gaps of `rfer`, and split the result into `ring finger`. */

import type { Pattern } from '../../graph/word-graph.ts';
import type { AccentFolding } from '../../language/accents.ts';
import { compareCodePoints } from '../../language/word.ts';
import { type PuzzleWords, plainSpellings, readLetters } from './puzzle-words.ts';

export const MOST_LETTERS = 24;
const INSERTED = 3;
const NO_LETTERS = "'-·";

export interface Insertion {
  phrase: string;
  trigraph: string;
  /** Of the rarer word. */
  count: number;
}

/** A place in the phrase: a letter, `undefined` for any letter, or the number of an earlier place that it repeats. */
type Slot = string | number | undefined;

/** Words that go on from `before` to fill the slots. A state is the phrase so far. */
function filling(
  slots: readonly Slot[],
  forgiven: readonly AccentFolding[],
  before: string,
  isDone: (length: number) => boolean,
): Pattern<string> {
  return {
    start: before,
    step(phrase, letter) {
      const slot = slots[phrase.length];
      if (slot === undefined)
        return phrase.length < slots.length && !NO_LETTERS.includes(letter) ? phrase + letter : slot;
      if (typeof slot === 'number') return letter === phrase[slot] ? phrase + letter : undefined;
      return letter === slot || forgiven.some((folding) => folding[letter] === slot) ? phrase + letter : undefined;
    },
    accepts: (phrase) => phrase.length > before.length && isDone(phrase.length),
  };
}

/** Best first, by the frequency of the rarer word. Accents may be left out of the letters. */
export function solveInsert({ language, rules, attested, mayShow, countOf }: PuzzleWords, typed: string): Insertion[] {
  const letters = readLetters(typed, language, [1, MOST_LETTERS], 'rfer').split('');
  const forgiven = plainSpellings({ ...rules.variants, ...rules.accentFolding });
  const found = new Map<string, Insertion>();

  for (let first = 0; first < letters.length; first++) {
    for (let second = first + 1; second <= letters.length; second++) {
      const slots: Slot[] = [...letters];
      slots.splice(second, 0, first, first + 1, first + 2);
      slots.splice(first, 0, ...new Array<Slot>(INSERTED));
      const beginning = filling(slots, forgiven, '', (length) => length < slots.length);
      for (const left of attested.matching(beginning).filter(mayShow)) {
        const rest = filling(slots, forgiven, left, (length) => length === slots.length);
        for (const right of attested.matching(rest).filter(mayShow)) {
          const phrase = `${left} ${right}`;
          const count = Math.min(countOf(left), countOf(right));
          const trigraph = (left + right).slice(first, first + INSERTED);
          if (!found.has(phrase)) found.set(phrase, { phrase, trigraph, count });
        }
      }
    }
  }
  return [...found.values()].sort((a, b) => b.count - a.count || compareCodePoints(a.phrase, b.phrase));
}
