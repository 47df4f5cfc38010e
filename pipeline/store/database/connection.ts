import { readFileSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { openSqlite } from './sqlite.ts';

export const SQL_FOLDER = new URL('../../../sql/', import.meta.url);

type Value = string | number | null;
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

  query<Row = unknown>(reference: string): Statement<Row> {
    const statement = this.statements.get(reference) ?? this.sqlite.prepare(sqlFor(reference));
    this.statements.set(reference, statement);
    return statement as Statement<Row>;
  }

  insertAll(reference: string, rows: Iterable<Value[]>): void {
    const statement = this.query(reference);
    for (const row of rows) statement.run(...row);
  }

  close(): void {
    this.sqlite.close();
  }
}
