import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../errors.ts';

const READ_BYTES = 1 << 18;
const POLL_MILLISECONDS = 10;
const [GROWING, COMPLETE, ABANDONED] = [0, 1, 2];

/** Tells a reader on another thread whether a download is still adding to its file. */
export type DownloadState = Int32Array;

export const beginDownload = (): DownloadState => new Int32Array(new SharedArrayBuffer(4));

/** Only the first call counts. If what was written is not `isWhole`, whoever has read it must start again. */
export function endDownload(state: DownloadState, isWhole: boolean): void {
  Atomics.compareExchange(state, 0, GROWING, isWhole ? COMPLETE : ABANDONED);
}

export function partPath(path: string): string {
  return `${path}.part`;
}

function openPartOrWhole(path: string): number {
  try {
    return openSync(partPath(path), 'r');
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    return openSync(path, 'r');
  }
}

/** Reads a file, blocking the thread. With `download`, it follows the part file to its end. */
export async function* readChunks(path: string, download?: DownloadState): AsyncGenerator<Buffer> {
  const descriptor = download ? openPartOrWhole(path) : openSync(path, 'r');
  // A folder of small files must not pay for a large buffer with each.
  const buffer = Buffer.allocUnsafe(Math.min(READ_BYTES, (!download && fstatSync(descriptor).size) || READ_BYTES));
  try {
    while (true) {
      // Asked before the read: only an empty read after completion is the end.
      const state = download ? Atomics.load(download, 0) : COMPLETE;
      if (state === ABANDONED) throw new Error(`The download of ${path} was abandoned.`);
      const length = readSync(descriptor, buffer);
      if (length > 0) yield buffer.subarray(0, length);
      else if (state === COMPLETE) return;
      else await sleep(POLL_MILLISECONDS);
    }
  } finally {
    closeSync(descriptor);
  }
}
