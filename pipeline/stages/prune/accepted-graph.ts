/** The accepted words: all that the dictionaries and the glossary describe, and what the corpus and the user add or take. */
import { spellingsMeant } from '../../games/guess.ts';
import { MARKS, NO_WORDS, WordGraph } from '../../graph/word-graph.ts';
import { guessRules } from '../../model/guess-rules.ts';
import type { Pruning } from './pruning.ts';

/** As texts. */
export interface PackGraphs {
  accepted: string;
  /** What a dictionary, the glossary or the corpus really has, without the forms that only a rule makes. */
  attested: string;
}

/** Joins the dictionaries' words with those of `corpus_answers`, and takes the denied ones out. */
export async function saveGraphs(pruning: Pruning): Promise<PackGraphs> {
  const { settings, draft, lists, graphs, graphJobs } = pruning;
  const { capitalizesNouns } = settings.language;
  const { words, guesses, inflections, nouns, glossary } = graphs;
  const answers = draft.prune.corpusAnswers();
  const [accepted, attested, capitalized] = await graphJobs.run('combine', [
    { graphs: [words, guesses, glossary], added: answers, removed: lists.denied },
    { graphs: [inflections, glossary], added: answers, removed: lists.denied },
    { graphs: [nouns], added: capitalizesNouns ? compoundNouns(answers, words, nouns) : [], removed: lists.denied },
  ]);
  draft.prune.saveGraphs({ accepted, attested, capitalized });
  // From these, `why` tells the words that only the glossary has.
  if (glossary !== NO_WORDS) draft.prune.saveGraphs({ words, guesses, glossary });
  return { accepted: await barWords(pruning, accepted!, lists.denied), attested: attested! };
}

/** A word that was taken out must not score all the same, as a compound or as its twin: `bastardo` as `bastardó`. */
export async function barWords(pruning: Pruning, before: string, removed: readonly string[]): Promise<string> {
  if (removed.length === 0) return before;
  const { settings, chosen, draft, graphJobs } = pruning;
  const [graph, rules] = [new WordGraph(before), guessRules(settings.language, chosen)];
  const scoring = removed.filter((word) => !graph.has(word) && spellingsMeant(graph, rules, word).length > 0);
  if (scoring.length === 0) return before;
  const added = scoring.map((word) => word + MARKS.barred);
  const [accepted] = await graphJobs.run('combine', [{ graphs: [before], added, removed: [] }]);
  draft.prune.saveGraphs({ accepted });
  return accepted!;
}

/** A compound takes its capital from its last part, and the longest is the likeliest. */
function compoundNouns(answers: readonly string[], wordGraph: string, nounGraph: string): string[] {
  const [words, nouns] = [new WordGraph(wordGraph), new WordGraph(nounGraph)];
  return answers.filter((word) => {
    if (words.has(word)) return false;
    for (let start = 1; start < word.length; start++) {
      if (words.has(word.slice(start) + MARKS.ends)) return nouns.has(word.slice(start));
    }
    return false;
  });
}
