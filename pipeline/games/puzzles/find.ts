import { containing } from '../../graph/patterns.ts';
import type { Pattern } from '../../graph/word-graph.ts';
import { type AccentFolding, foldAccents } from '../../language/accents.ts';
import { compareCodePoints } from '../../language/word.ts';
import { type Found, listable, type PuzzleRules, type PuzzleWords, readPrompt } from './puzzle-words.ts';

/** Commas may part the prompts, as well as spaces. */
export function splitTerms(typed: string): string[] {
  return typed.split(/[\s,;]+/).filter(Boolean);
}

/** The prompts as the pack spells them. */
export function readPrompts({ language, rules }: PuzzleWords, typed: string): string[] {
  const terms = splitTerms(typed);
  return (terms.length > 0 ? terms : [typed]).map((term) =>
    foldAccents(readPrompt(term, language, 'ing'), rules.foldAccents ? rules.accentFolding : {}),
  );
}

/** The words that hold every prompt, in either of their spellings. `isForgiving` lets `ion` find `canción`. */
export function holdingAll(rules: PuzzleRules, prompts: readonly string[], isForgiving = false): Pattern<number> {
  const folding = rules.foldAccents ? rules.accentFolding : {};
  const spellings: AccentFolding[] = [folding, { ...rules.variants, ...folding }];
  if (isForgiving) spellings.push({ ...rules.variants, ...rules.accentFolding });
  return allOf(prompts.map((prompt) => spellings.map((spelling) => containing(prompt, spelling))));
}

/** Matches where one pattern of each group does. It numbers the states that it meets, and works out each step once. */
function allOf(groups: Pattern<number>[][]): Pattern<number> {
  const states: { parts: number[][]; steps: Map<string, number>; isMatch: boolean }[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (parts: number[][]): number => {
    const key = parts.join();
    if (!numbers.has(key)) {
      const isMatch = groups.every((group, g) => group.some(({ accepts }, p) => accepts(parts[g]![p]!)));
      numbers.set(key, states.push({ parts, steps: new Map(), isMatch }) - 1);
    }
    return numbers.get(key)!;
  };
  return {
    start: numberOf(groups.map((group) => group.map(({ start }) => start))),
    step(state, letter) {
      const { parts, steps } = states[state]!;
      let next = steps.get(letter);
      if (next === undefined) {
        next = numberOf(groups.map((group, g) => group.map(({ step }, p) => step(parts[g]![p]!, letter)!)));
        steps.set(letter, next);
      }
      return next;
    },
    accepts: (state) => states[state]!.isMatch,
  };
}

export function commonestFirst(known: PuzzleWords, words: Iterable<string>): Found[] {
  return listable(known, words).sort((a, b) => b.count - a.count || compareCodePoints(a.word, b.word));
}

/** The words that contain all these prompts, commonest first. */
export function findWords(known: PuzzleWords, prompts: readonly string[]): Found[] {
  return commonestFirst(known, known.accepted.matching(holdingAll(known.rules, prompts)));
}
