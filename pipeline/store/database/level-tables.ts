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

export class LevelTables {
  constructor(private readonly connection: Connection) {}

  /** The surviving trigraphs, commonest first, each with the ranks of the kept words that have it. */
  *trigraphs(): Generator<RankedTrigraph & { ranks: number[] }> {
    const rows = this.connection.query<[string, number, number | null, string]>('level/trigraphs').raw();
    for (const [trigraph, count, isAllowed, places] of rows.iterate()) {
      const ranks: number[] = [];
      for (const place of JSON.parse(places) as number[]) {
        const rank = Math.floor(place / POSITIONS_PER_RANK);
        if (rank !== ranks.at(-1)) ranks.push(rank);
      }
      yield { trigraph, count, isAllowed, ranks };
    }
  }

  /** The hidden words that no prompt may be: those that a list names, and their forms that the corpus uses. */
  hiddenPrompts(): string[] {
    return this.connection.query<string>('level/hidden-prompts').pluck().all();
  }

  allowedWords(): string[] {
    return this.connection.query<string>('level/allowed-words').pluck().all();
  }

  replaceWitnesses(witnesses: Iterable<[string, Witness]>): void {
    this.connection.script('level/clear-everyday-words');
    const rows = Array.from(witnesses, ([word, { source, zipf }]) => [word, source, zipf]);
    this.connection.insertAll('level/add-everyday-words', rows);
  }

  replace(levels: number, fates: Iterable<Fate>, examples: Iterable<Example>, plays: Iterable<PromptPlays>): void {
    this.connection.script('level/clear');
    this.connection.insertAll('level/add-trigraph-levels', fates);
    this.connection.insertAll('level/add-examples', examples);
    this.connection.insertAll('level/add-prompt-plays', plays);
    this.connection.query('level/summarize').run({ levels });
  }
}
