import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../../errors.ts';
import { Connection } from '../database/connection.ts';

export interface Lock {
  release(): void;
}

/**
 * Takes sole use of whatever `path` stands for, if it is free. The lock is SQLite's own on an empty
 * file, which the system lets go of when the process dies, so no lock is ever stale.
 */
export function tryLock(path: string): Lock | undefined {
  mkdirSync(dirname(path), { recursive: true });
  const connection = new Connection(path, { timeout: 0 });
  try {
    connection.sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return { release: () => connection.close() };
  } catch (error) {
    connection.close();
    if (codeOf(error) === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

/** Waits until the lock is free. */
export async function acquireLock(path: string, signal: AbortSignal, onWait: () => void): Promise<Lock> {
  for (let tries = 0; ; tries++) {
    const lock = tryLock(path);
    if (lock) return lock;
    if (tries === 0) onWait();
    await sleep(200, undefined, { signal });
  }
}
