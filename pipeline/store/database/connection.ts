import { readFileSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { openSqlite } from './sqlite.ts';

export const SQL_FOLDER = new URL('../../../sql/', import.meta.url);

type Statement<Row> = Database.Statement<unknown[], Row>;

const files = new Map<string, string>();

/** `prune/candidates` is the query of that name in sql/prune.sql. `schema` and `migrations/…` are whole files. */
function sqlFor(reference: string): string {
  const [file = '', name] = reference.startsWith('migrations/') ? [reference] : reference.split('/');
  const text = files.get(file) ?? readFileSync(new URL(`${file}.sql`, SQL_FOLDER), 'utf8');
  files.set(file, text);
  if (!name) return text;
  const section = text.split(/^-- name: /m).find((part) => /^\S+/.exec(part)?.[0] === name);
  if (!section) throw new Error(`sql/${file}.sql has no query named ${name}.`);
  return section.slice(name.length).trim();
}

/** A SQLite connection that runs the named queries in sql/. */
export class Connection {
  readonly sqlite: Database.Database;
  private readonly statements = new Map<string, Statement<unknown>>();

  constructor(path: string, options?: Database.Options) {
    this.sqlite = openSqlite(path, options);
  }

  script(reference: string): void {
    this.sqlite.exec(sqlFor(reference));
  }

  /** Each row is an object. */
  query<Row = unknown>(reference: string): Statement<Row> {
    const statement = this.statements.get(reference) ?? this.sqlite.prepare(sqlFor(reference));
    this.statements.set(reference, statement);
    return statement as Statement<Row>;
  }

  /** For a query of one column. */
  values<Value>(reference: string): Statement<Value> {
    return this.query<Value>(reference).pluck();
  }

  /** Each row is an array. */
  rows<Row extends unknown[]>(reference: string): Statement<Row> {
    return this.query<Row>(reference).raw();
  }

  insertAll(reference: string, rows: Iterable<readonly unknown[]>): void {
    const statement = this.query(reference);
    for (const row of rows) statement.run(...row);
  }

  /** The value of a pragma that is a number. */
  pragma(name: string): number {
    return Number(this.sqlite.pragma(name, { simple: true }));
  }

  close(): void {
    this.sqlite.close();
  }
}
