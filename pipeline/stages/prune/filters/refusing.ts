/** `--refuse-offensive`: offensive words are no right guesses. */
import { GraphBuilder } from '../../../graph/graph-builder.ts';
import { isMark, MARKS, WordGraph } from '../../../graph/word-graph.ts';
import type { Pruning } from '../pruning.ts';

/** Takes them out of the pack's graph, but for those of `--allow`, and gives its new text. */
export async function refuseOffensive(pruning: Pruning, before: string, offensive: string[]): Promise<string> {
  const { settings, draft, dictionary, lists } = pruning;
  const isAllowed = new Set(lists.allowed);
  const refused = (await dictionary.offensiveIn(before, offensive)).filter((word) => !isAllowed.has(word));
  const words = refused.filter((word) => ![...word].some(isMark));
  draft.hiding.refuse(words);

  // An offensive word must not come back as a compound of two innocent ones.
  const barred = settings.language.compounds ? [...words, ...offensive].filter((word) => !isAllowed.has(word)) : [];
  const builder = new GraphBuilder();
  const kept = builder.without(builder.load(new WordGraph(before)), builder.words(refused));
  const graph = new WordGraph(builder.toText(kept));
  const joinable = barred.filter((word) => graph.has(word, settings.language.compounds?.maxParts));
  const text = builder.toText(builder.union(kept, builder.words(joinable.map((word) => word + MARKS.barred))));
  draft.prune.saveGraphs({ accepted: text });
  return text;
}
