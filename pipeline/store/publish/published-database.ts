import { setTimeout as sleep } from 'node:timers/promises';
import { CorpusError, codeOf } from '../../errors.ts';
import { moveFile, realPath, removeFile, sizeOf, syncFile, syncFolder } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { Connection } from '../database/connection.ts';
import { openCorpusFile } from '../database/corpus-file.ts';
import { checkMigratable, migrate, type SchemaObject } from '../database/schema.ts';
import { columnsOf, liftAttachments, ourTables, quoted, UNMATCHED_VALUES } from '../database/user-additions.ts';
import { rebuildSearchIndexes } from '../database/user-indexes.ts';
import { Replacement } from './replacement.ts';

/** How long a client may keep a build waiting. */
const PATIENCE_MILLISECONDS = 10_000;

/**
 * The corpus.sqlite that clients use, while a build has a draft of it. Readers go on as before. Writers are
 * told that it is locked, since the draft would not have their rows.
 */
export class PublishedDatabase {
  private writer: Connection | undefined;
  private reader: Connection | undefined;
  private copiedVersion: unknown;

  constructor(private readonly path: string) {}

  /** Does nothing before the first build. */
  async lockAndCopy(draftPath: string, signal: AbortSignal, onWait: () => void): Promise<void> {
    if (!sizeOf(this.path)) return;
    // First, because it looks at the file by hand, and closing a file frees all of a process's locks on it.
    this.reader = openCorpusFile(this.path);
    this.writer = new Connection(this.path, { timeout: 0 });
    this.writer.sqlite.exec('PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON');
    const giveUpAt = Date.now() + PATIENCE_MILLISECONDS;
    for (let tries = 0; !tryToLock(this.writer, Date.now() > giveUpAt); tries++) {
      if (tries === 50) onWait();
      await sleep(20, undefined, { signal });
    }
    checkMigratable(this.reader);
    this.copiedVersion = this.dataVersion;
    await this.reader.sqlite.backup(draftPath, { progress: () => 20_000 });
  }

  /** One atomic step, after which the draft is gone or spent. */
  replaceWith(draftPath: string): void {
    const { writer } = this;
    // Windows cannot replace an open file. Nor can a write-ahead log be parted from its file: clients
    // that have it open would go on committing to a file with no name.
    const isTied = process.platform === 'win32' || writer?.sqlite.pragma('journal_mode', { simple: true }) === 'wal';
    if (writer?.sqlite.inTransaction && isTied) {
      this.checkUnchanged();
      refill(writer, draftPath);
      this.reader?.close();
      leaveWriteAheadLog(writer);
      return;
    }
    const replacement = new Replacement(this.path);
    syncFile(draftPath);
    replacement.prepare((path) => moveFile(draftPath, path));
    this.checkUnchanged();
    // A log that outlived its database would corrupt the new one.
    for (const suffix of ['-wal', '-shm', '-journal']) removeFile(realPath(this.path) + suffix);
    replacement.commit();
    syncFolder(replacement.folder);
  }

  release(): void {
    this.reader?.close();
    this.writer?.close();
  }

  private get dataVersion(): unknown {
    return this.reader?.sqlite.pragma('data_version', { simple: true });
  }

  /** No lock can be had on a file that is missing or read-only, and the process can lose one. */
  private checkUnchanged(): void {
    if (this.reader ? this.dataVersion === this.copiedVersion : !sizeOf(this.path)) return;
    throw new CorpusError(
      'bad-database',
      `Another program wrote to ${displayPath(this.path)} during the build, so it was left as it is.`,
      'Run the same command again: the counts are saved.',
    );
  }
}

function tryToLock({ sqlite }: Connection, isLastTry: boolean): boolean {
  try {
    sqlite.exec('BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if (codeOf(error) === 'SQLITE_READONLY') return true;
    if (codeOf(error).startsWith('SQLITE_BUSY') && !isLastTry) return false;
    throw error;
  }
}

/** Makes our tables the same as the draft's, in the transaction that holds the lock. */
function refill(writer: Connection, draftPath: string): void {
  const { sqlite } = writer;
  sqlite.pragma(`busy_timeout = ${PATIENCE_MILLISECONDS}`);
  sqlite.prepare('ATTACH ? AS draft').run(draftPath);
  migrate(writer);
  liftAttachments(writer);
  sqlite.exec(`DROP TABLE IF EXISTS main.${UNMATCHED_VALUES}`);
  const missing = writer.query<SchemaObject>('catalog/only-in-draft').all();
  const newTables = missing.filter(({ type }) => type === 'table');
  for (const { sql } of newTables) sqlite.prepare(sql).run();
  for (const table of [...ourTables().keys(), ...newTables.map(({ name }) => name)]) {
    const columns = columnsOf(writer, table).map(({ name }) => quoted(name));
    sqlite.exec(
      `DELETE FROM main.${table}; INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM draft.${table}`,
    );
  }
  for (const { type, sql } of missing) if (type !== 'table') sqlite.prepare(sql).run();
  // The draft has warned of any that cannot be rebuilt.
  rebuildSearchIndexes(writer);
  sqlite.exec('COMMIT; DETACH draft');
}

/** Makes the database a single file again, unless a client still has it open. */
function leaveWriteAheadLog({ sqlite }: Connection): void {
  try {
    sqlite.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE');
  } catch (error) {
    if (!codeOf(error).startsWith('SQLITE_BUSY')) throw error;
  }
}
