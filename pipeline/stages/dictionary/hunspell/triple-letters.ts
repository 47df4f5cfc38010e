/** CHECKCOMPOUNDTRIPLE and SIMPLIFIEDTRIPLE: Swedish `glass` and `skål` make `glasskål`, and never `glassskål`. */
import { END, type GraphBuilder, type Node, type Paradigm } from '../../../graph/graph-builder.ts';
import { isMark, MARKS, type WordGraph } from '../../../graph/word-graph.ts';

/** Limits what may follow a first part that ends in a doubled letter. `isSimplified` lets it give one of them up. */
export function withoutTripleLetters(builder: GraphBuilder, graph: WordGraph, isSimplified: boolean): Node {
  const { alphabet, firstEdge, isWordEnd, letters, targets } = graph;
  const initials = alphabet.filter((letter) => !isMark(letter));
  const known = new Map<string, Node>();

  function visit(node: number, last: string, isDoubled: boolean): Node {
    const key = `${node} ${last} ${isDoubled}`;
    if (known.has(key)) return known.get(key)!;
    const branches: Paradigm[] = isWordEnd[node] ? [{ stem: '', endings: END }] : [];
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const [letter, target] = [alphabet[letters[edge]!]!, targets[edge]!];
      const isLimited = letter === MARKS.begins && isDoubled;
      const endings = isLimited
        ? builder.words(initials.filter((initial) => initial !== last))
        : visit(target, letter, letter === last);
      branches.push({ stem: letter, endings });
      if (isSimplified && letter === last && graph.follow(target, MARKS.begins) !== undefined) {
        branches.push({ stem: MARKS.begins + letter, endings: END });
      }
    }
    known.set(key, builder.join(branches));
    return known.get(key)!;
  }
  return visit(graph.root, '', false);
}
