/** The accepted words: first all that the dictionaries describe, and then what the corpus and the user add or take. */

import { GraphBuilder, type Node } from '../../../graph/graph-builder.ts';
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

/**
 * Saves `accepted`, the pack's graph, and returns it. Beside it go `attested`, the words that a dictionary, the glossary
 * or the corpus really has, which alone may be shown, and `capitalized`. It needs `corpus_answers`.
 */
export async function acceptWords({ settings, workspace }: Build, denied: readonly string[]): Promise<WordGraph> {
  const { prune: tables, corpus } = await workspace.draft();
  const { compounds, capitalizesNouns } = settings.language;
  const builder = new GraphBuilder();
  const read = (name: GraphName): WordGraph => new WordGraph(corpus.graphText(name) ?? NO_WORDS);
  function save(name: GraphName, graphs: WordGraph[], more: Node): string {
    const all = graphs.reduce((node, graph) => builder.union(node, builder.load(graph)), more);
    const text = builder.toText(builder.without(all, builder.words(denied)));
    tables.saveGraph(name, text);
    return text;
  }

  const [words, inflections, nouns, glossary] = [read('words'), read('inflections'), read('nouns'), read('glossary')];
  const ofCorpus: string[] = [];
  for (const word of tables.corpusAnswers()) if (!inflections.has(word)) ofCorpus.push(word);
  const seen = builder.words(ofCorpus);
  const compoundNouns = capitalizesNouns ? ofCorpus.filter((word) => endsInNoun(word, words, nouns)) : [];
  const barred = builder.words(compounds ? denied.map((word) => word + MARKS.barred) : []);
  save('attested', [inflections, glossary], seen);
  save('capitalized', [nouns], builder.words(compoundNouns));
  return new WordGraph(save('accepted', [words, read('guesses'), glossary], builder.union(seen, barred)));
}

/** A compound takes its capital from its last part, and the longest is the likeliest. */
function endsInNoun(word: string, words: WordGraph, nouns: WordGraph): boolean {
  if (words.has(word)) return false;
  for (let start = 1; start < word.length; start++) {
    if (words.has(word.slice(start) + MARKS.ends)) return nouns.has(word.slice(start));
  }
  return false;
}
