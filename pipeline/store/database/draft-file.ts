import { Connection } from './connection.ts';
import { migrate, SCHEMA_VERSION, versionOf } from './schema.ts';
import { setAsideAdditions, usersTables } from './user-additions.ts';
import { rebuildSearchIndexes } from './user-indexes.ts';

const FREE_SHARE_WORTH_A_VACUUM = 0.3;

/** The private copy of corpus.sqlite that a build writes to, in the current schema. */
export class DraftFile {
  readonly connection: Connection;
  private readonly wasOlder: boolean;
  private readonly restoreAdditions: () => string[];

  constructor(path: string) {
    this.connection = new Connection(path);
    const { sqlite } = this.connection;
    try {
      // A draft that fails is thrown away whole, so it needs no journal. Unsafe mode permits that, and
      // lets a stage write one table while it reads another.
      sqlite.unsafeMode().exec('PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF');
      // Refilling a table of ours must not cascade into the user's.
      sqlite.pragma('foreign_keys = OFF');
      // Earlier releases stored passwords and private paths, which must not linger in free space.
      sqlite.pragma('secure_delete = ON');
      const version = versionOf(this.connection);
      this.wasOlder = version > 0 && version < SCHEMA_VERSION;
      migrate(this.connection);
      sqlite.exec('BEGIN');
      this.restoreAdditions = setAsideAdditions(this.connection);
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  /** Completes and closes the file. Returns warnings about the user's additions. */
  seal(): string[] {
    const { sqlite } = this.connection;
    const warnings = [...this.restoreAdditions(), ...rebuildSearchIndexes(this.connection)];
    sqlite.exec('COMMIT');
    const pages = (pragma: string): number => Number(sqlite.pragma(pragma, { simple: true }));
    const isWasteful = pages('freelist_count') > pages('page_count') * FREE_SHARE_WORTH_A_VACUUM;
    // A vacuum would renumber the row ids in the user's tables.
    if ((isWasteful || this.wasOlder) && usersTables(this.connection).length === 0) sqlite.exec('VACUUM');
    sqlite.close();
    return warnings;
  }
}
