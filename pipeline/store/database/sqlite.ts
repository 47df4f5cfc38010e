import { createRequire } from 'node:module';
import type Database from 'better-sqlite3';
import { CorpusError, messageOf } from '../../errors.ts';

/**
 * Version 13 ships its binaries, but crashes on Node 20. Version 12 may have to be compiled, and can
 * abort on Node 24. Both are optional dependencies, so that the one that does not fit stops no install.
 */
const IS_OLD_NODE = Number.parseInt(process.versions.node, 10) < 22;
const require = createRequire(import.meta.url);

export function openSqlite(path: string, options?: Database.Options): Database.Database {
  return new (driver())(path, options);
}

function driver(): typeof Database {
  try {
    return require(IS_OLD_NODE ? 'better-sqlite3' : 'better-sqlite3-13');
  } catch (error) {
    throw new CorpusError(
      'bad-database',
      `better-sqlite3 is not installed for Node ${process.versions.node} (${messageOf(error).split('\n')[0]}).`,
      IS_OLD_NODE
        ? 'Install again with a C++ compiler at hand, or with Node 22 or later, which needs none.'
        : 'Install again with this Node. Where there is no Python or make, add --ignore-scripts.',
      { cause: error },
    );
  }
}
