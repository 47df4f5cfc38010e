import { foldingTo } from '../../graph/patterns.ts';
import { MARKS, type WordGraph, type WordSet } from '../../graph/word-graph.ts';
import { capitalize } from '../../language/word.ts';

/** Turns a stored word, which is in lower case, into the one that a learner should see: `Mädchen`. */
export type Spell = (word: string) => string;

/** A compound that only a rule makes is in no list. It is a noun if its last part is. */
export function withCapitals(nouns: WordGraph, accepted: WordSet, maxParts = 1): Spell {
  const isMadeOf = (parts: number, word: string): boolean =>
    accepted.matching(foldingTo(word, {}), { maxParts: parts }).length > 0;
  const isCompoundNoun = (word: string): boolean =>
    word.split('').some((_, at) => at > 0 && nouns.has(word.slice(at) + MARKS.ends)) &&
    !isMadeOf(1, word) &&
    isMadeOf(maxParts, word);
  return (word) => (nouns.has(word) || isCompoundNoun(word) ? capitalize(word) : word);
}
