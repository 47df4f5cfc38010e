import { isMark, type WordGraph } from '../../graph/word-graph.ts';

/**
 * An automaton that finds all prompts in a word as its letters come. A state is the longest end of the letters so far
 * that some prompt begins with. Its steps are numbered as they are first taken.
 */
class PromptFinder {
  /** For each state and each letter of the graph, the step. 0 stands for one that is not yet known. */
  readonly steps: Int32Array;
  readonly stateAfter = [0];
  /** The prompts that step `s` completes are from `completed[firstCompleted[s]]` on. */
  readonly completed: number[] = [];
  readonly firstCompleted = [0, 0];
  private readonly tails: string[];
  private readonly states: Map<string, number>;
  private readonly prompts: Map<string, number>;

  constructor(
    prompts: readonly string[],
    private readonly foldedLetters: readonly string[],
  ) {
    const beginnings = new Set(['']);
    for (const prompt of prompts) for (let end = 1; end < prompt.length; end++) beginnings.add(prompt.slice(0, end));
    this.tails = [...beginnings];
    this.states = numbered(this.tails);
    this.prompts = numbered(prompts);
    this.steps = new Int32Array(beginnings.size * foldedLetters.length);
  }

  addStep(state: number, letter: number): number {
    const tail = this.tails[state]!;
    let text = tail + this.foldedLetters[letter];
    // A letter may fold to two, and a prompt may end with either.
    for (let end = tail.length + 1; end <= text.length; end++) {
      for (let start = 0; start < end; start++) {
        const prompt = this.prompts.get(text.slice(start, end));
        if (prompt !== undefined) this.completed.push(prompt);
      }
    }
    this.firstCompleted.push(this.completed.length);
    while (!this.states.has(text)) text = text.slice(1);
    const step = this.stateAfter.push(this.states.get(text)!) - 1;
    this.steps[state * this.foldedLetters.length + letter] = step;
    return step;
  }
}

function numbered(texts: readonly string[]): Map<string, number> {
  return new Map(texts.map((text, number) => [text, number]));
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
  const { steps, stateAfter, completed, firstCompleted } = finder;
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
      const step = steps[state * width + letter] || finder.addStep(state, letter);
      const from = firstCompleted[step]!;
      const to = firstCompleted[step + 1]!;
      for (let i = from; i < to; i++) times[completed[i]!]!++;
      const target = targets[edge]!;
      const isLeaf = firstEdge[target] === firstEdge[target + 1];
      const below = isLeaf ? Number(missing <= 1) : wordsFrom(target, stateAfter[step]!, missing - 1);
      for (let i = from; i < to; i++) if (--times[completed[i]!]! === 0) counts[completed[i]!]! += below;
      words += below;
    }
    return words;
  }
  wordsFrom(graph.root, 0, minLength);
  return counts;
}
