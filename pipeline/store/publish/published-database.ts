import { accessSync, constants } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CorpusError, codeOf } from '../../errors.ts';
import { moveFile, realPath, removeFile, sizeOf, syncFile, syncFolder } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { Connection } from '../database/connection.ts';
import { openCorpusFile } from '../database/corpus-file.ts';
import { migrate, SCHEMA_VERSION, type SchemaObject, versionOf } from '../database/schema.ts';
import {
  columnsOf,
  liftAttachments,
  ourTables,
  quoted,
  setAsideAdditions,
  UNMATCHED_VALUES,
  usersTables,
} from '../database/user-additions.ts';
import { rebuildSearchIndexes } from '../database/user-indexes.ts';
import { checkMigratable } from '../upgrade.ts';
import { Replacement } from './replacement.ts';

/** How long a client may keep a build waiting. */
const PATIENCE_MILLISECONDS = 10_000;
const FREE_SHARE_WORTH_A_VACUUM = 0.3;

/**
 * The corpus.sqlite that clients use. It is refilled in place, so that a client which stays open never writes to a
 * file that has been replaced. While a build has a draft of it, writers are told that it is locked, since the draft
 * would not have their rows.
 */
export class PublishedDatabase {
  private copy: Connection | undefined;
  private restoreAdditions = (): string[] => [];
  private writer: Connection | undefined;
  private reader: Connection | undefined;
  private copiedVersion: number | undefined;

  constructor(
    private readonly path: string,
    private readonly draftPath: string,
    private readonly signal: AbortSignal,
    private readonly note: (message: string) => void,
  ) {}

  get hasDraft(): boolean {
    return this.copy !== undefined;
  }

  /** The private copy that a build writes to, in the current schema. It is made on first use. */
  async draft(): Promise<Connection> {
    if (this.copy) return this.copy;
    if (sizeOf(this.path)) await this.lockAndCopy();
    this.copy = new Connection(this.draftPath);
    // Unsafe mode permits a file with no journal, and lets a stage write one table while it reads another.
    this.copy.sqlite.unsafeMode();
    this.copy.script('catalog/draft-settings');
    migrate(this.copy);
    this.copy.sqlite.exec('BEGIN');
    this.restoreAdditions = setAsideAdditions(this.copy);
    return this.copy;
  }

  /**
   * One atomic step, after which the draft is spent. The `unchanged` tables are not worth copying back. Returns
   * warnings about the user's additions.
   */
  async publish(unchanged: readonly string[]): Promise<string[]> {
    const draft = await this.draft();
    const warnings = [...this.restoreAdditions(), ...rebuildSearchIndexes(draft)];
    draft.sqlite.exec('COMMIT').close();
    if (this.writer) await this.refillInPlace(this.writer, unchanged);
    else this.moveIn();
    return warnings;
  }

  close(): void {
    for (const connection of [this.copy, this.reader, this.writer]) connection?.close();
  }

  private async lockAndCopy(): Promise<void> {
    this.reader = openCorpusFile(this.path);
    if (isWritable(this.path)) {
      this.writer = new Connection(this.path, { timeout: 0 });
      // Earlier releases stored passwords and private paths, which must not linger in free space.
      this.writer.sqlite.exec('PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON');
      await this.runWhenFree(this.writer, 'BEGIN IMMEDIATE', 'writing to');
    }
    checkMigratable(this.reader);
    this.copiedVersion = this.reader.pragma('data_version');
    await this.reader.sqlite.backup(this.draftPath, { progress: () => 20_000 });
  }

  private async refillInPlace(writer: Connection, unchanged: readonly string[]): Promise<void> {
    this.checkUnchanged();
    const isUpgrade = versionOf(writer) < SCHEMA_VERSION;
    refill(writer, this.draftPath, unchanged);
    await this.runWhenFree(writer, 'COMMIT', 'reading');
    const freeShare = writer.pragma('freelist_count') / writer.pragma('page_count');
    if (isUpgrade || freeShare > FREE_SHARE_WORTH_A_VACUUM) vacuum(writer);
  }

  /** Where there is no file yet, or one that is read-only, no client can be writing. */
  private moveIn(): void {
    const replacement = new Replacement(this.path);
    syncFile(this.draftPath);
    replacement.prepare((path) => moveFile(this.draftPath, path));
    this.checkUnchanged();
    // A log that outlived its database would corrupt the new one.
    for (const suffix of ['-wal', '-shm', '-journal']) removeFile(realPath(this.path) + suffix);
    replacement.commit();
    syncFolder(replacement.folder);
  }

  /** `activity` is what a client does that stands in the way. */
  private async runWhenFree({ sqlite }: Connection, sql: string, activity: string): Promise<void> {
    const obstacle = `Another program is ${activity} ${displayPath(this.path)}.`;
    const giveUpAt = Date.now() + PATIENCE_MILLISECONDS;
    for (let tries = 0; Date.now() < giveUpAt; tries++) {
      try {
        sqlite.exec(sql);
        return;
      } catch (error) {
        if (!codeOf(error).startsWith('SQLITE_BUSY')) throw error;
      }
      if (tries === 50) this.note(`${obstacle} Waiting for it to finish.`);
      await sleep(20, undefined, { signal: this.signal });
    }
    const hint = 'Let it finish its transaction, or close it, and run the same command again: the counts are saved.';
    throw new CorpusError('bad-database', obstacle, hint);
  }

  /** No lock can be had on a file that is missing or read-only, and the process can lose one. */
  private checkUnchanged(): void {
    if (this.reader ? this.reader.pragma('data_version') === this.copiedVersion : !sizeOf(this.path)) return;
    throw new CorpusError(
      'bad-database',
      `Another program wrote to ${displayPath(this.path)} during the build, so it was left as it is.`,
      'Run the same command again: the counts are saved.',
    );
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Makes our tables the same as the draft's, in the transaction that holds the lock. */
function refill(writer: Connection, draftPath: string, unchanged: readonly string[]): void {
  const { sqlite } = writer;
  sqlite.prepare('ATTACH ? AS draft').run(draftPath);
  liftAttachments(writer);
  migrate(writer);
  sqlite.exec(`DROP TABLE IF EXISTS main.${UNMATCHED_VALUES}`);
  const missing = writer.query<SchemaObject>('catalog/only-in-draft').all();
  const newTables = missing.filter(({ type }) => type === 'table');
  for (const { sql } of newTables) sqlite.prepare(sql).run();
  for (const table of [...ourTables().keys(), ...newTables.map(({ name }) => name)]) {
    if (unchanged.includes(table)) continue;
    const columns = columnsOf(writer, table).map(({ name }) => quoted(name));
    sqlite.exec(
      `DELETE FROM main.${table}; INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM draft.${table}`,
    );
  }
  for (const { type, sql } of missing) if (type !== 'table') sqlite.prepare(sql).run();
  // The draft has warned of any that cannot be rebuilt.
  rebuildSearchIndexes(writer);
}

function vacuum(writer: Connection): void {
  try {
    // It would renumber the row ids in the user's tables.
    if (usersTables(writer).length === 0) writer.sqlite.exec('VACUUM');
  } catch (error) {
    // The results are in, and a client or a full disk only leaves the file larger.
    if (!/^SQLITE_(BUSY|FULL)/.test(codeOf(error))) throw error;
  }
}
