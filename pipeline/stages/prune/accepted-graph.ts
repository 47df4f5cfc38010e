/** The accepted words: all that the dictionaries and the glossary describe, and what the corpus and the user add or take. */
import { spellingsMeant } from '../../games/guess.ts';
import { combine } from '../../graph/combine.ts';
import { MARKS, NO_WORDS, WordGraph } from '../../graph/word-graph.ts';
import { guessRules } from '../../model/guess-rules.ts';
import { elidedForms } from './elided-forms.ts';
import type { Pruning } from './pruning.ts';

/** As texts. */
export interface PackGraphs {
  accepted: string;
  /** What a dictionary, the glossary or the corpus really has, without the forms that only a rule makes. */
  attested: string;
}

/** Joins the dictionaries' words with those of `corpus_answers`, and takes the denied ones out. */
export async function saveGraphs(pruning: Pruning): Promise<PackGraphs> {
  const { settings, draft, lists, graphs } = pruning;
  const { language } = settings;
  const { words, guesses, inflections, nouns, glossary } = graphs;
  const join = (parts: string[], added: string[]): string =>
    combine({ graphs: parts, added, removed: [...lists.denied, ...elidedForms(parts, added, language)] });
  const answers = draft.prune.corpusAnswers();
  const accepted = join([words, guesses, glossary], answers);
  const attested = join([inflections, glossary], answers);
  const capitalized = join([nouns], language.capitalizesNouns ? await compoundNouns(pruning, answers) : []);
  draft.prune.saveGraphs({ accepted, attested, capitalized });
  // From these, `why` tells the words that only the glossary has.
  if (glossary !== NO_WORDS) draft.prune.saveGraphs({ words, guesses, glossary });
  return { accepted: barWords(pruning, accepted, lists.denied), attested };
}

/** A word that was taken out must not score all the same, as a compound or as its twin: `bastardo` as `bastardó`. */
export function barWords({ settings, chosen, draft }: Pruning, before: string, removed: readonly string[]): string {
  if (removed.length === 0) return before;
  const [graph, rules] = [new WordGraph(before), guessRules(settings.language, chosen)];
  const scoring = removed.filter((word) => !graph.has(word) && spellingsMeant(graph, rules, word).length > 0);
  if (scoring.length === 0) return before;
  const accepted = combine({ graphs: [before], added: scoring.map((word) => word + MARKS.barred) });
  draft.prune.saveGraphs({ accepted });
  return accepted;
}

/** A compound takes its capital from its longest last part. That of `Ruhestand` may be a verb too, so Hunspell is asked. */
async function compoundNouns({ graphs, dictionary }: Pruning, answers: readonly string[]): Promise<string[]> {
  const [words, nouns] = [new WordGraph(graphs.words), new WordGraph(graphs.nouns)];
  const [sure, others]: [string[], string[]] = [[], []];
  for (const word of answers.filter((answer) => !words.has(answer))) {
    let start = 1;
    while (start < word.length && !words.has(word.slice(start) + MARKS.ends)) start++;
    (nouns.has(word.slice(start)) ? sure : others).push(word);
  }
  return [...sure, ...(await dictionary.nounsAmong(others))];
}
