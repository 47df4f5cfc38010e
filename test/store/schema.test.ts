import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Connection } from '../../pipeline/store/database/connection.ts';
import { openCorpus } from '../../pipeline/store/database/corpus-database.ts';
import { migrate, objectsIn, pristine, SCHEMA_VERSION } from '../../pipeline/store/database/schema.ts';
import { openSqlite } from '../../pipeline/store/database/sqlite.ts';
import { checkMigratable, openAsCurrent } from '../../pipeline/store/upgrade.ts';
import { snapshot, tempDir } from '../support/files.ts';

const CURRENT = objectsIn(pristine());
const VERSIONS = Array.from({ length: SCHEMA_VERSION }, (_, index) => index + 1);

function databaseOf(version) {
  const dir = tempDir();
  const connection = new Connection(join(dir, 'corpus.sqlite'));
  migrate(connection, version);
  connection.sqlite.exec("INSERT INTO word_counts VALUES ('casa', 2, 1)");
  connection.close();
  return dir;
}

test('migrations are numbered from 002, with no gaps', () => {
  const files = readdirSync('sql/migrations').filter((file) => file.endsWith('.sql'));
  expect([1, ...files.map((file) => Number(file.slice(0, 3)))]).toEqual(VERSIONS);
  expect(openSqlite(':memory:').exec(readFileSync('sql/schema.sql', 'utf8')).pragma('user_version')).toEqual([
    { user_version: 1 },
  ]);
});

test.each(VERSIONS)('version %i is read with every table and column of today, and is not written to', (version) => {
  const dir = databaseOf(version);
  const before = snapshot(dir);
  const connection = openAsCurrent(join(dir, 'corpus.sqlite'));
  for (const { name } of CURRENT.filter(({ type }) => type === 'table' || type === 'view')) {
    const columns = ({ sqlite }) => sqlite.pragma(`table_info(${name})`);
    expect(columns(connection), name).toEqual(columns(pristine()));
    expect(connection.sqlite.prepare(`SELECT * FROM ${name}`).all(), name).toHaveLength(name === 'word_counts' ? 1 : 0);
  }
  connection.close();
  expect(snapshot(dir)).toEqual(before);
});

test.each(VERSIONS)('version %i migrates to the schema of a new database, with its rows', (version) => {
  const connection = new Connection(join(databaseOf(version), 'corpus.sqlite'));
  migrate(connection);
  expect(objectsIn(connection)).toEqual(CURRENT);
  expect(connection.sqlite.pragma('user_version', { simple: true })).toBe(SCHEMA_VERSION);
  expect(connection.sqlite.prepare('SELECT word FROM word_counts').pluck().all()).toEqual(['casa']);
  connection.close();
});

test("a column of the user's on a table that is gone stops a migration, and no reader", () => {
  const path = join(databaseOf(7), 'corpus.sqlite');
  const connection = new Connection(path);
  connection.sqlite.exec('ALTER TABLE lexicon ADD COLUMN note');
  expect(() => checkMigratable(connection)).toThrow(/Your column note .* lexicon/);
  connection.close();
  openAsCurrent(path).close();
});

test.each(['out/es', undefined, { lang: 7 }, { lang: 'es', out: [] }])(
  'openCorpus(%j) says how to call it',
  (given) => {
    expect(() => openCorpus(given)).toThrow(
      expect.objectContaining({ name: 'CorpusError', hint: expect.stringContaining('{ lang:') }),
    );
  },
);
