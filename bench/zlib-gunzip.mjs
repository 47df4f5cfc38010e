// Takes the place of pipeline/io/unpack/gunzip.ts in a copy of the package, to show what our own inflate is worth.
import { createGunzip } from 'node:zlib';
import { pipeInto } from '../chunks.ts';

export const GZIP_MAGIC = '\x1f\x8b';

export function gunzip(chunks) {
  return pipeInto(chunks, createGunzip({ chunkSize: 1 << 20 }));
}
