/** The queries of sql/level.sql, with their types. */
import type { Witness } from '../../model/everyday.ts';
import type { RuleName } from '../../model/rules.ts';
import type { Connection } from './connection.ts';
import { POSITIONS_PER_RANK } from './prune-tables.ts';

export interface RankedTrigraph {
  trigraph: string;
  count: number;
  /** 1 or 0 when the trigraph itself is in `--allow` or `--deny`. */
  isAllowed: number | null;
}

export type Fate = [trigraph: string, level: number | null, unfit: RuleName | null];
export type Example = [trigraph: string, position: number, word: string];
export type PromptPlays = [trigraph: string, tries: number, solved: number, difficulty: number, levelBefore: number];

/** What `--plays` was given, and how well it worked. */
export interface PlaysSummary {
  plays: number;
  solved: number;
  /** Those that were played. */
  prompts: number;
  players: number;
  heldOut: number;
  /** The mean log loss of each order on the held-out plays. */
  oldLoss: number;
  newLoss: number;
  /** By more than luck would explain. */
  isBetter: boolean;
}

export const levelTables = (db: Connection) => ({
  /** The surviving trigraphs, commonest first, each with the ranks of the kept words that have it. */
  *trigraphs(): Generator<RankedTrigraph & { ranks: number[] }> {
    for (const { places, ...trigraph } of db.query<RankedTrigraph & { places: string }>('level/trigraphs').iterate()) {
      const ranks = (JSON.parse(places) as number[]).map((place) => Math.floor(place / POSITIONS_PER_RANK));
      yield { ...trigraph, ranks: ranks.filter((rank, index) => rank !== ranks[index - 1]) };
    }
  },

  /** The hidden words that no prompt may be: those that a list names, and their forms that the corpus uses. */
  hiddenPrompts: () => db.values<string>('level/hidden-prompts').all(),
  allowedWords: () => db.values<string>('level/allowed-words').all(),

  replaceWitnesses(witnesses: Iterable<[string, Witness]>): void {
    db.script('level/clear-everyday-words');
    for (const [word, { source, zipf }] of witnesses) db.query('level/add-everyday-words').run(word, source, zipf);
  },

  replace(levels: number, fates: Iterable<Fate>, examples: Iterable<Example>, plays: Iterable<PromptPlays>): void {
    db.script('level/clear');
    db.insertAll('level/add-trigraph-levels', fates);
    db.insertAll('level/add-examples', examples);
    db.insertAll('level/add-prompt-plays', plays);
    db.query('level/summarize').run({ levels });
  },
});
