import { isMark, type WordGraph } from '../../../graph/word-graph.ts';

/** What the last letters read have made: a state of an automaton over all prompts, which is built as it is needed. */
interface Reading {
  /** The longest end of those letters that some prompt begins with. */
  tail: string;
  /** The prompts that the last letter completed. */
  completed: number[];
  /** By the next letter's place in the graph's alphabet. */
  next: (Reading | undefined)[];
}

/** How many of the graph's words contain each prompt. It follows every word once, and makes no string for any. */
export function countAccepted(
  graph: WordGraph,
  prompts: readonly string[],
  fold: (letter: string) => string,
  minLength: number,
): Float64Array {
  const { alphabet, firstEdge, isWordEnd, letters, targets } = graph;
  const numbers = new Map(prompts.map((prompt, number) => [prompt, number]));
  const beginnings = new Set(
    prompts.flatMap((prompt) => Array.from(prompt.split(''), (_, end) => prompt.slice(0, end))),
  );
  const readings = new Map<string, Reading>();
  const marks = alphabet.map(isMark);

  function advance({ tail }: Reading, letter: number): Reading {
    const text = tail + fold(alphabet[letter]!);
    const completed: number[] = [];
    // A letter may fold to two, and a prompt may end with either.
    for (let end = tail.length + 1; end <= text.length; end++) {
      for (let start = 0; start < end; start++) completed.push(numbers.get(text.slice(start, end)) ?? -1);
    }
    let next = text;
    while (next && !beginnings.has(next)) next = next.slice(1);
    const reading = { tail: next, completed: completed.filter((number) => number >= 0), next: [] };
    const key = `${next} ${reading.completed}`;
    if (!readings.has(key)) readings.set(key, reading);
    return readings.get(key)!;
  }

  const counts = new Float64Array(prompts.length);
  /** How often each prompt stands in the word so far. Only its first time counts. */
  const times = new Int32Array(prompts.length);
  function wordsFrom(node: number, reading: Reading, length: number): number {
    let words = length >= minLength ? isWordEnd[node]! : 0;
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const letter = letters[edge]!;
      if (marks[letter]) continue;
      reading.next[letter] ??= advance(reading, letter);
      const next = reading.next[letter];
      const { completed } = next;
      for (let i = 0; i < completed.length; i++) times[completed[i]!]!++;
      const below = wordsFrom(targets[edge]!, next, length + 1);
      for (let i = 0; i < completed.length; i++) if (--times[completed[i]!]! === 0) counts[completed[i]!]! += below;
      words += below;
    }
    return words;
  }
  wordsFrom(graph.root, { tail: '', completed: [], next: [] }, 0);
  return counts;
}
