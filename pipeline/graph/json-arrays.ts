import { isMark, type WordGraph } from './word-graph.ts';

const BYTES_PER_ARRAY = 1 << 18;
const [QUOTE, COMMA] = Buffer.from('",');

/**
 * Hands over a graph's words in order, as the texts of JSON arrays. No word has a character that JSON would escape, and
 * copying bytes is several times as quick as making a string of each of a million words.
 */
export function inJsonArrays(graph: WordGraph, take: (json: string) => void): void {
  const { alphabet, firstEdge, isWordEnd, letters, targets } = graph;
  const bytesOf = alphabet.map((letter) => (isMark(letter) ? undefined : Buffer.from(letter)));
  const word = [QUOTE!];
  const array = Buffer.alloc(BYTES_PER_ARRAY);
  let used = 0;
  const flush = (): void => {
    take(`[${array.toString('utf8', 0, Math.max(0, used - 1))}]`);
    used = 0;
  };

  function visit(node: number, length: number): void {
    if (isWordEnd[node]) {
      if (used + length + 2 > array.length) flush();
      for (let at = 0; at < length; at++) array[used++] = word[at]!;
      array[used++] = QUOTE!;
      array[used++] = COMMA!;
    }
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const bytes = bytesOf[letters[edge]!];
      if (!bytes) continue;
      for (let at = 0; at < bytes.length; at++) word[length + at] = bytes[at]!;
      visit(targets[edge]!, length + bytes.length);
    }
  }
  visit(graph.root, 1);
  flush();
}
