/** The work on the pack's graph, which has millions of words. A thread does it while the tables are filled. */
import { type Combination, combine } from '../../graph/combine.ts';
import { WordGraph } from '../../graph/word-graph.ts';
import { accentFolder } from '../../language/lookup.ts';
import type { Settings } from '../../options/settings.ts';
import { countAccepted } from './accepted-counts.ts';
import { elidedForms } from './elided-forms.ts';

export type GraphJobs = ReturnType<typeof graphJobs>;

export function graphJobs({ language, foldAccents, minLength }: Settings) {
  const fold = accentFolder(language, foldAccents);
  return {
    combine: (combinations: Combination[]) =>
      combinations.map((each) => combine({ ...each, removed: [...each.removed, ...elidedForms(each, language)] })),
    countAccepted: (graph: string, prompts: string[]) => countAccepted(new WordGraph(graph), prompts, fold, minLength),
  };
}
