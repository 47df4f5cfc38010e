/** The last step of pruning: each kept word's count goes to its trigraphs. */
import { inputError } from '../../errors.ts';
import { WordGraph } from '../../graph/word-graph.ts';
import { accentFolder } from '../../language/lookup.ts';
import { forEachTrigraph } from '../../language/trigraphs.ts';
import { compareCodePoints } from '../../language/word.ts';
import { parsePromptLengths } from '../../model/prompt-lengths.ts';
import type { DropCounter } from '../../model/rules.ts';
import { POSITIONS_PER_RANK } from '../../store/database/prune-tables.ts';
import { yieldToEvents } from '../context.ts';
import { forEachKeptWord } from '../kept-words.ts';
import { countAccepted } from './accepted-counts.ts';
import type { Pruning } from './pruning.ts';

interface TrigraphTotal {
  trigraph: string;
  count: number;
  answers: number;
  /** Each word's rank with the position in it. From these, levelling finds the words again. */
  places: number[];
}

/** Fills `trigraph_counts`, `trigraph_places` and `all_trigraphs`, and says how many trigraphs are common enough. */
export async function tally(pruning: Pruning, acceptedGraph: string, drops: DropCounter): Promise<number> {
  const { settings, draft, chosen } = pruning;
  const ranked = await trigraphsOfAnswers(pruning);
  const kept = ranked.filter(({ count }) => count >= chosen.minTrigraphCount);
  for (const { trigraph, count } of ranked.slice(kept.length)) drops.add('rare-trigraph', trigraph, count);

  draft.prune.clear('trigraphs');
  draft.prune.addTrigraphs(
    ranked.map(({ trigraph, count, answers }, i) => [trigraph, count, i < kept.length ? i + 1 : null, answers]),
  );
  draft.prune.addAllTrigraphs(withShortWords(ranked, pruning));
  await yieldToEvents(pruning);

  const fold = accentFolder(settings.language, settings.foldAccents);
  const trigraphs = kept.map(({ trigraph }) => trigraph);
  const accepted = countAccepted(new WordGraph(acceptedGraph), trigraphs, fold, settings.minLength);
  draft.prune.addPlaces(kept.map(({ trigraph, places }, i) => [trigraph, accepted[i]!, JSON.stringify(places)]));
  return kept.length;
}

/** The trigraphs of the kept words that are long enough to be answers, commonest first. */
async function trigraphsOfAnswers(pruning: Pruning): Promise<TrigraphTotal[]> {
  const totals = new Map<string, TrigraphTotal>();
  await forEachKeptWord(pruning, 'prune', ({ count, rank }, trigraphs, positions) => {
    trigraphs.forEach((trigraph, i) => {
      const total = totals.get(trigraph) ?? { trigraph, count: 0, answers: 0, places: [] };
      if (total.count === 0) totals.set(trigraph, total);
      total.count += count;
      if ((total.places.at(-1) ?? 0) < rank * POSITIONS_PER_RANK) total.answers++;
      total.places.push(rank * POSITIONS_PER_RANK + positions[i]!);
    });
  });
  return [...totals.values()].sort((a, b) => b.count - a.count || compareCodePoints(a.trigraph, b.trigraph));
}

/** The counts over every kept word, with those that are too short to be answers: `the` and `and`. */
function withShortWords(ofAnswers: readonly TrigraphTotal[], { settings, draft }: Pruning): Map<string, number> {
  const counts = new Map(ofAnswers.map(({ trigraph, count }) => [trigraph, count]));
  const fold = accentFolder(settings.language, settings.foldAccents);
  const lengths = parsePromptLengths(settings.promptLength);
  for (const [word, count] of draft.prune.wordsShorterThan(settings.minLength)) {
    forEachTrigraph(fold(word), lengths, (trigraph) => counts.set(trigraph, (counts.get(trigraph) ?? 0) + count));
  }
  if (![...counts.values()].every(Number.isSafeInteger)) {
    throw inputError(
      "A trigraph's count passes 2^53, and would not be exact.",
      'Check which column is read as the count.',
    );
  }
  return counts;
}
