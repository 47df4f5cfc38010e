/** The accepted words: first all that the dictionaries describe, and then what the corpus and the user add or take. */

import { MARKS, NO_WORDS, WordGraph } from '../../../graph/word-graph.ts';
import { fingerprint } from '../../../io/files.ts';
import type { GraphName } from '../../../store/database/prune-tables.ts';
import type { Step } from '../../../store/database/steps.ts';
import type { Build } from '../../context.ts';
import { BUDGET_NOTE } from '../hunspell/budget.ts';
import type { Lexicon } from '../spelling/findings.ts';
import type { SpellingService } from '../spelling/spelling-service.ts';

/** So many of the corpus's words guide the choice of inflections, where a dictionary has too many. */
const SEEN_WORDS = 500_000;

/** Fills `lexicon` and saves the dictionaries' graphs, which no threshold changes. */
export async function saveLexicon(
  build: Build,
  counts: Step<'count'>,
  spelling: SpellingService,
  seenFrom: number,
): Promise<Lexicon> {
  const { workspace } = build;
  const { prune: tables, corpus } = await workspace.draft();
  const key = fingerprint(counts.fingerprint, spelling.fingerprint, seenFrom);
  let step = workspace.steps.lexicon;
  if (step?.fingerprint !== key) {
    tables.clear('lexicon');
    const { isPartial, isComplete, ...graphs } = await spelling.list(
      () => tables.commonestWords(seenFrom, SEEN_WORDS),
      (batch) => tables.addWords('lexicon', batch),
    );
    for (const name of ['words', 'guesses', 'inflections', 'nouns'] as const) tables.saveGraph(name, graphs[name]);
    step = await workspace.saveStep('lexicon', { fingerprint: key, details: { isPartial, isComplete } });
  }
  if (step.details.isPartial) build.reporter.note(BUDGET_NOTE);
  return { words: corpus.graphText('words')!, isComplete: step.details.isComplete };
}

/** Each is saved once its promise is kept. A worker makes them, one after the other. */
export interface PackGraphs {
  accepted: Promise<string>;
  /** `attested`, the words that a dictionary, the glossary or the corpus really has, and `capitalized`. */
  others: Promise<unknown>;
}

/** Joins the dictionaries' words with the corpus's, and takes the denied ones out. It needs `corpus_answers`. */
export async function acceptWords(
  { settings, workspace }: Build,
  spelling: SpellingService,
  denied: string[],
): Promise<PackGraphs> {
  const { prune: tables, corpus } = await workspace.draft();
  const { compounds, capitalizesNouns } = settings.language;
  const textOf = (name: GraphName): string => corpus.graphText(name) ?? NO_WORDS;
  async function save(name: GraphName, parts: GraphName[], added: string[]): Promise<string> {
    const text = await spelling.combine({ graphs: parts.map(textOf), added, removed: denied });
    tables.saveGraph(name, text);
    return text;
  }

  const ofCorpus = tables.corpusAnswers();
  const barred = compounds ? denied.map((word) => word + MARKS.barred) : [];
  const accepted = save('accepted', ['words', 'guesses', 'glossary'], [...ofCorpus, ...barred]);
  const [words, nouns] = capitalizesNouns ? [new WordGraph(textOf('words')), new WordGraph(textOf('nouns'))] : [];
  const compoundNouns = words && nouns ? ofCorpus.filter((word) => endsInNoun(word, words, nouns)) : [];
  const others = Promise.all([
    save('attested', ['inflections', 'glossary'], ofCorpus),
    save('capitalized', ['nouns'], compoundNouns),
  ]);
  // Where the build fails first, nobody waits for them.
  for (const work of [accepted, others]) work.catch(() => {});
  return { accepted, others };
}

/** A compound takes its capital from its last part, and the longest is the likeliest. */
function endsInNoun(word: string, words: WordGraph, nouns: WordGraph): boolean {
  if (words.has(word)) return false;
  for (let start = 1; start < word.length; start++) {
    if (words.has(word.slice(start) + MARKS.ends)) return nouns.has(word.slice(start));
  }
  return false;
}
