import { CorpusError, codeOf, messageOf } from '../../errors.ts';
import { plural } from '../../format.ts';
import type { Connection } from './connection.ts';
import { objectsIn, pristine, type SchemaObject } from './schema.ts';

interface Column {
  name: string;
  defaultSql: string;
  isKey: number;
}

/** What makes a row the same row after a rebuild, where that is not its primary key: ranks and positions shift. */
const ROW_IDENTITY: Record<string, string[]> = { unigrams: ['word'], examples: ['trigraph', 'word'] };
export const UNMATCHED_VALUES = 'unmatched_values';

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export function columnsOf(connection: Connection, table: string): Column[] {
  return connection.query<Column>('catalog/columns').all(table);
}

export function ourTables(version?: number): Map<string, Column[]> {
  const tables = objectsIn(pristine(version)).filter(({ type }) => type === 'table');
  return new Map(tables.map(({ name }) => [name, columnsOf(pristine(version), name)]));
}

export function addedColumns(connection: Connection, table: string, ours: readonly Column[]): Column[] {
  return columnsOf(connection, table).filter((column) => !ours.some(({ name }) => name === column.name));
}

export function usersTables(connection: Connection): string[] {
  const ours = ourTables();
  return objectsIn(connection).flatMap(({ type, name }) => (type === 'table' && !ours.has(name) ? [name] : []));
}

/** Drops the unique indexes and triggers that the user put on our tables, and gives a function that makes them again. */
export function liftAttachments(connection: Connection): () => void {
  const tables = ourTables();
  const ours = new Set(objectsIn(pristine()).map(({ name }) => name));
  const attachments = objectsIn(connection)
    .filter(({ name, tableName }) => !ours.has(name) && tables.has(tableName.toLowerCase()))
    .filter(({ sql }) => /^CREATE (UNIQUE INDEX|TRIGGER)/.test(sql));
  for (const { type, name } of attachments) connection.sqlite.exec(`DROP ${type} main.${quoted(name)}`);
  return () => {
    for (const attachment of attachments) remake(connection, attachment);
  };
}

function remake({ sqlite }: Connection, { type, name, tableName, sql }: SchemaObject): void {
  try {
    sqlite.prepare(sql).run();
  } catch (error) {
    if (/^SQLITE_(FULL|IOERR)/.test(codeOf(error))) throw error;
    throw new CorpusError(
      'bad-database',
      `Your ${type} ${name} on ${tableName} does not fit the new results (${messageOf(error)}).`,
      `Drop or change it in corpus.sqlite, and run the same command: the counts are saved, and nothing was changed.`,
      { cause: error },
    );
  }
}

/**
 * Saves the values of a column that the user added to a table of ours, in `unmatched_values`. The function that it
 * gives puts them back once the table is refilled, and returns a warning if some have no row to go back to.
 */
function setAsideColumn(connection: Connection, table: string, column: Column, keys: string[]): () => string[] {
  const parameters = { table, column: column.name, defaultSql: column.defaultSql };
  const run = (sql: string): unknown => connection.sqlite.prepare(sql).run(parameters);
  const name = quoted(column.name);
  const key = `json_array(${keys.map((part) => `${table}.${part}`).join(', ')})`;
  const saved = 'FROM unmatched_values WHERE table_name = :table AND column_name = :column';
  connection.script('catalog/create-unmatched-values');
  run(`INSERT OR REPLACE INTO unmatched_values SELECT :table, :column, ${key}, ${name} FROM ${table}
       WHERE quote(${name}) <> :defaultSql`);
  return () => {
    run(`UPDATE ${table} SET ${name} = (SELECT value ${saved} AND row_key = ${key})
         WHERE ${key} IN (SELECT row_key ${saved})`);
    run(`DELETE ${saved} AND row_key IN (SELECT ${key} FROM ${table})`);
    const left = Number(connection.sqlite.prepare(`SELECT count(*) ${saved}`).pluck().get(parameters));
    const lost = `${plural(left, 'value')} of your column ${column.name}`;
    return left === 0 ? [] : [`${table} no longer has a row for ${lost}. See the table unmatched_values.`];
  };
}

/**
 * Takes what the user has added to our tables out of the stages' way. The function that it gives puts it all back,
 * and returns warnings about what no longer has its row.
 */
export function setAsideAdditions(connection: Connection): () => string[] {
  const tables = ourTables();
  const reattach = liftAttachments(connection);
  const added = [...tables].flatMap(([table, ours]) => {
    const keys = ROW_IDENTITY[table] ?? ours.filter(({ isKey }) => isKey).map(({ name }) => name);
    return addedColumns(connection, table, ours).map((column) => setAsideColumn(connection, table, column, keys));
  });

  return () => {
    const unmatched = added.flatMap((restore) => restore());
    if (added.length > 0 && !connection.query('catalog/any-unmatched-value').get()) {
      connection.sqlite.exec(`DROP TABLE ${UNMATCHED_VALUES}`);
    }
    reattach();
    return [...unmatched, ...brokenReferences(connection, tables)];
  };
}

function brokenReferences(connection: Connection, ours: ReadonlyMap<string, unknown>): string[] {
  const check = (table: string): { parent: string; rows: number }[] => {
    try {
      return connection.query<{ parent: string; rows: number }>('catalog/broken-references').all(table);
    } catch {
      // SQLite cannot check a reference to a column that is not unique.
      return [];
    }
  };
  return usersTables(connection).flatMap((name) =>
    check(name)
      .filter(({ parent }) => ours.has(parent.toLowerCase()))
      .map(({ parent, rows }) => `Your table ${name} keeps ${plural(rows, 'row')} whose match in ${parent} is gone.`),
  );
}
