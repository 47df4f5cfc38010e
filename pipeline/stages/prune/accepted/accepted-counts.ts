import { isMark, WordGraph } from '../../../graph/word-graph.ts';
import { accentFolder } from '../../../language/lookup.ts';
import type { Settings } from '../../../options/settings.ts';

/** An automaton that finds all prompts in a word as its letters come. Its states are made as they are needed. */
class PromptFinder {
  /** For each state and each letter of the graph, the next state. 0, the start, stands for one that is not yet known. */
  next: Int32Array;
  /** The prompts that the letter leading to state `s` completes are from `completed[firstCompleted[s]]` on. */
  readonly completed: number[] = [];
  readonly firstCompleted = [0, 0];
  /** For each state, the longest end of the letters so far that some prompt begins with. */
  private readonly tails = [''];
  private readonly states = new Map<string, number>();
  private readonly numbers: Map<string, number>;
  private readonly beginnings = new Set<string>();

  constructor(
    prompts: readonly string[],
    private readonly foldedLetters: readonly string[],
  ) {
    this.next = new Int32Array(foldedLetters.length);
    this.numbers = new Map(prompts.map((prompt, number) => [prompt, number]));
    for (const prompt of prompts)
      for (let end = 1; end < prompt.length; end++) this.beginnings.add(prompt.slice(0, end));
  }

  advance(state: number, letter: number): number {
    const tail = this.tails[state]!;
    const text = tail + this.foldedLetters[letter];
    const completed: number[] = [];
    // A letter may fold to two, and a prompt may end with either.
    for (let end = tail.length + 1; end <= text.length; end++) {
      for (let start = 0; start < end; start++) {
        const number = this.numbers.get(text.slice(start, end));
        if (number !== undefined) completed.push(number);
      }
    }
    let nextTail = text;
    while (nextTail && !this.beginnings.has(nextTail)) nextTail = nextTail.slice(1);
    const next = this.stateOf(nextTail, completed);
    this.next[state * this.foldedLetters.length + letter] = next;
    return next;
  }

  private stateOf(tail: string, completed: number[]): number {
    const key = `${tail} ${completed}`;
    if (this.states.has(key)) return this.states.get(key)!;
    const state = this.tails.push(tail) - 1;
    this.states.set(key, state);
    this.firstCompleted.push(this.completed.push(...completed));
    if (this.tails.length * this.foldedLetters.length > this.next.length) {
      const larger = new Int32Array(2 * this.next.length);
      larger.set(this.next);
      this.next = larger;
    }
    return state;
  }
}

export function countInText(graph: string, prompts: readonly string[], settings: Settings): Float64Array {
  const fold = accentFolder(settings.language, settings.foldAccents);
  return countAccepted(new WordGraph(graph), prompts, fold, settings.minLength);
}

/** How many of the graph's words contain each prompt. It follows every word once, and makes no string for any. */
export function countAccepted(
  graph: WordGraph,
  prompts: readonly string[],
  fold: (letter: string) => string,
  minLength: number,
): Float64Array {
  const { alphabet, firstEdge, isWordEnd, letters, targets } = graph;
  const finder = new PromptFinder(prompts, alphabet.map(fold));
  const { completed, firstCompleted } = finder;
  const marks = Uint8Array.from(alphabet, (letter) => Number(isMark(letter)));
  const width = alphabet.length;
  const counts = new Float64Array(prompts.length);
  /** How often each prompt stands in the word so far. Only its first time counts. */
  const times = new Int32Array(prompts.length);

  function wordsFrom(node: number, state: number, missing: number): number {
    let words = missing <= 0 ? isWordEnd[node]! : 0;
    for (let edge = firstEdge[node]!, last = firstEdge[node + 1]!; edge < last; edge++) {
      const letter = letters[edge]!;
      if (marks[letter]) continue;
      const next = finder.next[state * width + letter] || finder.advance(state, letter);
      const from = firstCompleted[next]!;
      const to = firstCompleted[next + 1]!;
      for (let i = from; i < to; i++) times[completed[i]!]!++;
      const target = targets[edge]!;
      const isLeaf = firstEdge[target] === firstEdge[target + 1];
      const below = isLeaf ? Number(missing <= 1) : wordsFrom(target, next, missing - 1);
      for (let i = from; i < to; i++) if (--times[completed[i]!]! === 0) counts[completed[i]!]! += below;
      words += below;
    }
    return words;
  }
  wordsFrom(graph.root, 0, minLength);
  return counts;
}
