/**
 * Shortens data to under 5 kB with the same CRC-32, so that zlib's slow table look-ups see a fiftieth of it.
 *
 * A CRC is a remainder of polynomials, and gzip's polynomial divides x^300 + x^155 + x^117 + x^89 + 1. That still
 * holds where x stands for a shift by 16 bytes. So a block of 16 bytes can be dropped, if it is added to
 * the blocks that come 145, 183, 211 and 300 places after it.
 */
const BLOCK: u32 = 16;
export const REMAINDER_BYTES: u32 = 300 * BLOCK;
export const REMAINDER = u32(memory.data(REMAINDER_BYTES + BLOCK, BLOCK));

/** The blocks that were dropped last. */
const RING_BYTES: u32 = 512 * BLOCK;
const RING = u32(memory.data(RING_BYTES, BLOCK));

function earlier(at: u32, places: u32): v128 {
  return v128.load((at - places * BLOCK) & (RING_BYTES - 1), RING);
}

function blockAt(data: u32, at: u32): v128 {
  const added = v128.xor(v128.xor(earlier(at, 145), earlier(at, 183)), v128.xor(earlier(at, 211), earlier(at, 300)));
  return v128.xor(v128.load(data + at), added);
}

/**
 * Takes at least REMAINDER_BYTES, and the checksum of all before them. Returns the length of what it leaves
 * at REMAINDER, whose checksum from 0xffffffff is that of the whole.
 */
export function shorten(data: u32, length: u32, checksum: u32): u32 {
  memory.fill(RING, 0, RING_BYTES);
  // From here, the checksum is added to the first block and to no other.
  store<u32>(RING_BYTES - REMAINDER_BYTES, ~checksum, RING);
  const dropped = (length - REMAINDER_BYTES) & ~(BLOCK - 1);
  for (let at: u32 = 0; at < dropped; at += BLOCK)
    v128.store(at & (RING_BYTES - 1), inline.always(blockAt(data, at)), RING);
  for (let at = dropped; at < length; at += BLOCK) {
    v128.store(at - dropped, blockAt(data, at), REMAINDER);
    v128.store(at & (RING_BYTES - 1), i8x16.splat(0), RING);
  }
  return length - dropped;
}
