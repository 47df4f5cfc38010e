import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { openSqlite } from '../../pipeline/store/database/sqlite.ts';

export function tempDir(files: Record<string, string | Buffer> = {}) {
  const dir = mkdtempSync(join(process.env.TRIGRAPHS_TEST_ROOT ?? tmpdir(), 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), 'utf8'));
}

/** The rows, as arrays, of a query on the database in `dir`. */
export function query(dir: string, sql: string) {
  const database = openSqlite(join(dir, 'corpus.sqlite'), { readonly: true });
  try {
    return database.prepare(sql).raw().all();
  } finally {
    database.close();
  }
}

export function wordCounts(dir: string) {
  return query(dir, 'SELECT word, count, lowercase_count FROM word_counts ORDER BY word');
}

/** The checksum of each file below `dir` whose name matches. */
export function snapshot(dir: string, names = /./) {
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter(
    (file) => names.test(file) && statSync(join(dir, file)).isFile(),
  );
  return Object.fromEntries(
    files.sort().map((file) => [
      file,
      createHash('md5')
        .update(readFileSync(join(dir, file)))
        .digest('hex'),
    ]),
  );
}

export const EXPORTS = /\.(json|csv|html)$/;
