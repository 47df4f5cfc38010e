import { CorpusError, codeOf } from '../../errors.ts';
import { sizeOf } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { Connection } from './connection.ts';
import { SCHEMA_VERSION, versionOf } from './schema.ts';
import type { Step, StepName, Steps } from './steps.ts';

export const DATABASE_FILE = 'corpus.sqlite';

/** `TRIG`, as sql/schema.sql sets it. */
const APPLICATION_ID = 0x54524947;

/** Opens a published database to read it as it is. A connection that may write would fold a log into any file. */
export function openCorpusFile(path: string, readonly = true): Connection {
  const connection = new Connection(path, { fileMustExist: true, readonly });
  const refusal = (fault: string, step: string): CorpusError =>
    new CorpusError(
      'bad-database',
      `${displayPath(path)} ${fault}, and was left untouched.`,
      `${step}, or choose another --out.`,
    );
  const notOurs = refusal('is not a trigraph-corpus database', 'Move it away');
  try {
    const version = versionOf(connection);
    if (version < 1 || connection.pragma('application_id') !== APPLICATION_ID) throw notOurs;
    if (version <= SCHEMA_VERSION) return connection;
    const fault = `has a newer schema (version ${version}) than this program knows (${SCHEMA_VERSION})`;
    throw refusal(fault, 'Upgrade trigraph-corpus');
  } catch (error) {
    connection.close();
    // A client that died in mid-commit leaves a journal, which only a connection that may write can play back.
    if (readonly && codeOf(error) === 'SQLITE_READONLY_ROLLBACK') return openCorpusFile(path, false);
    throw codeOf(error) === 'SQLITE_NOTADB' ? notOurs : error;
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

export function saveStep<Name extends StepName>(connection: Connection, name: Name, step: Step<Name>): void {
  connection.query('steps/save').run({ name, fingerprint: step.fingerprint, details: JSON.stringify(step.details) });
}
