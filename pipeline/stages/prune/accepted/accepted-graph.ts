/** The accepted answers: first all that the dictionaries describe, and then what the corpus and the user add or take. */

import { GraphBuilder } from '../../../graph/graph-builder.ts';
import { MARKS, WordGraph } from '../../../graph/word-graph.ts';
import { fingerprint } from '../../../io/files.ts';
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
    const { words, answers, isPartial, isComplete } = await spelling.list(
      () => tables.commonestWords(seenFrom, SEEN_WORDS),
      (batch) => tables.addWords('lexicon', batch),
    );
    tables.saveGraph('words', words);
    tables.saveGraph('answers', answers);
    step = await workspace.saveStep('lexicon', { fingerprint: key, details: { isPartial, isComplete } });
  }
  if (step.details.isPartial) build.reporter.note(BUDGET_NOTE);
  return { words: corpus.graphText('words')!, isComplete: step.details.isComplete };
}

/** Saves the pack's graph. It needs `corpus_answers`. */
export async function acceptWords({ settings, workspace }: Build, denied: readonly string[]): Promise<WordGraph> {
  const { prune: tables, corpus } = await workspace.draft();
  const listed = new WordGraph(corpus.graphText('answers')!);
  const builder = new GraphBuilder();
  const added: string[] = [];
  for (const word of tables.corpusAnswers()) if (!listed.has(word)) added.push(word);
  if (settings.language.compounds) for (const word of denied) added.push(word + MARKS.barred);
  const text = builder.toText(
    builder.without(builder.union(builder.load(listed), builder.words(added)), builder.words(denied)),
  );
  tables.saveGraph('accepted', text);
  return new WordGraph(text);
}
