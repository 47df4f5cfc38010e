/** Indexes of the user's that SQLite does not keep right by itself when our tables are refilled. */
import { CorpusError, codeOf, messageOf } from '../../errors.ts';
import { Connection } from './connection.ts';
import { objectsIn, type SchemaObject } from './schema.ts';
import { ourTables, quoted, usersTables } from './user-additions.ts';

/** The table or view that a full-text index reads its rows from, when it holds none itself. */
const EXTERNAL_CONTENT = /\bUSING\s+['"]?fts[45]\b.*\bcontent\s*=\s*['"`[]?([^'"`\]\s,)]+)/is;

/** Refills each full-text index that may read from our tables. Returns a warning for each that cannot be refilled. */
export function rebuildSearchIndexes(connection: Connection): string[] {
  const untouched = usersTables(connection).map((name) => name.toLowerCase());
  return objectsIn(connection).flatMap(({ type, name, sql }) => {
    const content = type === 'table' && EXTERNAL_CONTENT.exec(sql)?.[1];
    if (!content || untouched.includes(content.toLowerCase())) return [];
    const command = `INSERT INTO ${quoted(name)} (${quoted(name)}) VALUES ('rebuild')`;
    try {
      connection.sqlite.exec(command);
      return [];
    } catch (error) {
      if (/^SQLITE_(FULL|IOERR)/.test(codeOf(error))) throw error;
      return [`Your search index ${name} gives wrong rows until you run: ${command}; (${messageOf(error)})`];
    }
  });
}

/** Throws if something on a table of ours needs a function or a collation that only the user's client has. */
export function checkRefillable(connection: Connection): void {
  const tables = ourTables();
  const objects = objectsIn(connection).filter(({ tableName }) => tables.has(tableName.toLowerCase()));
  // They are made again in an empty database, since a connection that only reads ignores CHECK constraints.
  const trial = new Connection(':memory:');
  try {
    for (const object of objects) if (object.type === 'table' || object.type === 'index') tryOut(trial, object);
  } finally {
    trial.close();
  }
}

function tryOut({ sqlite }: Connection, { type, name, tableName, sql }: SchemaObject): void {
  try {
    sqlite.prepare(sql).run();
  } catch (error) {
    if (!/^no such (function|collation)/.test(messageOf(error))) return;
    const [subject, command] =
      type === 'index'
        ? [`Your index ${name} on ${tableName}`, `DROP INDEX ${quoted(name)};`]
        : [`A column that you added to ${name}`, `ALTER TABLE ${name} DROP COLUMN NAME;`];
    throw new CorpusError(
      'bad-database',
      `${subject} needs something that this program's SQLite lacks (${messageOf(error)}), so the table cannot be refilled.`,
      `Nothing was changed. Remove it in the client that made it, build, and then add it again: ${command}`,
    );
  }
}
