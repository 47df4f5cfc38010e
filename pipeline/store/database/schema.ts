/** The versions of corpus.sqlite: sql/schema.sql is the first, and each file in sql/migrations/ makes the next. */
import { readdirSync } from 'node:fs';
import { CorpusError } from '../../errors.ts';
import { remember } from '../../remember.ts';
import { Connection, SQL_FOLDER } from './connection.ts';

const MIGRATIONS = readdirSync(new URL('migrations/', SQL_FOLDER))
  .filter((file) => /^\d{3}-.+\.sql$/.test(file))
  .sort()
  .map((file) => `migrations/${file.replace(/\.sql$/, '')}`);
const SCRIPTS = ['schema', ...MIGRATIONS];

export const SCHEMA_VERSION = SCRIPTS.length;

export interface SchemaObject {
  type: 'table' | 'view' | 'index' | 'trigger';
  name: string;
  /** The table that an index or a trigger belongs to. */
  tableName: string;
  sql: string;
}

export function versionOf({ sqlite }: Connection): number {
  return Number(sqlite.pragma('user_version', { simple: true }));
}

export function objectsIn(connection: Connection): SchemaObject[] {
  return connection.query<SchemaObject>('catalog/objects').all();
}

/** Brings a database up to date. An empty one has version 0. */
export function migrate(connection: Connection, version = SCHEMA_VERSION): void {
  for (const script of SCRIPTS.slice(versionOf(connection), version)) connection.script(script);
  connection.sqlite.pragma(`user_version = ${version}`);
}

const pristineDatabases = new Map<number, Connection>();

/** A database in memory that holds our schema and nothing else. It is shared, so it is only to be read. */
export function pristine(version = SCHEMA_VERSION): Connection {
  return remember(pristineDatabases, version, () => {
    const connection = new Connection(':memory:');
    migrate(connection, version);
    return connection;
  });
}

/** Lets today's queries run on an older database without writing to it: newer tables are temporary, and empty. */
export function readAsCurrent(connection: Connection): void {
  if (versionOf(connection) === SCHEMA_VERSION) return;
  const known = new Set(objectsIn(pristine(versionOf(connection))).map(({ sql }) => sql));
  connection.sqlite.pragma('temp_store = MEMORY');
  for (const { type, sql } of objectsIn(pristine())) {
    if (known.has(sql) || (type !== 'table' && type !== 'view')) continue;
    connection.sqlite.exec(sql.replace('CREATE', 'CREATE TEMP'));
  }
}

/** Throws if the user has given something of theirs a name that a migration needs. */
export function checkMigratable(connection: Connection): void {
  const names = (objects: SchemaObject[]): string[] => objects.map(({ name }) => name.toLowerCase());
  const known = names(objectsIn(pristine(versionOf(connection))));
  const needed = names(objectsIn(pristine())).filter((name) => !known.includes(name));
  const clash = objectsIn(connection).find(({ name }) => needed.includes(name.toLowerCase()));
  if (!clash) return;
  throw new CorpusError(
    'bad-database',
    `Your ${clash.type} ${clash.name} in corpus.sqlite has a name that schema version ${SCHEMA_VERSION} needs.`,
    'Give it another name, and run the same command again. Nothing was changed.',
  );
}
