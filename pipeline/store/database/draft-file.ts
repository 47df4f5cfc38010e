import { Connection } from './connection.ts';
import { migrate } from './schema.ts';
import { setAsideAdditions } from './user-additions.ts';
import { rebuildSearchIndexes } from './user-indexes.ts';

/** The private copy of corpus.sqlite that a build writes to, in the current schema. */
export class DraftFile {
  readonly connection: Connection;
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
      // A draft may become the published file, and what it overwrites must not linger there.
      sqlite.pragma('secure_delete = ON');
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
    sqlite.close();
    return warnings;
  }
}
