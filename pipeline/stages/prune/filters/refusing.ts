/** `--refuse-offensive`: offensive words are no right guesses. */
import { GraphBuilder } from '../../../graph/graph-builder.ts';
import { isMark, MARKS, WordGraph } from '../../../graph/word-graph.ts';
import type { Build } from '../../context.ts';
import type { SpellingService } from '../../dictionary/dictionary.ts';

/** Takes them out of the pack's graph, but for those of `--allow`, and gives its new text. */
export async function refuseOffensive(
  { settings, workspace }: Build,
  spelling: SpellingService,
  before: string,
  offensive: string[],
  allowed: readonly string[],
): Promise<string> {
  const { prune, hiding } = await workspace.draft();
  const isAllowed = new Set(allowed);
  const refused = (await spelling.offensiveIn(before, offensive)).filter((word) => !isAllowed.has(word));
  const words = refused.filter((word) => ![...word].some(isMark));
  hiding.refuse(words);

  // An offensive word must not come back as a compound of two innocent ones.
  const barred = settings.language.compounds ? [...words, ...offensive].filter((word) => !isAllowed.has(word)) : [];
  const builder = new GraphBuilder();
  const kept = builder.without(builder.load(new WordGraph(before)), builder.words(refused));
  const graph = new WordGraph(builder.toText(kept));
  const joinable = barred.filter((word) => graph.has(word, settings.language.compounds?.maxParts));
  const text = builder.toText(builder.union(kept, builder.words(joinable.map((word) => word + MARKS.barred))));
  prune.saveGraph('accepted', text);
  return text;
}

/** The graph's offensive words, and its offensive parts of compounds with their marks. It has to test every word. */
export function offensiveIn(graph: WordGraph, isOffensive: (word: string) => boolean): string[] {
  const { alphabet, firstEdge, isWordEnd, letters, targets } = graph;
  const marks = alphabet.map(isMark);
  const found: string[] = [];
  function visit(node: number, word: string): void {
    if (isWordEnd[node] && isOffensive(word)) found.push(word);
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const longer = word + alphabet[letters[edge]!];
      if (!marks[letters[edge]!]) visit(targets[edge]!, longer);
      else if (!longer.endsWith(MARKS.barred) && isOffensive(word)) takeAll(targets[edge]!, longer);
    }
  }
  // A first part's mark may be followed by the initials of the next.
  function takeAll(node: number, entry: string): void {
    if (isWordEnd[node]) found.push(entry);
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) found.push(entry + alphabet[letters[edge]!]);
  }
  visit(graph.root, '');
  return found;
}
