import { blendTables } from './blend-tables.ts';
import type { Connection } from './connection.ts';
import { CorpusDatabase } from './corpus-database.ts';
import { hidingTables } from './hiding-tables.ts';
import { levelTables } from './level-tables.ts';
import { pruneTables } from './prune-tables.ts';
import { reportTables } from './report-tables.ts';
import { countTables } from './word-batches.ts';

/** The database that a build is working on. Each stage writes through its own part. */
export type Draft = ReturnType<typeof draftOn>;

export const draftOn = (db: Connection, lang: string) => ({
  count: countTables(db),
  blend: blendTables(db),
  prune: pruneTables(db),
  hiding: hidingTables(db),
  level: levelTables(db),
  report: reportTables(db),
  /** What the stages have written so far. */
  get corpus() {
    return new CorpusDatabase(db, lang);
  },
});
