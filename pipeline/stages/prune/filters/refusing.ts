/** `--refuse-offensive`: offensive words are no right guesses. */
import { combine } from '../../../graph/combine.ts';
import { isMark } from '../../../graph/word-graph.ts';
import { barWords } from '../accepted-graph.ts';
import type { Pruning } from '../pruning.ts';

/** Takes them out of the pack's graph, but for those of `--allow`, and gives its new text. */
export async function refuseOffensive(pruning: Pruning, before: string, offensive: string[]): Promise<string> {
  const { settings, draft, dictionary, lists } = pruning;
  const isAllowed = new Set(lists.allowed);
  const refused = (await dictionary.offensiveIn(before, offensive)).filter((word) => !isAllowed.has(word));
  const words = refused.filter((word) => ![...word].some(isMark));
  draft.hiding.refuse(words);

  const accepted = combine({ graphs: [before], removed: refused });
  draft.prune.saveGraphs({ accepted });
  // The graph has only some of the offensive words that are compounds of innocent ones.
  const joinable = settings.language.compounds ? offensive.filter((word) => !isAllowed.has(word)) : [];
  return barWords(pruning, accepted, [...words, ...joinable]);
}
