import { usageError } from '../../errors.ts';
import { quote } from '../../format.ts';
import { trigraphsOf } from '../../language/trigraphs.ts';
import { normalize, TOKEN } from '../../language/word.ts';
import { readLetters } from './lexicon.ts';

function readConstraint(typed: string, lang: string): [trigraph: string, times: number] {
  const [, letters, times = 1] = /^([^:]*)(?::(\d+))?$/.exec(typed) ?? [];
  if (letters === undefined) throw usageError(`${quote(typed)} is not a trigraph and a count.`, 'Write it as ing:4.');
  return [readLetters(letters, lang, [3, 3], 'ing:4'), Number(times)];
}

/** The runs of `length` words in which each trigraph occurs exactly as often as `has` says, such as `ing:4`. */
export function solvePhrase(text: string, has: readonly string[], length: number, lang: string): string[] {
  if (!(length >= 1)) throw usageError('A phrase needs at least one word.', 'Give a length of 1 or more.');
  const constraints = has.map((typed) => readConstraint(typed, lang));
  const tokens = Array.from(text.matchAll(TOKEN), ({ 0: word, index }) => ({ word, index }));

  const known = new Map<string, number[]>();
  const timesIn = (word: string): number[] => {
    let times = known.get(word);
    if (!times) {
      const trigraphs = trigraphsOf(normalize(word, lang));
      times = constraints.map(([wanted]) => trigraphs.filter((trigraph) => trigraph === wanted).length);
      known.set(word, times);
    }
    return times;
  };

  const phrases = new Set<string>();
  let totals = constraints.map(() => 0);
  for (const [position, last] of tokens.entries()) {
    const entering = timesIn(last.word);
    const leaving = position >= length ? timesIn(tokens[position - length]!.word) : [];
    totals = totals.map((total, i) => total + entering[i]! - (leaving[i] ?? 0));
    if (position + 1 < length || constraints.some(([, times], i) => totals[i] !== times)) continue;
    phrases.add(
      text.slice(tokens[position + 1 - length]!.index, last.index + last.word.length).replace(/[\s\p{Cc}]+/gu, ' '),
    );
  }
  return [...phrases];
}
