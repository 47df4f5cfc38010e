import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, explain } from '../errors.ts';
import { removeFile, renameFile, syncFolder } from '../io/files.ts';
import { Connection } from './database/connection.ts';
import { saveStep, stepsAt } from './database/corpus-file.ts';
import { migrate } from './database/schema.ts';
import type { Step } from './database/steps.ts';

export interface FinishedCounts {
  step: Step<'count'>;
  /** The file that they were set aside in. Those in corpus.sqlite have none. */
  path?: string;
}

/** `OUT/.counts/LANG`: counts that have given way to others in corpus.sqlite, one database for each. No build deletes them. */
export class EarlierCounts {
  constructor(readonly dir: string) {}

  /** Copies the counts of `step` out of the database that still has them. */
  keep(step: Step<'count'>, databasePath: string): void {
    const path = join(this.dir, `${step.details.source.name.replace(/\W/g, '-')}-${step.fingerprint}.sqlite`);
    const unfinished = `${path}.new`;
    mkdirSync(this.dir, { recursive: true });
    removeFile(unfinished);
    const connection = new Connection(unfinished);
    try {
      // A file that is cut short never gets its name, so it needs no journal.
      connection.sqlite.pragma('journal_mode = MEMORY');
      migrate(connection);
      saveStep(connection, 'count', step);
      connection.query('count/attach').run(databasePath);
      connection.script('count/copy-words');
    } finally {
      connection.close();
    }
    renameFile(unfinished, path);
    syncFolder(this.dir);
  }

  /** The newest first. */
  list(): FinishedCounts[] {
    const names = existsSync(this.dir) ? readdirSync(this.dir).filter((name) => name.endsWith('.sqlite')) : [];
    return names
      .map((name) => join(this.dir, name))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
      .flatMap((path) => readEarlier(path) ?? []);
  }
}

/** Nothing, if the file is damaged. */
function readEarlier(path: string): FinishedCounts | undefined {
  try {
    const step = stepsAt(path).count;
    return step && { path, step };
  } catch (error) {
    if (codeOf(explain(error)) !== 'bad-database') throw error;
    return undefined;
  }
}
