/** The accepted answers: first all that the dictionaries describe, and then what the corpus and the user add or take. */

import { GraphBuilder } from '../../../graph/graph-builder.ts';
import { ANY_WORD, MARKS, WordGraph } from '../../../graph/word-graph.ts';
import { fingerprint } from '../../../io/files.ts';
import { mapSwitches } from '../../../model/rules.ts';
import type { PruneTables } from '../../../store/database/prune-tables.ts';
import type { Step } from '../../../store/database/steps.ts';
import { allOrNothing, type Build } from '../../context.ts';
import { BUDGET_NOTE } from '../hunspell/budget.ts';
import type { SpellingService } from '../spelling/spelling-service.ts';

/** So many of the corpus's words guide the choice of inflections, where a dictionary has too many. */
const SEEN_WORDS = 500_000;
const WORDS_PER_INSERT = 20_000;

/** Lists the dictionaries' words and the offensive ones, which no threshold changes. */
export async function listDictionaries(
  build: Build,
  counts: Step<'count'>,
  spelling: SpellingService,
  seenFrom: number,
): Promise<WordGraph> {
  const { settings, workspace } = build;
  const { prune: tables, corpus } = await workspace.draft();
  const switches = [mapSwitches((name) => settings[name]), settings.keepOffensive];
  const key = fingerprint(counts.fingerprint, spelling.fingerprint, switches, seenFrom);

  async function list(): Promise<void> {
    const seen = spelling.hasDictionary ? tables.commonestWords(seenFrom, SEEN_WORDS) : '[]';
    const { words, answers, isPartial } = await spelling.list(seen, (plain) =>
      saveLexicon(tables, new WordGraph(plain)),
    );
    if (isPartial) build.reporter.note(BUDGET_NOTE);
    tables.saveGraph('words', words);
    tables.saveGraph('answers', answers);
  }

  async function listOffensive(): Promise<void> {
    tables.addWords('offensive', await spelling.offensiveWords());
    await spelling.preload();
  }

  if (workspace.steps.lexicon?.fingerprint !== key) {
    tables.clear('lexicon');
    const stop = (): Promise<void> => spelling.close();
    await allOrNothing([list, listOffensive], build.signal, (work) => work(), stop);
    await workspace.saveStep('lexicon', { fingerprint: key, details: {} });
  }
  return new WordGraph(corpus.graphText('words')!);
}

function saveLexicon(tables: PruneTables, words: WordGraph): void {
  const batch: string[] = [];
  const flush = (): void => tables.addWords('lexicon', JSON.stringify(batch.splice(0)));
  words.search(ANY_WORD, 1, (word) => {
    if (batch.push(word) === WORDS_PER_INSERT) flush();
    return true;
  });
  flush();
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
