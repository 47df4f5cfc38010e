/** The queries of sql/hiding.sql, with their types. */
import type { Connection } from './connection.ts';

export type HidingReason = 'by-request' | 'mature';
export type HiddenWord = [word: string, reason: HidingReason, isLemma: number];

/** @internal */
export const hidingTables = (db: Connection) => ({
  hide(rows: Iterable<HiddenWord>): void {
    db.insertAll('hiding/add', rows);
    db.script('hiding/mark-unigrams');
  },

  markUnread: (words: readonly string[]) => db.query('hiding/mark-unread').run(JSON.stringify(words)),
  refuse: (words: readonly string[]) => db.query('hiding/add-refused').run(JSON.stringify(words)),
});
