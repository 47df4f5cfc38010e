/** The accepted words: first all that the dictionaries describe, and then what the corpus and the user add or take. */

import { MARKS, NO_WORDS, WordGraph } from '../../graph/word-graph.ts';
import { fingerprint } from '../../io/files.ts';
import type { GraphName } from '../../store/database/prune-tables.ts';
import type { Step } from '../../store/database/steps.ts';
import { type Build, yieldToEvents } from '../context.ts';
import type { SpellingService } from '../dictionary/dictionary.ts';
import type { Lexicon } from '../dictionary/findings.ts';
import { BUDGET_NOTE } from '../dictionary/hunspell/budget.ts';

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

/**
 * Joins the dictionaries' words with those of `corpus_answers`, and takes the denied ones out. A worker does it, so the
 * graphs are saved only once `accepted` is kept. `attested` has what a dictionary, the glossary or the corpus really has.
 */
export async function acceptWords(
  build: Build,
  spelling: SpellingService,
  denied: string[],
): Promise<{ accepted: Promise<string> }> {
  const { prune: tables, corpus } = await build.workspace.draft();
  const { compounds, capitalizesNouns } = build.settings.language;
  const textOf = (name: GraphName): string => corpus.graphText(name) ?? NO_WORDS;
  const ofCorpus = tables.corpusAnswers();
  const barred = compounds ? denied.map((word) => word + MARKS.barred) : [];
  const [words, nouns] = capitalizesNouns ? [new WordGraph(textOf('words')), new WordGraph(textOf('nouns'))] : [];
  const compoundNouns = words && nouns ? ofCorpus.filter((word) => endsInNoun(word, words, nouns)) : [];
  const recipes: [name: GraphName, parts: GraphName[], added: string[]][] = [
    ['accepted', ['words', 'guesses', 'glossary'], [...ofCorpus, ...barred]],
    ['attested', ['inflections', 'glossary'], ofCorpus],
    ['capitalized', ['nouns'], compoundNouns],
  ];
  const combinations = recipes.map(([, parts, added]) => ({ graphs: parts.map(textOf), added, removed: denied }));
  const accepted = spelling.combine(combinations).then((texts) => {
    for (const [index, [name]] of recipes.entries()) tables.saveGraph(name, texts[index]!);
    return texts[0]!;
  });
  // Where the build fails first, nobody waits for it.
  accepted.catch(() => {});
  // The worker gets its task only when this thread pauses.
  await yieldToEvents(build);
  return { accepted };
}

/** A compound takes its capital from its last part, and the longest is the likeliest. */
function endsInNoun(word: string, words: WordGraph, nouns: WordGraph): boolean {
  if (words.has(word)) return false;
  for (let start = 1; start < word.length; start++) {
    if (words.has(word.slice(start) + MARKS.ends)) return nouns.has(word.slice(start));
  }
  return false;
}
