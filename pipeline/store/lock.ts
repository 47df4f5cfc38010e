import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../errors.ts';
import { Connection } from './connection.ts';

export interface Lock {
  release(): void;
}

/**
 * Waits for sole use of whatever `path` stands for. The lock is SQLite's own on an empty file, which
 * the system lets go of when the process dies, so no lock is ever stale.
 */
export async function acquireLock(path: string, signal: AbortSignal, onWait: () => void): Promise<Lock> {
  mkdirSync(dirname(path), { recursive: true });
  const connection = new Connection(path, { timeout: 0 });
  try {
    for (let tries = 0; !tryLock(connection); tries++) {
      if (tries === 0) onWait();
      await sleep(200, undefined, { signal });
    }
    return { release: () => connection.close() };
  } catch (error) {
    connection.close();
    throw error;
  }
}

function tryLock({ sqlite }: Connection): boolean {
  try {
    sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return true;
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') return false;
    throw error;
  }
}
