/** The queries of sql/blend.sql, with their types. */
import { join } from 'node:path';
import { CorpusError, codeOf, messageOf } from '../../errors.ts';
import { displayPath } from '../../io/paths.ts';
import { requireBuildFile } from '../built-pack.ts';
import { openAsCurrent } from '../upgrade.ts';
import type { Connection } from './connection.ts';
import { DATABASE_FILE, readSteps } from './corpus-file.ts';
import type { Steps, WordTotals } from './steps.ts';

export type CountedWord = [word: string, count: number, lowercaseCount: number, seenWithCase: number];

/** The counts of another build, which are only read. */
export class BlendSource {
  private constructor(
    private readonly connection: Connection,
    readonly steps: Steps,
    readonly totals: WordTotals,
  ) {}

  /** Adding up the totals reads every word, so damage shows here. */
  static open(dir: string): BlendSource {
    requireBuildFile(dir, DATABASE_FILE, '--blend');
    const path = join(dir, DATABASE_FILE);
    let connection: Connection | undefined;
    try {
      connection = openAsCurrent(path);
      return new BlendSource(connection, readSteps(connection), connection.query<WordTotals>('blend/totals').get()!);
    } catch (error) {
      connection?.close();
      if (codeOf(error).startsWith('SQLITE_BUSY')) throw error;
      throw new CorpusError(
        'bad-database',
        error instanceof CorpusError ? error.message : `${displayPath(path)} cannot be read (${messageOf(error)}).`,
        'Build that corpus again in another folder, or leave it out of --blend.',
        { cause: error },
      );
    }
  }

  /** In code point order. */
  words(hasCase: boolean): IterableIterator<CountedWord> {
    return this.connection.rows<CountedWord>('blend/words').iterate({ hasCase: Number(hasCase) });
  }

  close(): void {
    this.connection.close();
  }
}

export const blendTables = (db: Connection) => ({
  add(...[word, count, lowercaseCount, seenWithCase]: CountedWord): void {
    db.query('count/add-word').run(word, count, lowercaseCount);
    if (seenWithCase > 0) db.query('blend/add-cased-words').run(word, seenWithCase);
  },

  /** How often the blended builds that show case have seen a word. */
  seenWithCase: (word: string) => db.values<number>('blend/seen-with-case').get(word) ?? 0,
});
