import { closeSync, openSync, readSync } from 'node:fs';
import { CorpusError, codeOf } from '../../errors.ts';
import { startsWith } from '../../io/chunks.ts';
import { sizeOf } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { Connection } from './connection.ts';
import { SCHEMA_VERSION, versionOf } from './schema.ts';
import type { Steps } from './steps.ts';

export const DATABASE_FILE = 'corpus.sqlite';

/** Opens a published database to read it as it is. Its header is checked by hand, since SQLite may write to what it opens. */
export function openCorpusFile(path: string): Connection {
  const header = Buffer.alloc(100);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  const isSqlite = startsWith(header, 'SQLite format 3\0');
  const version = header.readInt32BE(60);
  if (!isSqlite || !startsWith(header, 'TRIG', 68) || version < 1) {
    throw new CorpusError(
      'bad-database',
      `${displayPath(path)} is not a trigraph-corpus database, and was left untouched.`,
      'Move it away, or choose another --out.',
    );
  }
  if (version > SCHEMA_VERSION) {
    throw new CorpusError(
      'bad-database',
      `${displayPath(path)} has a newer schema (version ${version}) than this program knows (${SCHEMA_VERSION}), and was left untouched.`,
      'Upgrade trigraph-corpus, or choose another --out.',
    );
  }
  const connection = new Connection(path, { readonly: true });
  try {
    rollBackIfNeeded(connection, path);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** A client that died in mid-commit leaves a journal, which only a connection that may write can play back. */
function rollBackIfNeeded(reader: Connection, path: string): void {
  try {
    versionOf(reader);
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_READONLY_ROLLBACK') throw error;
    const writer = new Connection(path);
    try {
      versionOf(writer);
    } finally {
      writer.close();
    }
  }
}

/** The steps of the database at `path`, and none if there is no database. `check` may look at it first. */
export function stepsAt(path: string, check?: (connection: Connection) => void): Steps {
  if (!sizeOf(path)) return {};
  const connection = openCorpusFile(path);
  try {
    check?.(connection);
    return readSteps(connection);
  } finally {
    connection.close();
  }
}

export function readSteps(connection: Connection): Steps {
  const rows = connection.query<{ name: string; fingerprint: string; details: string }>('steps/all').all();
  return Object.fromEntries(
    rows.map(({ name, fingerprint, details }) => [name, { fingerprint, details: JSON.parse(details) }]),
  );
}
