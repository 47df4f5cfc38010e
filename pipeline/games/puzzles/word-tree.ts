import { listedWords } from '../../graph/patterns.ts';
import type { Pattern, WordSet } from '../../graph/word-graph.ts';
import { compareCodePoints } from '../../language/word.ts';

/** Below the first few letters, reading a handful of words is quicker than sorting them into branches. */
const BRANCHING_DEPTH = 3;

interface Branch {
  words: string[];
  /** By the next letter, or by the empty string for a word that ends here. */
  next?: Map<string, Branch>;
}

/**
 * A list of words for one command's searches. It branches only where a search goes, which takes a tenth
 * of the time of building a graph.
 */
export function wordTree(words: string[]): WordSet {
  const root: Branch = { words };
  return {
    matching<State>(pattern: Pattern<State>, { limit = Infinity } = {}): string[] {
      const found: string[] = [];
      const walk = (branch: Branch, state: State, depth: number): void => {
        if (depth >= BRANCHING_DEPTH) {
          for (const word of listedWords(branch.words).matching(pattern)) found.push(word);
          return;
        }
        branch.next ??= branchesOf(branch.words, depth);
        for (const [letter, next] of branch.next) {
          if (letter === '') {
            if (pattern.accepts(state)) found.push(next.words[0]!);
            continue;
          }
          const stepped = pattern.step(state, letter);
          if (stepped !== undefined) walk(next, stepped, depth + letter.length);
        }
      };
      walk(root, pattern.start, 0);
      return [...new Set(found)].sort(compareCodePoints).slice(0, limit);
    },
  };
}

function branchesOf(words: readonly string[], depth: number): Map<string, Branch> {
  const branches = new Map<string, Branch>();
  for (const word of words) {
    const letter = depth < word.length ? String.fromCodePoint(word.codePointAt(depth)!) : '';
    if (!branches.get(letter)?.words.push(word)) branches.set(letter, { words: [word] });
  }
  return branches;
}
