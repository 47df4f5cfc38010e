/** The queries of sql/blend.sql, with their types. */
import { join } from 'node:path';
import { CorpusError, codeOf, messageOf } from '../../errors.ts';
import { displayPath } from '../../io/paths.ts';
import { requireBuildFile } from '../built-pack.ts';
import { openAsCurrent } from '../upgrade.ts';
import type { Connection } from './connection.ts';
import { DATABASE_FILE, readSteps } from './corpus-file.ts';
import type { WordTotals } from './steps.ts';

export type CountedWord = [word: string, count: number, lowercaseCount: number, seenWithCase: number];

export type BlendSource = ReturnType<typeof blendSource>;

/** The counts of another build, which are only read. Adding up the totals reads every word, so damage shows here. */
const blendSource = (db: Connection) => ({
  steps: readSteps(db),
  totals: db.query<WordTotals>('blend/totals').get()!,
  /** In code point order. */
  words: (hasCase: boolean) => db.rows<CountedWord>('blend/words').iterate({ hasCase: Number(hasCase) }),
  close: () => db.close(),
});

export function openBlendSource(dir: string): BlendSource {
  requireBuildFile(dir, DATABASE_FILE, '--blend');
  const path = join(dir, DATABASE_FILE);
  let connection: Connection | undefined;
  try {
    connection = openAsCurrent(path);
    return blendSource(connection);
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

export const blendTables = (db: Connection) => ({
  add(...[word, count, lowercaseCount, seenWithCase]: CountedWord): void {
    db.query('count/add-word').run(word, count, lowercaseCount);
    if (seenWithCase > 0) db.query('blend/add-cased-words').run(word, seenWithCase);
  },

  /** How often the blended builds that show case have seen a word. */
  seenWithCase: (word: string) => db.values<number>('blend/seen-with-case').get(word) ?? 0,
});
