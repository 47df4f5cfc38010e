import { usageError } from '../../errors.ts';
import { quote } from '../../format.ts';
import { normalize, TOKEN, type Writing } from '../../language/word.ts';
import { readPrompt } from './puzzle-words.ts';

function readConstraint(typed: string, language: Writing): { trigraph: string; times: number } {
  const [, letters, times = 1] = /^([^:]*)(?::(\d+))?$/.exec(typed) ?? [];
  if (letters === undefined) throw usageError(`${quote(typed)} is not a trigraph and a count.`, 'Write it as ing:4.');
  return { trigraph: readPrompt(letters, language, 'ing:4'), times: Number(times) };
}

/** Overlaps count: `banana` has `ana` twice. */
function timesIn(word: string, trigraph: string): number {
  let times = 0;
  for (let at = word.indexOf(trigraph); at >= 0; at = word.indexOf(trigraph, at + 1)) times++;
  return times;
}

/** The runs of `length` words in which each trigraph occurs exactly as often as `has` says, such as `ing:4`. */
export function solvePhrase(text: string, has: readonly string[], length: number, language: Writing): string[] {
  if (!(length >= 1)) throw usageError('A phrase needs at least one word.', 'Give a length of 1 or more.');
  // `before[n]` is how often the trigraph occurs in the first n words, so a run's count is one subtraction.
  const constraints = has.map((typed) => ({ ...readConstraint(typed, language), before: [0] }));
  const starts: number[] = [];
  const phrases = new Set<string>();
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const word = normalize(token, language);
    const seen = starts.push(index);
    for (const { trigraph, before } of constraints) before.push(before[seen - 1]! + timesIn(word, trigraph));
    const first = seen - length;
    if (first >= 0 && constraints.every(({ times, before }) => before[seen]! - before[first]! === times))
      phrases.add(text.slice(starts[first], index + token.length).replace(/[\s\p{Cc}]+/gu, ' '));
  }
  return [...phrases];
}
