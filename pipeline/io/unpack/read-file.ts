import { createHash } from 'node:crypto';
import type { Chunks, Member } from '../chunks.ts';
import { type DownloadState, readChunks } from '../growing-file.ts';
import { type UnpackContext, unpack } from './unpack.ts';

export interface FileReader extends UnpackContext {
  /** Hears how many more of the file's own bytes have been read. */
  onBytes(bytes: number): void | Promise<void>;
  read(member: Member): Promise<void>;
}

/** Has each plain file inside `path` read, and gives the SHA-256 of the whole. */
export async function readFile(
  { name, path, download }: { name: string; path: string; download?: DownloadState | undefined },
  reader: FileReader,
): Promise<string> {
  const hash = createHash('sha256');
  const source = readChunks(path, download);
  async function* unread(): Chunks {
    for (let next = await source.next(); !next.done; next = await source.next()) {
      hash.update(next.value);
      await reader.onBytes(next.value.length);
      yield next.value;
    }
  }
  try {
    for await (const member of unpack({ name, chunks: unread() }, reader, download ? undefined : path))
      await reader.read(member);
    // An archive's reader may stop short of the end, or go to the disk by itself.
    for await (const _ of unread());
    return hash.digest('hex');
  } finally {
    await source.return(undefined);
  }
}
