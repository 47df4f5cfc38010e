import { GraphBuilder, NOTHING } from './graph-builder.ts';
import { WordGraph } from './word-graph.ts';

export interface Combination {
  /** The texts of word graphs. */
  graphs: string[];
  added?: string[];
  removed?: string[];
}

/** The text of the graph that has the words of all the graphs and the added ones, without those that are removed. */
export function combine({ graphs, added = [], removed = [] }: Combination): string {
  const builder = new GraphBuilder();
  const read = graphs.map((text) => new WordGraph(text));
  const fresh = builder.words(added.filter((word) => !read.some((graph) => graph.has(word))));
  const all = read.reduce((node, graph) => builder.union(node, builder.load(graph)), NOTHING);
  return builder.toText(builder.without(builder.union(all, fresh), builder.words(removed)));
}
