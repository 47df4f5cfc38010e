import bitIterator from 'unbzip2-stream/lib/bit_iterator.js';
import bzip2 from 'unbzip2-stream/lib/bzip2.js';
import type { Chunks } from '../chunks.ts';

type Bits = ReturnType<typeof bitIterator>;

/** A stream begins `BZh`. */
const MAGIC_BITS = 24;
const PIECE_BYTES = 1 << 18;
/** The decoder cannot wait for input, so a whole block is at hand before it starts. None is packed larger. */
const LARGEST_BLOCK_BYTES = 1_000_000;

/** Reads a stream's header, of which the first byte has been taken already. */
function blockSizeOf(first: number, bits: Bits): number {
  const whole = (count: number): number => (count === MAGIC_BITS ? (first << 16) | bits(MAGIC_BITS - 8) : bits(count));
  return 100_000 * bzip2.header(whole);
}

/**
 * Drives the library's block decoder. Its own stream has no back-pressure, and gathers a block's
 * output, which can be 46 MB, in an array of numbers.
 */
export async function* bunzip(chunks: Chunks): Chunks {
  const input: Buffer[] = [];
  let inputBytes = 0;
  let bits: Bits | undefined;
  let block = new Int32Array();
  /** Null between two streams. */
  let checksum: number | null = null;

  const output: Buffer[] = [];
  let piece = Buffer.allocUnsafe(PIECE_BYTES);
  let filled = 0;
  function put(byte: number): void {
    piece[filled++] = byte;
    if (filled < PIECE_BYTES) return;
    output.push(piece);
    piece = Buffer.allocUnsafe(PIECE_BYTES);
    filled = 0;
  }

  function* decodeUntil(bytesLeft: number): Iterable<Buffer> {
    bits ??= bitIterator(() => {
      if (input.length === 0) throw new Error('it ends too soon');
      return input.shift()!;
    });
    while (inputBytes - bits.bytesRead > bytesLeft) {
      if (checksum === null) {
        const first = bits(8);
        // Tapes and `tar` pad a file with zeros after its last stream.
        if (first === 0) continue;
        block = new Int32Array(blockSizeOf(first, bits));
      }
      checksum = bzip2.decompress(bits, put, block, block.length, checksum ?? 0);
      while (output.length > 0) yield output.shift()!;
    }
  }

  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    input.push(Buffer.from(chunk));
    inputBytes += chunk.length;
    yield* decodeUntil(LARGEST_BLOCK_BYTES);
  }
  yield* decodeUntil(0);
  if (checksum !== null) throw new Error('it ends too soon');
  yield piece.subarray(0, filled);
}
