/** The queries of sql/level.sql, with their types. */
import type { RuleName } from '../../model/rules.ts';
import type { Connection } from './connection.ts';

export interface RankedTrigraph {
  trigraph: string;
  count: number;
  /** 1 or 0 when the trigraph itself is in `--allow` or `--deny`. */
  isAllowed: number | null;
}

export type Fate = [trigraph: string, level: number | null, unfit: RuleName | null];
export type Example = [trigraph: string, position: number, word: string];

export class LevelTables {
  constructor(private readonly connection: Connection) {}

  trigraphs(): RankedTrigraph[] {
    return this.connection.query<RankedTrigraph>('level/trigraphs').all();
  }

  replace(levels: number, fates: Iterable<Fate>, examples: Iterable<Example>): void {
    this.connection.script('level/clear');
    this.connection.insertAll('level/add-trigraph-levels', fates);
    this.connection.insertAll('level/add-examples', examples);
    this.connection.query('level/summarize').run({ levels });
  }
}
