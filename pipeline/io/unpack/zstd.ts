import { closeSync, openSync, readSync } from 'node:fs';
import { ZSTDDecoder } from 'zstddec/stream';
import type { Chunks } from '../chunks.ts';

const PIECE_BYTES = 1 << 16;

/** The reference decoder, which checks each frame's checksum, and takes windows of up to 128 MiB. */
export async function* unzstd(path: string): Chunks {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const descriptor = openSync(path, 'r');
  let idleSteps = 0;
  function* pieces(): Iterable<Uint8Array> {
    const piece = Buffer.allocUnsafe(PIECE_BYTES);
    for (let length = readSync(descriptor, piece); length > 0; length = readSync(descriptor, piece)) {
      idleSteps = 0;
      yield piece.subarray(0, length);
    }
  }
  try {
    for (const chunk of decoder.decodeStreaming(pieces())) {
      if (chunk.length > 0) yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
      // The library reports no error, but tries the same bytes for ever. A sound frame has more than 8.
      else if (++idleSteps > PIECE_BYTES / 8) throw new Error('it is damaged, or needs a window over 128 MiB');
    }
  } finally {
    closeSync(descriptor);
  }
}
