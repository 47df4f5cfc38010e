import { createHash } from 'node:crypto';
import {
  type BigIntStats,
  closeSync,
  copyFileSync,
  createReadStream,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  statfsSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CorpusError, codeOf, inputError } from '../errors.ts';
import { formatBytes } from '../format.ts';
import { packageFolder } from './packages.ts';
import { displayPath } from './paths.ts';

/** Pauses double up to this, and add up to about five seconds. */
const LONGEST_PAUSE_MILLISECONDS = 3000;

/** Makes sure that the text has reached the disk. */
export function writeFlushed(path: string, text: string): void {
  // As bytes, since Node 20 ignores `flush` for a string.
  writeFileSync(path, Buffer.from(text), { flush: true });
}

export function replaceFile(path: string, text: string): void {
  writeFlushed(`${path}.new`, text);
  renameFile(`${path}.new`, path);
  syncFolder(dirname(path));
}

/** Windows refuses a rename while a program has either file open, and a virus scanner opens every new one. */
export function renameFile(from: string, to: string): void {
  whileHeld(to, () => renameSync(from, to));
}

export function removeFile(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) whileHeld(path, () => unlinkSync(path));
}

/** Returns whether the folder was empty, and so is gone. */
export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}

function whileHeld(path: string, attempt: () => void): void {
  for (let pause = 10; ; pause *= 2) {
    try {
      attempt();
      return;
    } catch (error) {
      if (!/^(EPERM|EBUSY|EACCES)$/.test(codeOf(error))) throw error;
      if (pause > LONGEST_PAUSE_MILLISECONDS) {
        throw new CorpusError(
          'disk',
          `${displayPath(path)} is held by another program, or is protected (${codeOf(error)}).`,
          'Close the program that has it open, or check its permissions, and run the same command again.',
          { cause: error },
        );
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

/** Moves a file, to another disk if need be. Only `renameFile` is atomic. */
export function moveFile(from: string, to: string): void {
  try {
    renameFile(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    copyFileSync(from, to);
    syncFile(to);
    removeFile(from);
  }
}

/** The path with its links followed, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** Makes the renames in a folder last through a power cut. */
export function syncFolder(path: string): void {
  try {
    syncFile(path, 'r');
  } catch (error) {
    // Windows and some network disks cannot flush a folder.
    if (!/^(EPERM|EISDIR|EINVAL|ENOTSUP|EACCES)$/.test(codeOf(error))) throw error;
  }
}

export function syncFile(path: string, flags = 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

export function sizeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.size;
}

export async function sha256OfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex');
}

/** A short digest of any JSON value, to tell whether saved work still fits its settings. */
export function fingerprint(...values: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 24);
}

/** Throws unless the path that the user gave to `flag` is there, and is no folder. */
export function requireFile(path: string, flag: string): BigIntStats {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  if (!stats) throw inputError(`There is no file ${displayPath(path)}.`, `Check the path given to ${flag}.`);
  if (stats.isDirectory()) throw inputError(`${displayPath(path)} is a folder.`, `Give ${flag} a file.`);
  return stats;
}

export function readUserFile(path: string, flag: string): Buffer {
  requireFile(path, flag);
  return readFileSync(path);
}

/** A file of an installed package, whether or not the package exports it. */
export function packageFile(name: string, file: string): string {
  return join(packageFolder(name), file);
}

export function readPackageJson<T>(name: string, file: string): T {
  return JSON.parse(readFileSync(packageFile(name, file), 'utf8'));
}

/** Throws unless each folder's disk has room for its share. Folders on one disk add up. */
export function checkFreeSpace(needs: { folder: string; bytes: number }[]): void {
  for (const { folder } of needs) {
    const { dev } = statSync(folder);
    const needed = needs.reduce((sum, need) => sum + (statSync(need.folder).dev === dev ? need.bytes : 0), 0);
    const { bavail, bsize, blocks } = statfsSync(folder);
    // Some network file systems report no size at all.
    if (blocks > 0 && bavail * bsize < needed) {
      throw new CorpusError(
        'disk',
        `The build needs about ${formatBytes(needed)} of disk space for ${folder}, and ${formatBytes(bavail * bsize)} is free.`,
        'Free some space, move --raw or --out to another disk, or add --discard-raw to delete each shard once it is counted.',
      );
    }
  }
}
