import { inputError } from '../../errors.ts';
import { compareCodePoints } from '../../language/word.ts';
import type { DropTally } from '../../model/rules.ts';
import { POSITIONS_PER_RANK } from '../../store/database/prune-tables.ts';
import type { Build } from '../context.ts';
import type { SpellingService } from '../dictionary/dictionary.ts';
import { forEachKeptWord } from '../kept-words.ts';

interface Tally {
  trigraph: string;
  count: number;
  answers: number;
  places: number[];
}

/** The trigraphs of the kept words, commonest first. */
export async function tallyTrigraphs(build: Build): Promise<Tally[]> {
  const tallies = new Map<string, Tally>();
  await forEachKeptWord(build, 'prune', ({ count, rank }, trigraphs, positions) => {
    trigraphs.forEach((trigraph, i) => {
      const tally = tallies.get(trigraph) ?? { trigraph, count: 0, answers: 0, places: [] };
      if (tally.count === 0) tallies.set(trigraph, tally);
      tally.count += count;
      if ((tally.places.at(-1) ?? 0) < rank * POSITIONS_PER_RANK) tally.answers++;
      tally.places.push(rank * POSITIONS_PER_RANK + positions[i]!);
    });
  });

  const ranked = [...tallies.values()].sort((a, b) => b.count - a.count || compareCodePoints(a.trigraph, b.trigraph));
  if ((ranked[0]?.count ?? 0) > Number.MAX_SAFE_INTEGER) {
    throw inputError(
      "A trigraph's count passes 2^53, and would not be exact.",
      'Check which column is read as the count.',
    );
  }
  return ranked;
}

/** Saves the trigraphs, and gives those that are common enough to keep. */
export async function keepTrigraphs(
  build: Build,
  ranked: readonly Tally[],
  minCount: number,
  drops: DropTally,
): Promise<string[]> {
  const kept = ranked.filter(({ count }) => count >= minCount);
  for (const { trigraph, count } of ranked.slice(kept.length)) drops.add('rare-trigraph', trigraph, count);
  const { prune: tables } = await build.workspace.draft();
  tables.addTrigraphs(
    ranked.map(({ trigraph, count, answers }, i) => [trigraph, count, i < kept.length ? i + 1 : null, answers]),
  );
  tables.addPlaces(kept.map(({ trigraph, places }) => [trigraph, JSON.stringify(places)]));
  return kept.map(({ trigraph }) => trigraph);
}

/** A worker counts the accepted words that have each trigraph. */
export async function saveAcceptedCounts(
  build: Build,
  spelling: SpellingService,
  trigraphs: string[],
  accepted: string,
): Promise<void> {
  const counts = await spelling.countAccepted(accepted, trigraphs);
  const { prune: tables } = await build.workspace.draft();
  for (const [index, trigraph] of trigraphs.entries()) tables.setAccepted(trigraph, counts[index]!);
}
