import { createRequire } from 'node:module';
import type Database from 'better-sqlite3';
import { CorpusError, codeOf, messageOf } from '../../errors.ts';

/**
 * Version 13 ships its binaries, but crashes on Node 20. Version 12 may have to be compiled, and can
 * abort on Node 24. Both are optional dependencies, so that the one that does not fit stops no install.
 */
const IS_OLD_NODE = Number.parseInt(process.versions.node, 10) < 22;
const require = createRequire(import.meta.url);
let driver: typeof Database | undefined;

export function openSqlite(path: string, options?: Database.Options): Database.Database {
  driver ??= loadDriver();
  return new driver(path, options);
}

function loadDriver(): typeof Database {
  try {
    const loaded: typeof Database = require(IS_OLD_NODE ? 'better-sqlite3' : 'better-sqlite3-13');
    // The binary is only looked for when the first database opens.
    new loaded(':memory:').close();
    return loaded;
  } catch (error) {
    const cause = messageOf(error)
      .split('\n')[0]!
      .replace(/\. Tried:$/, '');
    throw new CorpusError(
      'bad-database',
      `better-sqlite3 is not installed for Node ${process.versions.node} (${cause}).`,
      adviceFor(error),
      { cause: error },
    );
  }
}

function adviceFor(error: unknown): string {
  const isLeftOut = codeOf(error) === 'MODULE_NOT_FOUND';
  const cause = 'It is an optional dependency, which --omit=optional leaves out, and so does a failed install script.';
  if (!IS_OLD_NODE) return `${cause} Install again on this Node, with optional dependencies and with --ignore-scripts.`;
  const script = isLeftOut
    ? `${cause} Install again with optional dependencies.`
    : 'Let its install script run: npm rebuild better-sqlite3, or pnpm approve-builds, or in Yarn enableScripts.';
  return `${script} That may need a C++ compiler, which Node 22 and later do not.`;
}
