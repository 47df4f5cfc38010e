/** The queries of sql/report.sql, with their types. */
import type { Connection } from './connection.ts';

export interface LeftOut {
  entry: string;
  /** A verdict, a rule's name, or `merged`. */
  rule: string;
}

export interface PlayedPrompt {
  trigraph: string;
  tries: number;
  solved: number;
  /** Its level without `--plays`, and with. */
  before: number;
  after: number;
}

export const reportTables = (db: Connection) => ({
  mergedWords: () => db.values<number>('report/merged-words').get()!,
  playedPrompts: () => db.query<PlayedPrompt>('report/played-prompts').all(),
  trigraphsLeftOut: () => db.query<LeftOut>('report/trigraphs-left-out').all(),
  wordsLeftOut: (examinedFrom: number, limit: number) =>
    db.query<LeftOut>('report/words-left-out').all({ examinedFrom, limit }),
});
