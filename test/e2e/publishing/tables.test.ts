import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openCorpus } from '../../../pipeline/index.ts';
import { ROOT, start, startTrigraphs } from '../../support/cli.ts';
import { spanishList } from '../../support/corpus.ts';
import { query, snapshot } from '../../support/files.ts';
import { BUILD, builtProject, project } from './project.ts';

const RAREST = spanishList(400).match(/(\S+) \d+\n$/)[1];
/** Node's arguments for a client in another process. */
const otherProcess = (path, sql, then = '') => [
  '--input-type=module',
  '--eval',
  `(await import('./dist/store/database/sqlite.js')).openSqlite(${JSON.stringify(path)}).exec('${sql}'); ${then}`,
];

describe.each(['DELETE', 'WAL'])('in journal mode %s', (mode) => {
  const withTables = (sql) => builtProject(`PRAGMA journal_mode = ${mode}; ${sql}`);

  test.each(['ON DELETE CASCADE', ''])('a table that refers to ours keeps its rows: %s', async (action) => {
    const { dir, results, build } = await withTables(`
      CREATE TABLE mine (word REFERENCES unigrams (word) ${action});
      INSERT INTO mine VALUES ('casa'), ('${RAREST}');
      CREATE TRIGGER tidy AFTER DELETE ON unigrams BEGIN DELETE FROM mine WHERE word = old.word; END;
      CREATE VIEW my_view AS SELECT word FROM mine JOIN unigrams USING (word);
      CREATE VIRTUAL TABLE search USING fts5 (text);
      INSERT INTO search VALUES ('mi casa')`);
    writeFileSync(join(dir, 'list.txt'), spanishList(399));
    expect(await build()).toEqual(['Your table mine keeps 1 row whose match in unigrams is gone.']);
    expect(query(results, 'SELECT * FROM mine').flat()).toEqual(['casa', RAREST]);
    expect(query(results, "SELECT * FROM my_view, search('casa')")).toEqual([['casa', 'mi casa']]);
    expect(query(results, "SELECT name FROM sqlite_schema WHERE type = 'trigger'")).toEqual([['tidy']]);
  });

  test('a full-text index over our rows follows them, and one that cannot is named with its command', async () => {
    const { dir, results, build, connect } = await withTables(`
      CREATE VIEW top AS SELECT rank, word FROM unigrams WHERE rank < 50;
      CREATE VIRTUAL TABLE search USING fts5 (word, content='unigrams', content_rowid='rank');
      CREATE VIRTUAL TABLE "by view" USING FTS5 (word, content = top, content_rowid = rank);
      CREATE VIRTUAL TABLE old USING fts4 (word, content="unigrams");
      CREATE VIRTUAL TABLE bare USING fts5 (word, content='');
      CREATE VIRTUAL TABLE broken USING fts5 (missing, content='unigrams');
      INSERT INTO bare VALUES ('mine')`);
    const indexes = ['search', '"by view"', 'old'];
    connect()
      .exec(indexes.map((name) => `INSERT INTO ${name} (${name}) VALUES ('rebuild')`).join(';'))
      .close();
    const [[common]] = query(results, 'SELECT word FROM unigrams WHERE length(word) > 4 ORDER BY rank LIMIT 1');
    writeFileSync(join(dir, 'list.txt'), `primerísima 999999999\n${spanishList(400)}`);
    expect(await build()).toEqual([expect.stringContaining(`INSERT INTO "broken" ("broken") VALUES ('rebuild');`)]);
    for (const name of indexes) {
      const found = (word) => query(results, `SELECT word FROM ${name} WHERE word MATCH '${word}'`).flat();
      expect([found(common), found('primerísima')], name).toEqual([[common], ['primerísima']]);
    }
    expect(query(results, "SELECT rowid FROM bare('mine')")).toEqual([[1]]);
  });

  test('a unique index is kept while it fits, and named when it does not', async () => {
    const { dir, results, build } = await withTables('CREATE UNIQUE INDEX mine ON unigrams (count)');
    await build({ minLength: 6 });
    const before = snapshot(results, /(sqlite|json)$/);
    writeFileSync(join(dir, 'list.txt'), `${spanishList(400)}gemelo 777\ngemela 777\n`);
    await expect(build()).rejects.toMatchObject({
      code: 'bad-database',
      message: expect.stringContaining('Your index mine on unigrams does not fit'),
    });
    expect(snapshot(results, /(sqlite|json)$/)).toEqual(before);
  });

  test('values in an added column follow their words, and wait for a word that has gone', async () => {
    const { dir, results, build, connect } = await withTables(`
      ALTER TABLE unigrams ADD COLUMN "my note" NOT NULL DEFAULT 'none';
      ALTER TABLE unigrams ADD COLUMN size AS (length(word));
      UPDATE unigrams SET "my note" = iif(word = 'casa', x'00ff', 7) WHERE word IN ('casa', '${RAREST}');
      ALTER TABLE levels ADD COLUMN title TEXT;
      UPDATE levels SET title = 'Easy' WHERE level = 1`);
    const notes = () => query(results, `SELECT word, "my note" FROM unigrams WHERE "my note" <> 'none'`);
    const before = notes();

    writeFileSync(join(dir, 'list.txt'), `primerísima 999999999\n${spanishList(398)}`);
    expect(await build()).toEqual([expect.stringContaining('1 value of your column my note')]);
    expect(notes()).toEqual([['casa', Buffer.from([0, 255])]]);
    expect(query(results, 'SELECT * FROM unmatched_values')).toEqual([['unigrams', 'my note', `["${RAREST}"]`, 7]]);

    connect().exec(`PRAGMA journal_mode = ${mode}`).close();
    writeFileSync(join(dir, 'list.txt'), spanishList(400));
    expect(await build()).toEqual([]);
    expect([notes(), query(results, 'SELECT title FROM levels').flat()]).toEqual([before, ['Easy', null, null]]);
    expect(query(results, "SELECT 1 FROM sqlite_schema WHERE name = 'unmatched_values'")).toEqual([]);
  });

  test('every row that a client commits during a build, or after it, is kept', async () => {
    const { dir, results, connect } = await withTables('CREATE TABLE mine (n)');
    const client = connect({ timeout: 0 });
    // On a slow disk it would otherwise hold its lock all the time.
    client.pragma('synchronous = OFF');
    const [committed, refusals] = [[], new Set()];
    const write = () => {
      try {
        client.prepare('INSERT INTO mine VALUES (?)').run(committed.length);
        committed.push(committed.length);
      } catch (error) {
        refusals.add(error.code);
      }
    };
    const timer = setInterval(write, 10);
    const { status, stderr } = await startTrigraphs(dir, `${BUILD} --min-length 6`).ended;
    clearInterval(timer);
    write();
    client.close();
    expect(status, stderr).toBe(0);
    expect([committed.length > 0, refusals.has('SQLITE_BUSY')]).toEqual([true, true]);
    expect(query(results, 'SELECT n FROM mine').flat()).toEqual(committed);
    expect(query(results, 'SELECT count(*) FROM levels')).toEqual([[20]]);
  });
});

test.each(['OFF', 'MEMORY', 'DELETE', 'WAL'])('a client in journal mode %s goes on after a build', async (mode) => {
  const { results, build, connect } = await builtProject('CREATE TABLE mine (n)');
  const client = connect().unsafeMode().exec(`PRAGMA journal_mode = ${mode}; INSERT INTO mine VALUES (1)`);
  await build({ levels: 2 });
  client.exec('INSERT INTO mine SELECT count(*) FROM levels').close();
  expect(query(results, 'SELECT n FROM mine').flat()).toEqual([1, 2]);
});

test.each([
  ['WAL', 'does not wait for', []],
  ['DELETE', 'waits for', [3]],
])('in journal mode %s, a build %s a client in mid-query, which does not see it', async (mode, _, seenInWait) => {
  const { results, build, connect } = await builtProject(`PRAGMA journal_mode = ${mode}`);
  const reader = connect().exec('BEGIN');
  const levels = () => reader.prepare('SELECT count(*) FROM levels').pluck().get();
  const seen = [];
  expect(levels()).toBe(3);
  const onEvent = ({ message }) => message?.includes('is reading') && seen.push(levels()) && reader.exec('COMMIT');
  await build({ levels: 2, onEvent });
  expect([seen, levels()]).toEqual([seenInWait, mode === 'WAL' ? 3 : 2]);
  expect(query(results, 'SELECT count(*) FROM levels')).toEqual([[2]]);
  reader.close();
});

describe.skipIf(spawnSync('sqlite3', ['-version']).error)('what only the sqlite3 shell has', () => {
  const shell = (results, sql) => execFileSync('sqlite3', [join(results, 'corpus.sqlite'), sql], { encoding: 'utf8' });

  test.each([
    ["CREATE INDEX mine ON unigrams (word) WHERE word REGEXP '^a'", /index mine on unigrams .*REGEXP/],
    ['CREATE INDEX mine ON word_counts (word COLLATE uint)', /index mine on word_counts .*uint/],
    ["CREATE UNIQUE INDEX mine ON levels (level, level REGEXP '1')", /index mine on levels .*REGEXP/],
    ["ALTER TABLE unigrams ADD mine AS (word REGEXP '^a')", /column .* unigrams .*REGEXP/],
    ["ALTER TABLE levels ADD mine CHECK (mine REGEXP '^a')", /column .* levels .*REGEXP/],
  ])('is refused at once on our tables, with a command that works: %s', async (sql, message) => {
    const { results, build } = await builtProject();
    shell(results, sql);
    const [before, events] = [snapshot(results), []];
    const error = await build({ recount: true, onEvent: (event) => events.push(event) }).catch((error) => error);
    expect([error.message, events, snapshot(results)]).toEqual([expect.stringMatching(message), [], before]);
    shell(results, /(DROP INDEX|ALTER TABLE).*/.exec(error.hint)[0].replace('NAME', 'mine'));
    await build({ recount: true });
  });

  test("is kept in the user's own tables and triggers", async () => {
    const { results, build } = await builtProject();
    shell(
      results,
      `CREATE TABLE mine (name COLLATE uint PRIMARY KEY CHECK (name REGEXP '^a'));
       INSERT INTO mine VALUES ('a10'), ('a9');
       CREATE TRIGGER note AFTER INSERT ON levels BEGIN SELECT 'a' REGEXP 'a'; END`,
    );
    await build({ recount: true });
    const kept = 'SELECT name FROM mine ORDER BY 1; PRAGMA integrity_check';
    expect(shell(results, kept)).toBe('a9\na10\nok\n');
  });
});

test("a build waits for a client's transaction, and keeps what it commits", async () => {
  const { results, build, connect } = await builtProject('CREATE TABLE mine (n)');
  const client = connect().exec('BEGIN; INSERT INTO mine VALUES (1)');
  await build({ levels: 2, onEvent: ({ message }) => message?.includes('Waiting') && client.exec('COMMIT').close() });
  expect(query(results, 'SELECT n FROM mine')).toEqual([[1]]);
});

test("the row ids of the user's table survive a build that frees most of the file", async () => {
  const { results, build } = await builtProject(`
    CREATE TABLE mine (n); INSERT INTO mine (rowid) VALUES (7);
    CREATE TABLE gone AS SELECT zeroblob(2e6); DROP TABLE gone`);
  await build();
  expect(query(results, 'SELECT rowid FROM mine')).toEqual([[7]]);
});

test('an added column that makes a query of ours ambiguous is named', async () => {
  const { build } = await builtProject('ALTER TABLE word_counts ADD COLUMN host');
  await expect(build({ minLength: 6 })).rejects.toThrow(/was added to corpus.sqlite clashes .*host/);
});

test('a database that a client makes during the first build is not replaced', async () => {
  const { results, build, connect } = project({ 'out/es/notes.txt': '' });
  const onEvent = ({ type, stage }) =>
    type === 'done' && stage === 'level' && connect().exec('CREATE TABLE mine AS SELECT 1').close();
  await expect(build({ onEvent })).rejects.toMatchObject({ code: 'bad-database' });
  expect([query(results, 'SELECT * FROM mine'), Object.keys(snapshot(results))]).toEqual([
    [[1]],
    ['corpus.sqlite', 'notes.txt'],
  ]);
});

test('a write that slips past the lock stops the publish', async () => {
  const { results, build } = await builtProject('CREATE TABLE mine (n)');
  const path = join(results, 'corpus.sqlite');
  const onEvent = ({ type, stage }) => {
    if (type !== 'done' || stage !== 'level') return;
    // Closing any descriptor of a file ends the process's locks on it.
    readFileSync(path);
    spawnSync(process.execPath, otherProcess(path, 'INSERT INTO mine VALUES (1)'), { cwd: ROOT });
  };
  await expect(build({ levels: 2, onEvent })).rejects.toThrow('Another program wrote to');
  expect(query(results, 'SELECT n, (SELECT count(*) FROM levels) FROM mine')).toEqual([[1, 3]]);
});

test('a client that died in mid-transaction stops neither a reader nor a build', async () => {
  const { dir, results, build } = await builtProject('CREATE TABLE mine (n)');
  const path = join(results, 'corpus.sqlite');
  const spill = 'PRAGMA cache_size = 1; BEGIN; DELETE FROM levels; INSERT INTO mine VALUES (zeroblob(1e6))';
  await start(process.execPath, otherProcess(path, spill, 'process.kill(process.pid, 9)')).ended;
  expect(existsSync(`${path}-journal`)).toBe(true);
  const corpus = openCorpus({ lang: 'es', out: join(dir, 'out') });
  expect(corpus.levels()).toHaveLength(3);
  corpus.close();
  await build({ levels: 2 });
  expect(query(results, 'SELECT count(*) FROM mine')).toEqual([[0]]);
});
