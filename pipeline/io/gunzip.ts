import { constants, createGunzip } from 'node:zlib';
import { type Chunks, NO_BYTES, pipeInto } from './chunks.ts';

/** Small enough to be still in the processor's cache when the scanner reads it. */
const OUTPUT_BYTES = 1 << 19;

/** The native half of a zlib stream. It is undocumented, though npm's own minizlib drives it the same way. */
interface ZlibInternals {
  _handle?: {
    writeSync?(
      flush: number,
      input: Buffer,
      offset: number,
      length: number,
      output: Buffer,
      at: number,
      room: number,
    ): void;
  } | null;
  /** After a write: the room left in the output, and the input not yet read. */
  _writeState?: Uint32Array;
}

/**
 * Unpacks gzip into one reused buffer, on this thread. A zlib stream allocates every chunk and crosses
 * to another thread for it, which costs a third more. It remains the fallback, should Node change.
 */
export async function* gunzip(chunks: Chunks): Chunks {
  const stream = createGunzip({ chunkSize: OUTPUT_BYTES });
  const { _handle: handle, _writeState: state } = stream as ZlibInternals;
  if (!handle?.writeSync || !state) return yield* pipeInto(chunks, stream);
  const write = handle.writeSync.bind(handle);
  const output = Buffer.allocUnsafe(OUTPUT_BYTES);
  let hasEnded = false;

  function* inflate(input: Buffer, flush: number, left: Uint32Array): Generator<Buffer> {
    let unread = input.length;
    while (!hasEnded) {
      write(flush, input, input.length - unread, unread, output, 0, output.length);
      if (stream.errored) throw stream.errored;
      const room = left[0]!;
      unread = left[1]!;
      if (room < output.length) yield output.subarray(0, output.length - room);
      if (room > 0) break;
    }
    // zlib stops at a zero after a member. That may be padding, but must not hide more data.
    hasEnded ||= unread > 0;
    if (input.subarray(input.length - unread).some(Boolean)) throw new Error('there is more data after its end');
  }

  stream.on('error', () => {});
  try {
    for await (const chunk of chunks) yield* inflate(chunk, constants.Z_SYNC_FLUSH, state);
    yield* inflate(NO_BYTES, constants.Z_FINISH, state);
  } finally {
    stream.destroy();
  }
}
