import { containing, foldingTo, listedWords } from '../../graph/patterns.ts';
import type { Pattern, WordSet } from '../../graph/word-graph.ts';
import { type AccentFolding, foldAccents } from '../../language/accents.ts';
import { compareCodePoints } from '../../language/word.ts';
import {
  type Found,
  listable,
  type PuzzleRules,
  type PuzzleWords,
  plainSpellings,
  readPrompt,
} from './puzzle-words.ts';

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
  if (isForgiving) spellings.push(...plainSpellings({ ...rules.variants, ...rules.accentFolding }));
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

/** The matches that come after `last` in code point order. A state below 0 says how far along `last` the word is. */
function after(last: string, pattern: Pattern<number>): Pattern<number> {
  const letters = [...last];
  const states = [pattern.start];
  for (const letter of letters) states.push(pattern.step(states.at(-1)!, letter)!);
  return {
    start: -1,
    step(state, letter) {
      if (state >= 0) return pattern.step(state, letter);
      const at = -1 - state;
      const order = compareCodePoints(letter, letters[at] ?? '');
      if (order < 0) return undefined;
      return order === 0 ? state - 1 : pattern.step(states[at]!, letter);
    },
    accepts: (state) => state >= 0 && pattern.accepts(state),
  };
}

/** A common prompt is in millions of forms, so they are searched for one batch at a time. */
function* inBatches(words: WordSet, pattern: Pattern<number>, limit: number): Generator<string> {
  for (let last: string | undefined = ''; last !== undefined; ) {
    const batch: string[] = words.matching(after(last, pattern), { limit });
    yield* batch;
    last = batch[limit - 1];
  }
}

export interface FindOptions {
  /** Lets `ion` find `canción`. */
  forgiving?: boolean | undefined;
  /** Also lists the forms that only a rule makes. */
  all?: boolean | undefined;
  batchSize?: number;
}

/** The words that contain all these prompts: the counted ones, commonest first, and then the rest in code point order. */
export function* findWords(
  known: PuzzleWords,
  prompts: readonly string[],
  { forgiving, all, batchSize = 5000 }: FindOptions = {},
): Generator<Found> {
  const { variants } = known.rules;
  const words = all ? known.accepted : known.attested;
  const pattern = holdingAll(known.rules, prompts, forgiving);
  const isListed = (word: string): boolean => {
    if (!variants) return known.mayShow(word);
    const spellings = words.matching(foldingTo(foldAccents(word, variants), variants));
    const rivals = spellings.filter((spelling) => matches(pattern, spelling));
    return rivals.length > 1 ? listable(known, rivals)[0]?.word === word : known.mayShow(word);
  };

  const counted = new Set<string>();
  for (const found of known.counted()) {
    if (!matches(pattern, found.word)) continue;
    counted.add(found.word);
    if (isListed(found.word)) yield found;
  }
  for (const word of inBatches(words, pattern, batchSize)) {
    if (!counted.has(word) && isListed(word)) yield { word, count: 0 };
  }
}

function matches(pattern: Pattern<number>, word: string): boolean {
  return listedWords([word]).matching(pattern).length > 0;
}
