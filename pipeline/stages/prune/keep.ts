/** The third step of pruning: the words that passed become answers, and those that are common enough are kept. */
import { offensiveTest } from '../../language/offensive.ts';
import { DropCounter } from '../../model/rules.ts';
import { yieldToEvents } from '../context.ts';
import { saveGraphs } from './accepted-graph.ts';
import { hideWords } from './filters/hiding.ts';
import { refuseOffensive } from './filters/refusing.ts';
import { hideUnreadWords } from './filters/unread.ts';
import type { Unshown } from './glossary/rulings.ts';
import { guardLanguage } from './language-guard.ts';
import type { Pruning } from './pruning.ts';

export interface Kept {
  /** How many. */
  words: number;
  /** The text of the pack's graph. */
  accepted: string;
  drops: DropCounter;
}

/** Fills `corpus_answers`, `unigrams`, `word_graphs` and `hidden_words`. */
export async function keep(pruning: Pruning, { offensive, hidings }: Unshown): Promise<Kept> {
  const { settings, draft, counts, chosen, examinedFrom, occurrences } = pruning;
  const thresholds = { ...chosen, examinedFrom };
  const isOffensive = offensiveTest(settings.language, new Set(offensive));
  const drops = new DropCounter((entry) => !isOffensive(entry) && !hidings.some(({ hides }) => hides(entry)));

  draft.prune.clear('kept');
  draft.prune.collectAnswers(thresholds, isOffensive);
  const words = draft.prune.keepWords(thresholds, occurrences);
  for (const drop of draft.prune.drops(thresholds))
    drops.addAll(drop.rule, drop.entries, drop.occurrences, drop.examples);
  await guardLanguage(pruning, counts, drops.drops, occurrences);
  await yieldToEvents(pruning);

  const graphs = await saveGraphs(pruning);
  const accepted = settings.refuseOffensive
    ? await refuseOffensive(pruning, graphs.accepted, offensive)
    : graphs.accepted;
  hideWords(pruning, hidings, { ...graphs, accepted });
  hideUnreadWords(pruning);
  return { words, accepted, drops };
}
