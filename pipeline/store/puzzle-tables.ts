import type { Listing } from '../games/puzzles/listing.ts';
import type { Connection } from './connection.ts';

/** The queries of the puzzles. */
export class PuzzleTables {
  constructor(private readonly connection: Connection) {}

  countOf(word: string): number | undefined {
    return this.connection.query<number>('puzzles/count').pluck().get(word);
  }

  /** The names that no game accepts, with their counts. */
  droppedNames(): Map<string, number> {
    return new Map(this.connection.query<[string, number]>('puzzles/dropped-names').raw().all());
  }

  listing(): Listing {
    const words = (query: string): string[] => this.connection.query<string>(query).pluck().all();
    return {
      offensive: words('read/offensive-words'),
      always: words('puzzles/always-listed'),
    };
  }
}
