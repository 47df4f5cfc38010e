/** The versions of corpus.sqlite: sql/schema.sql is the first, and each file in sql/migrations/ makes the next. */
import { readdirSync } from 'node:fs';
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

export function versionOf(connection: Connection): number {
  return connection.pragma('user_version');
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
