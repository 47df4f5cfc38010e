/** The queries of sql/hiding.sql, with their types. */
import type { Connection } from './connection.ts';

export type HidingReason = 'by-request' | 'mature';
export type HiddenWord = [word: string, reason: HidingReason, isLemma: number];

/** @internal */
export class HidingTables {
  constructor(private readonly connection: Connection) {}

  hide(rows: Iterable<HiddenWord>): void {
    this.connection.insertAll('hiding/add', rows);
    this.connection.script('hiding/mark-unigrams');
  }

  markUnread(words: readonly string[]): void {
    this.connection.query('hiding/mark-unread').run(JSON.stringify(words));
  }

  refuse(words: readonly string[]): void {
    this.connection.query('hiding/add-refused').run(JSON.stringify(words));
  }

  isRefused(word: string): boolean {
    return this.connection.query('hiding/is-refused').get(word) !== undefined;
  }
}
