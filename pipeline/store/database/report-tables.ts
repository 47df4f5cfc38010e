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

export class ReportTables {
  constructor(private readonly connection: Connection) {}

  mergedWords(): number {
    return this.connection.query<number>('report/merged-words').pluck().get()!;
  }

  playedPrompts(): PlayedPrompt[] {
    return this.connection.query<PlayedPrompt>('report/played-prompts').all();
  }

  wordsLeftOut(examinedFrom: number, limit: number): LeftOut[] {
    return this.connection.query<LeftOut>('report/words-left-out').all({ examinedFrom, limit });
  }
}
