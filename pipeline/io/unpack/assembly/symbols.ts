/** What DEFLATE's symbols stand for. A length or a distance is a base, plus extra bits that follow its code. */

/** Symbols below this are literal bytes, and those above it are lengths. */
export const END_OF_BLOCK: u32 = 256;
export const LAST_LENGTH: u32 = 285;
export const LAST_DISTANCE: u32 = 29;

export function lengthExtraBits(symbol: u32): u32 {
  return symbol === LAST_LENGTH ? 0 : (max(symbol, 261) - 261) >> 2;
}

export function distanceExtraBits(symbol: u32): u32 {
  return (max(symbol, 2) >> 1) - 1;
}

// Each symbol's range begins where the one before it ends, but for the last length's.
const BASES = u32(memory.data(2 * (LAST_LENGTH + 1)));
for (let symbol: u32 = 0, base: u32 = 1; symbol <= LAST_DISTANCE; base += 1 << distanceExtraBits(symbol++))
  store<u16>(2 * symbol, base, BASES);
for (let symbol = END_OF_BLOCK + 1, base: u32 = 3; symbol <= LAST_LENGTH; base += 1 << lengthExtraBits(symbol++))
  store<u16>(2 * symbol, min(base, 258), BASES);

/** Of a length or a distance, whose symbols do not overlap. */
export function baseOf(symbol: u32): u32 {
  return load<u16>(2 * symbol, BASES);
}
