/** DEFLATE's Huffman codes (RFC 1951) as lookup tables, indexed by the next bits of the input. */

const LONGEST_CODE: u32 = 15;
/** What bits that begin no code decode to. It is past the end of every alphabet. */
const NO_SYMBOL: u32 = 511;

const MOST_SYMBOLS: u32 = 288;

// A table has a mask for its index, each symbol's code and width, and each index's symbol and width.
const CODES: u32 = 4;
const ENTRIES: u32 = CODES + 4 * MOST_SYMBOLS;
export const TABLE_BYTES: i32 = ENTRIES + (2 << LONGEST_CODE);

export function codeOf(table: u32, symbol: u32): u32 {
  return load<u32>(table + 4 * symbol, CODES) >> 4;
}

/** 0 for a symbol that the code lacks. */
export function widthOfSymbol(table: u32, symbol: u32): u32 {
  return widthOf(load<u32>(table + 4 * symbol, CODES));
}

export function lookUp(table: u32, bits: u64): u32 {
  return load<u16>(table + ((u32(bits) & load<u32>(table)) << 1), ENTRIES);
}

export function symbolOf(entry: u32): u32 {
  return entry >> 4;
}

export function widthOf(entry: u32): u32 {
  return entry & 15;
}

/** The symbols of each width, in order, as linked lists. */
const FIRST_OF_WIDTH = u32(memory.data(2 * 16));
const NEXT_OF_WIDTH = u32(memory.data(2 * MOST_SYMBOLS));

/** Builds a table from each symbol's width in bits. Returns false if there can be no such code. */
export function buildTable(table: u32, widths: u32, symbols: u32): bool {
  let longest: u32 = 1;
  for (let width: u32 = 0; width <= LONGEST_CODE; width++) store<u16>(FIRST_OF_WIDTH + 2 * width, NO_SYMBOL);
  for (let symbol = i32(symbols) - 1; symbol >= 0; symbol--) {
    const width: u32 = load<u8>(widths + symbol);
    store<u16>(NEXT_OF_WIDTH + 2 * symbol, load<u16>(FIRST_OF_WIDTH + 2 * width));
    store<u16>(FIRST_OF_WIDTH + 2 * width, symbol);
    longest = max(longest, width);
  }

  const entries = table + ENTRIES;
  memory.fill(table + CODES, 0, 4 * MOST_SYMBOLS);
  store<u32>(table, (1 << longest) - 1);
  store<u16>(entries, (NO_SYMBOL << 4) | 1);
  let code: u32 = 0;
  for (let width: u32 = 1; width <= longest; width++) {
    // Shorter codes ignore the new bit, so the table so far repeats.
    memory.copy(entries + (1 << width), entries, 1 << width);
    code <<= 1;
    let symbol: u32 = load<u16>(FIRST_OF_WIDTH + 2 * width);
    for (; symbol !== NO_SYMBOL; symbol = load<u16>(NEXT_OF_WIDTH + 2 * symbol)) {
      if (code >> width) return false;
      const bits = reversed(code++, width);
      store<u16>(entries + 2 * bits, (symbol << 4) | width);
      store<u32>(table + 4 * symbol, (bits << 4) | width, CODES);
    }
  }
  // Only a code of one symbol, or none, may leave gaps.
  return code === 1 << longest || longest === 1;
}

/** Codes are packed from their last bit to their first. */
function reversed(code: u32, width: u32): u32 {
  let bits = ((code & 0x5555) << 1) | ((code >> 1) & 0x5555);
  bits = ((bits & 0x3333) << 2) | ((bits >> 2) & 0x3333);
  bits = ((bits & 0x0f0f) << 4) | ((bits >> 4) & 0x0f0f);
  return (((bits & 0xff) << 8) | (bits >> 8)) >> (16 - width);
}
