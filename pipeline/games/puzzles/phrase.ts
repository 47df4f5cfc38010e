import { usageError } from '../../errors.ts';
import { quote } from '../../format.ts';
import { type AccentFolding, foldAccents } from '../../language/accents.ts';
import { normalize, TOKEN, type Writing } from '../../language/word.ts';
import { splitTerms } from './find.ts';
import { plainSpellings, readPrompt, withoutInvisibles } from './puzzle-words.ts';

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

/**
 * The runs of `length` words in which each trigraph occurs exactly as often as `has` says, such as `ing:4, eth: 4`.
 * A trigraph that has none of the `forgiven` accents is counted with and without them.
 */
export function solvePhrase(
  typed: string,
  has: readonly string[],
  length: number,
  language: Writing,
  forgiven: AccentFolding = {},
): string[] {
  if (!(length >= 1)) throw usageError('A phrase needs at least one word.', 'Give a length of 1 or more.');
  const text = withoutInvisibles(typed);
  const terms = splitTerms(has.join(' ').replace(/\s*:\s*/g, ':'));
  // `before[n]` is how often the trigraph occurs in the first n words, so a run's count is one subtraction.
  const constraints = (terms.length > 0 ? terms : ['']).map((term) => ({
    ...readConstraint(term, language),
    before: [0],
  }));
  const foldings = plainSpellings(forgiven);
  const starts: number[] = [];
  const phrases = new Set<string>();
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const word = normalize(token, language);
    const seen = starts.push(index);
    const spellings = [word, ...foldings.map((folding) => foldAccents(word, folding))];
    for (const { trigraph, before } of constraints)
      before.push(before[seen - 1]! + Math.max(...spellings.map((spelling) => timesIn(spelling, trigraph))));
    const first = seen - length;
    if (first >= 0 && constraints.every(({ times, before }) => before[seen]! - before[first]! === times))
      phrases.add(text.slice(starts[first], index + token.length).replace(/[\s\p{Cc}]+/gu, ' '));
  }
  return [...phrases];
}
