/** The questions that games put to a set of words. */
import { type AccentFolding, foldAccents } from '../language/accents.ts';
import type { Language } from '../language/languages.ts';
import type { Pattern, WordSet } from './word-graph.ts';

/** The words that fold to `plain`: `canción` for `cancion`. */
export function foldingTo(plain: string, folding: AccentFolding): Pattern<number> {
  return {
    start: 0,
    step(at, letter) {
      const folded = folding[letter] ?? letter;
      return plain.startsWith(folded, at) ? at + folded.length : undefined;
    },
    accepts: (at) => at === plain.length,
  };
}

/** A graph's spellings of a word: `cœur` for `coeur`, and both `актер` and `актёр` for either. */
export function spellingsOf(word: string, listed: WordSet, { variants }: Language): string[] {
  return variants ? listed.matching(foldingTo(foldAccents(word, variants), variants)) : [];
}

/** The words of at least `minLength` letters that hold `part` once they are folded. */
export function containing(part: string, folding: AccentFolding = {}, minLength = 1): Pattern<number> {
  const longestStart = (text: string): number => {
    let length = Math.min(text.length, part.length);
    while (!text.endsWith(part.slice(0, length))) length--;
    return length;
  };
  // A state is how many letters the word has so far, and how much of `part` it ends in.
  const states = part.length + 1;
  const advances = Array.from({ length: states }, () => new Map<string, number>());
  return {
    start: 0,
    step(state, letter) {
      const matched = state % states;
      let next = advances[matched]!.get(letter);
      if (next === undefined) {
        const text = part.slice(0, matched) + (folding[letter] ?? letter);
        next = text.includes(part) ? part.length : longestStart(text);
        advances[matched]!.set(letter, next);
      }
      return Math.min(minLength, Math.floor(state / states) + 1) * states + next;
    },
    accepts: (state) => state === minLength * states + part.length,
  };
}

/** A plain list, for a pack that has no graph. Each search reads all of it. */
export function listedWords(words: Iterable<string>): WordSet {
  return {
    matching<State>({ start, step, accepts }: Pattern<State>, { limit = Infinity } = {}): string[] {
      const found: string[] = [];
      for (const word of words) {
        let state: State | undefined = start;
        for (const letter of word) {
          state = step(state, letter);
          if (state === undefined) break;
        }
        if (state !== undefined && accepts(state) && found.push(word) >= limit) break;
      }
      return found;
    },
  };
}
