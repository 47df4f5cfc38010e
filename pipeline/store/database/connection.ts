import { readFileSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { openSqlite } from './sqlite.ts';

export const SQL_FOLDER = new URL('../../../sql/', import.meta.url);
/** Most of an insert's cost is the call into SQLite, so rows go in by the hundred. */
const ROWS_PER_INSERT = 100;

export type Value = string | number | null;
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

  /** For an INSERT that ends in `VALUES (?, …)`. */
  inserter<Row extends Value[]>(reference: string): Inserter<Row> {
    const sql = sqlFor(reference);
    const row = sql.slice(sql.lastIndexOf('('), -1);
    const many = this.sqlite.prepare(`${sql.slice(0, -1)}${`, ${row}`.repeat(ROWS_PER_INSERT - 1)}`);
    return new Inserter(this.query(reference), many, row.split('?').length - 1);
  }

  insertAll(reference: string, rows: Iterable<Value[]>): void {
    const inserter = this.inserter(reference);
    for (const row of rows) inserter.add(...row);
    inserter.flush();
  }

  close(): void {
    this.sqlite.close();
  }
}

export class Inserter<Row extends Value[]> {
  private readonly values: Value[] = [];

  constructor(
    private readonly one: Statement<unknown>,
    private readonly many: Statement<unknown>,
    private readonly columns: number,
  ) {}

  add(...row: Row): void {
    if (this.values.push(...row) < this.columns * ROWS_PER_INSERT) return;
    this.many.run(...this.values);
    this.values.length = 0;
  }

  flush(): void {
    while (this.values.length > 0) this.one.run(...this.values.splice(0, this.columns));
  }
}
