import type { Visibility } from '../../games/puzzles/showable.ts';
import type { Connection } from './connection.ts';

/** Beyond this many words, reading every count at once is quicker than asking for each. */
const MOST_LOOKUPS = 5000;

/** The queries of the puzzles. */
export class PuzzleTables {
  private lookups = 0;
  private counts: Map<string, number> | undefined;

  constructor(private readonly connection: Connection) {}

  countOf(word: string): number | undefined {
    if (++this.lookups <= MOST_LOOKUPS) return this.connection.query<number>('puzzles/count').pluck().get(word);
    this.counts ??= this.mapOf('puzzles/counts');
    return this.counts.get(word);
  }

  /** The names that no game accepts, with their counts. */
  droppedNames(): Map<string, number> {
    return this.mapOf('puzzles/dropped-names');
  }

  listing(): Visibility {
    const words = (query: string): string[] => this.connection.query<string>(query).pluck().all();
    return {
      offensive: words('read/offensive-words'),
      always: words('puzzles/always-listed'),
    };
  }

  private mapOf(query: string): Map<string, number> {
    return new Map(this.connection.query<[string, number]>(query).raw().all());
  }
}
