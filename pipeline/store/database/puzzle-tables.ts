import type { Found } from '../../games/puzzles/puzzle-words.ts';
import type { Connection } from './connection.ts';

/** The queries of the puzzles. */
export class PuzzleTables {
  constructor(private readonly connection: Connection) {}

  countOf(word: string): number | undefined {
    return this.connection.query<number>('puzzles/count').pluck().get(word);
  }

  /** The accepted words that the corpus has, commonest first. */
  counted(): Iterable<Found> {
    return this.connection.query<Found>('puzzles/counted').iterate();
  }

  /** The names that no game accepts, with their counts. */
  droppedNames(): Map<string, number> {
    return new Map(this.connection.query<[string, number]>('puzzles/dropped-names').raw().all());
  }

  alwaysListed(): string[] {
    return this.connection.query<string>('puzzles/always-listed').pluck().all();
  }
}
