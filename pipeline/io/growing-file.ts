import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../errors.ts';

const READ_BYTES = 1 << 18;
const POLL_MILLISECONDS = 10;
const [GROWING, COMPLETE, ABANDONED] = [0, 1, 2];

/** Tells a reader on another thread whether a download is still adding to its file. */
export class DownloadState {
  constructor(readonly shared: Int32Array = new Int32Array(new SharedArrayBuffer(4))) {}

  complete(): void {
    Atomics.compareExchange(this.shared, 0, GROWING, COMPLETE);
  }

  /** What was written turned out to be wrong, so whoever has read it must start again. */
  abandon(): void {
    Atomics.compareExchange(this.shared, 0, GROWING, ABANDONED);
  }

  get isComplete(): boolean {
    return Atomics.load(this.shared, 0) === COMPLETE;
  }

  get isAbandoned(): boolean {
    return Atomics.load(this.shared, 0) === ABANDONED;
  }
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
    while (!download?.isAbandoned) {
      // Asked before the read: only an empty read after completion is the end.
      const wasComplete = download?.isComplete ?? true;
      const length = readSync(descriptor, buffer);
      if (length > 0) yield buffer.subarray(0, length);
      else if (wasComplete) return;
      else await sleep(POLL_MILLISECONDS);
    }
    throw new Error(`The download of ${path} was abandoned.`);
  } finally {
    closeSync(descriptor);
  }
}
