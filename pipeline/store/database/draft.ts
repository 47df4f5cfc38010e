import { BlendTables } from './blend-tables.ts';
import type { Connection } from './connection.ts';
import { CorpusDatabase } from './corpus-database.ts';
import { HidingTables } from './hiding-tables.ts';
import { LevelTables } from './level-tables.ts';
import { PruneTables } from './prune-tables.ts';
import { ReportTables } from './report-tables.ts';
import { WordCountsTable } from './word-batches.ts';

/** The database that a build is working on. Each stage writes through its own part. */
export class Draft {
  readonly count: WordCountsTable;
  readonly blend: BlendTables;
  readonly prune: PruneTables;
  readonly hiding: HidingTables;
  readonly level: LevelTables;
  readonly report: ReportTables;

  constructor(
    private readonly connection: Connection,
    private readonly lang: string,
  ) {
    this.count = new WordCountsTable(connection);
    this.blend = new BlendTables(connection);
    this.prune = new PruneTables(connection);
    this.hiding = new HidingTables(connection);
    this.level = new LevelTables(connection);
    this.report = new ReportTables(connection);
  }

  /** What the stages have written so far. */
  get corpus(): CorpusDatabase {
    return new CorpusDatabase(this.connection, this.lang);
  }
}
