/** The queries of sql/puzzles.sql, with their types. */
import type { Found } from '../../games/puzzles/puzzle-words.ts';
import type { Connection } from './connection.ts';

export const puzzleTables = (db: Connection) => ({
  countOf: (word: string) => db.values<number>('puzzles/count').get(word),
  /** The accepted words that the corpus has, commonest first. */
  counted: () => db.query<Found>('puzzles/counted').iterate(),
  /** The corpus's names, dropped or hidden, with their counts. */
  names: () => new Map(db.rows<[name: string, count: number]>('puzzles/names').all()),
  alwaysListed: () => db.values<string>('puzzles/always-listed').all(),
});
