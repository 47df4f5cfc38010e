/**
 * A shortcut says all that the next few bits mean, be it a literal or a whole match: copy so many bytes
 * from there. A literal is copied from a table of all bytes. Rare symbols and long matches have none.
 */
import { codeOf, widthOfSymbol } from './huffman';
import { baseOf, distanceExtraBits, END_OF_BLOCK, LAST_DISTANCE, LAST_LENGTH, lengthExtraBits } from './symbols';

/** More would cover more symbols, but the table is built again for each block. */
const INDEX_BITS: u32 = 11;
const INDEXES: u32 = 1 << INDEX_BITS;
/** Two of these and the next index fit in the 57 bits of one load. */
const WIDEST: u32 = 23;
const LONGEST_COPY: u32 = 32;

/** The bits that each shortcut takes in all, or 0 where there is none. The next lookup waits only for this. */
const WIDTHS = u32(memory.data(INDEXES));
const SHORTCUTS = u32(memory.data(8 * INDEXES, 16));

// A shortcut's fields.
/** The bits before the distance's extra ones. */
const CODE_WIDTH: u32 = 0;
const LENGTH: u32 = 1;
/** -1 for a match, whose distance is from the output's end. 0 for a literal, whose distance is from address 0. */
const ORIGIN_MASK: u32 = 2;
const DISTANCE: u32 = 4;
const EXTRA_MASK: u32 = 6;

/** The compiler leaves the first addresses free. */
for (let byte: u32 = 0; byte < 256; byte++) store<u8>(byte, byte);

function field(offset: u32, value: u32): u64 {
  return u64(value & 0xffff) << (8 * offset);
}

/** Sets every index that begins with `code`. */
function define(code: u32, codeWidth: u32, width: u32, fields: u64): void {
  if (codeWidth > INDEX_BITS || width > WIDEST) return;
  for (let index = code; index < INDEXES; index += 1 << codeWidth) {
    store<u8>(index, width, WIDTHS);
    store<u64>(8 * index, fields | field(CODE_WIDTH, codeWidth), SHORTCUTS);
  }
}

function defineMatches(code: u32, width: u32, length: u32, distances: u32): void {
  if (width >= INDEX_BITS || length > LONGEST_COPY) return;
  for (let far: u32 = 0; far <= LAST_DISTANCE; far++) {
    const farWidth = widthOfSymbol(distances, far);
    if (farWidth === 0 || width + farWidth > INDEX_BITS || length > baseOf(far)) continue;
    const extraBits = distanceExtraBits(far);
    const source = field(ORIGIN_MASK, 0xff) | field(DISTANCE, baseOf(far)) | field(EXTRA_MASK, (1 << extraBits) - 1);
    define(
      code | (codeOf(distances, far) << width),
      width + farWidth,
      width + farWidth + extraBits,
      field(LENGTH, length) | source,
    );
  }
}

export function buildShortcuts(literals: u32, distances: u32): void {
  memory.fill(WIDTHS, 0, INDEXES);
  for (let symbol: u32 = 0; symbol <= LAST_LENGTH; symbol++) {
    const width = widthOfSymbol(literals, symbol);
    if (width === 0 || symbol === END_OF_BLOCK) continue;
    const code = codeOf(literals, symbol);
    if (symbol < END_OF_BLOCK) {
      define(code, width, width, field(LENGTH, 1) | field(DISTANCE, -symbol));
      continue;
    }
    const extraBits = lengthExtraBits(symbol);
    for (let extra: u32 = 0; extra < 1 << extraBits; extra++)
      defineMatches(code | (extra << width), width + extraBits, baseOf(symbol) + extra, distances);
  }
}

function indexOf(bits: u64): u32 {
  return u32(bits) & (INDEXES - 1);
}

/** Makes a shortcut's copy, and returns the output's new end. */
function follow(index: u32, bits: u64, output: u32): u32 {
  const at = 8 * index;
  const extra = (u32(bits) >> load<u8>(at, SHORTCUTS + CODE_WIDTH)) & load<u16>(at, SHORTCUTS + EXTRA_MASK);
  const from = (output & i32(load<i8>(at, SHORTCUTS + ORIGIN_MASK))) - i32(load<i16>(at, SHORTCUTS + DISTANCE)) - extra;
  const length: u32 = load<u8>(at, SHORTCUTS + LENGTH);
  v128.store(output, v128.load(from));
  v128.store(output, v128.load(from, 16), 16);
  return output + length;
}

/** Where `takeShortcuts` stopped reading. */
export let shortcutsBitAt: u32 = 0;

/** Decodes until a symbol has no shortcut, or a limit is reached. Returns the output's new end. */
export function takeShortcuts(firstBit: u32, bitLimit: u32, output: u32, outputLimit: u32): u32 {
  let bitAt = firstBit;
  let end = output;
  let first = indexOf(load<u64>(bitAt >> 3) >> (bitAt & 7));
  while (bitAt < bitLimit) {
    let bits = load<u64>(bitAt >> 3) >> (bitAt & 7);
    let width: u32 = load<u8>(first, WIDTHS);
    if (width === 0) break;
    end = inline.always(follow(first, bits, end));
    bits >>= width;
    bitAt += width;

    const second = indexOf(bits);
    width = load<u8>(second, WIDTHS);
    if (width === 0) break;
    end = inline.always(follow(second, bits, end));
    first = indexOf(bits >> width);
    bitAt += width;
    if (end >= outputLimit) break;
  }
  shortcutsBitAt = bitAt;
  return end;
}
