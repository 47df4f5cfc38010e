/** What earlier releases stored, in the shape that today's code expects. sql/migrations/ has the database's steps. */
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join, sep } from 'node:path';
import { CorpusError, type Warn } from '../errors.ts';
import { graphOf } from '../graph/graph-builder.ts';
import { ANY_WORD, WordGraph, type WordSet } from '../graph/word-graph.ts';
import { isFile, removeIfEmpty } from '../io/files.ts';
import { displayPath } from '../io/paths.ts';
import type { Manifest } from '../model/pack.ts';
import { Connection } from './database/connection.ts';
import { DATABASE_FILE, openCorpusFile } from './database/corpus-file.ts';
import { migrate, objectsIn, pristine, SCHEMA_VERSION, versionOf } from './database/schema.ts';
import { addedColumns, ourTables } from './database/user-additions.ts';

/** Opens a database to read it. An older one is not written to: our tables are migrated in a temporary copy. */
export function openAsCurrent(path: string): Connection {
  const stored = openCorpusFile(path);
  const version = versionOf(stored);
  if (version === SCHEMA_VERSION) return stored;
  stored.close();
  // SQLite deletes a database with no name when it is closed.
  const copy = new Connection('');
  try {
    migrate(copy, version);
    copy.sqlite.prepare('ATTACH ? AS stored').run(path);
    copy.sqlite.exec('PRAGMA foreign_keys = OFF; BEGIN');
    for (const [table, columns] of ourTables(version)) {
      const names = columns.map(({ name }) => name);
      copy.sqlite.exec(`INSERT INTO main.${table} (${names}) SELECT ${names} FROM stored.${table}`);
    }
    copy.sqlite.exec('COMMIT; DETACH stored');
    migrate(copy);
    return copy;
  } catch (error) {
    copy.close();
    throw error;
  }
}

/** Throws if a migration needs a name that the user has taken, or would drop a column of the user's. */
export function checkMigratable(connection: Connection): void {
  const version = versionOf(connection);
  const refuse = (problem: string, step: string): never => {
    throw new CorpusError('bad-database', problem, `${step}, and run the same command again. Nothing was changed.`);
  };
  const namesIn = (database: Connection): string[] => objectsIn(database).map(({ name }) => name.toLowerCase());
  const [then, now] = [namesIn(pristine(version)), namesIn(pristine())];
  for (const { type, name } of objectsIn(connection)) {
    if (!now.includes(name.toLowerCase()) || then.includes(name.toLowerCase())) continue;
    refuse(
      `Your ${type} ${name} in corpus.sqlite has a name that schema version ${SCHEMA_VERSION} needs.`,
      'Give it another name',
    );
  }
  for (const [table, ours] of ourTables(version)) {
    const [added] = addedColumns(connection, table, ours);
    if (!added || now.includes(table)) continue;
    refuse(
      `Your column ${added.name} in corpus.sqlite is in the table ${table}, which schema version ${SCHEMA_VERSION} drops.`,
      'Copy its values to a table of your own, drop the column',
    );
  }
}

const ADDED_WITH_STAMPS = ['graph.json', 'NOTICE.md', 'prompts.csv'];

/** Today's `files`, as the release that wrote this text of a manifest had them. Any others are the user's. */
export function filesOfItsRelease(manifest: string, files: readonly string[]): readonly string[] {
  if (manifest.includes('"stamps"')) return manifest.includes('"words.json":') ? [...files, 'words.json'] : files;
  return [...files.filter((file) => !ADDED_WITH_STAMPS.includes(file)), 'words.json'];
}

/** The first release had only prompts of three letters, and did not say so. */
export function upgradeManifest(manifest: Manifest): Manifest {
  const { settings, rules } = manifest;
  return { ...manifest, settings: { promptLength: '3', ...settings }, rules: { promptLengths: [3], ...rules } };
}

/** A pack of the first release has a list of answers, and no graph. */
export function upgradeAnswers(answers: WordSet): WordGraph {
  return answers instanceof WordGraph ? answers : graphOf(answers.matching(ANY_WORD));
}

/** The first release moved `OUT/LANG` aside for an instant, while it put the next in place, and may have died then. */
export function returnSwappedFolder(workDir: string, results: string, warn: Warn): void {
  const previous = join(workDir, 'previous');
  if (existsSync(previous) && !existsSync(results)) renameSync(previous, results);
  if (!existsSync(previous)) return;
  if (!existsSync(join(results, DATABASE_FILE))) {
    // As bytes, since a name need not be UTF-8. The database goes last, so that this can be interrupted too.
    const at = (folder: string, name: Buffer): Buffer => Buffer.concat([Buffer.from(join(folder, '/')), name]);
    const isDatabase = (name: Buffer): number => Number(String(name) === DATABASE_FILE);
    for (const name of readdirSync(previous, 'buffer').sort((a, b) => isDatabase(a) - isDatabase(b))) {
      if (!existsSync(at(results, name))) renameSync(at(previous, name), at(results, name));
    }
  }
  if (removeIfEmpty(previous)) return;
  warn(`An interrupted build left earlier files in ${displayPath(previous)}. Take what you need, and delete it.`);
}

const DATA_NAME = /^data\/(languages|[a-z]{2,3}(-[A-Z\d]\w+)*(\/(manifest|graph|puzzles|levels\/\d+))?)\.js$/;
const DATA_START = /^(globalThis\.trigraph(Data|Languages)|document\.currentScript\.content) = /;

/** Older sites had no record, or only a hidden one that a copy loses. Their data scripts are unmistakable. */
export function filesOfOlderSite(dir: string): string[] {
  const isDataScript = (name: string): boolean =>
    DATA_NAME.test(name) && isFile(join(dir, name)) && DATA_START.test(readFileSync(join(dir, name), 'utf8'));
  if (!isDataScript('data/languages.js')) return [];
  const scripts = readdirSync(join(dir, 'data'), { recursive: true, encoding: 'utf8' })
    .map((file) => `data/${file.replaceAll(sep, '/')}`)
    .filter(isDataScript);
  const notices = scripts.flatMap((name) => /^.+\/(?=manifest\.js$)/.exec(name)?.[0].concat('NOTICE.md') ?? []);
  return [...scripts, ...notices, 'index.html', 'style.css', 'app.js'];
}
