/**
 * A DEFLATE decoder (RFC 1951) in AssemblyScript. Inflating is a build's largest cost, and on a shard zlib
 * spends much of it guessing whether a literal or a match comes next. `takeShortcuts` treats both alike, so
 * there is nothing to guess. ../inflate.ts is the only caller.
 */
import { buildTable, lookUp, symbolOf, TABLE_BYTES, widthOf } from './huffman';
import { buildShortcuts, shortcutsBitAt, takeShortcuts } from './shortcuts';
import { baseOf, distanceExtraBits, END_OF_BLOCK, LAST_DISTANCE, LAST_LENGTH, lengthExtraBits } from './symbols';

export { REMAINDER, REMAINDER_BYTES, shorten } from './checksum';

// What `inflate` returns.
const GO_ON = 0;
const WANTS_INPUT = 1;
const ENDED = 2;
const CORRUPT = 3;

// What the input holds next.
const HEADER = 0;
const STORED_BYTES = 1;
const SYMBOLS = 2;

const WINDOW_BYTES: u32 = 1 << 15;
/** No header or symbol takes more input than this, or makes more output, even counting overshoot. */
export const STEP_BYTES: u32 = 1024;
export const INPUT_BYTES: u32 = 1 << 16;
/** Small enough to be still in the processor's cache when the scanner reads it. */
const OUTPUT_BYTES: u32 = 1 << 18;

const WIDTHS = u32(memory.data(512));
const LITERALS = u32(memory.data(TABLE_BYTES));
const DISTANCES = u32(memory.data(TABLE_BYTES));
const WIDTH_ORDER = u32(memory.data<u8>([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]));
export const INPUT = u32(memory.data(INPUT_BYTES + 2 * STEP_BYTES));
const WINDOW = u32(memory.data(WINDOW_BYTES + OUTPUT_BYTES + STEP_BYTES));
export const OUTPUT = WINDOW + WINDOW_BYTES;

/** The address of the next input, in bits. */
export let bitAt: u32 = 0;
export let outputEnd: u32 = OUTPUT;
/** The address of the earliest byte that a match may copy. */
let historyStart: u32 = OUTPUT;
let next = HEADER;
let isLastBlock = false;
let storedLeft: u32 = 0;

/** At least 57 bits. */
function peek(): u64 {
  return load<u64>(bitAt >> 3) >> (bitAt & 7);
}

function readBits(count: u32): u32 {
  const bits = u32(peek()) & ((1 << count) - 1);
  bitAt += count;
  return bits;
}

function readSymbol(table: u32): u32 {
  const entry = lookUp(table, peek());
  bitAt += widthOf(entry);
  return symbolOf(entry);
}

function readStoredHeader(): bool {
  bitAt = (bitAt + 7) & ~7;
  storedLeft = readBits(16);
  return readBits(16) === (storedLeft ^ 0xffff);
}

function useCodes(literals: u32, distances: u32): bool {
  if (!buildTable(LITERALS, WIDTHS, literals) || !buildTable(DISTANCES, WIDTHS + literals, distances)) return false;
  buildShortcuts(LITERALS, DISTANCES);
  return true;
}

function useFixedCodes(): bool {
  memory.fill(WIDTHS, 8, 288);
  memory.fill(WIDTHS + 144, 9, 112);
  memory.fill(WIDTHS + 256, 7, 24);
  memory.fill(WIDTHS + 288, 5, 32);
  return useCodes(288, 32);
}

/** The widths of a block's two codes are themselves coded, and have repeats. */
function readCodes(): bool {
  const literals = readBits(5) + 257;
  const distances = readBits(5) + 1;
  const widths = readBits(4) + 4;
  for (let i: u32 = 0; i < 19; i++) store<u8>(WIDTHS + load<u8>(WIDTH_ORDER + i), i < widths ? readBits(3) : 0);
  if (!buildTable(LITERALS, WIDTHS, 19)) return false;

  let filled: u32 = 0;
  while (filled < literals + distances) {
    const symbol = readSymbol(LITERALS);
    if (symbol > 18 || (symbol === 16 && filled === 0)) return false;
    if (symbol < 16) {
      store<u8>(WIDTHS + filled++, symbol);
      continue;
    }
    const repeats = symbol === 18 ? readBits(7) + 11 : readBits(symbol - 14) + 3;
    memory.fill(WIDTHS + filled, symbol === 16 ? load<u8>(WIDTHS + filled - 1) : 0, repeats);
    filled += repeats;
  }
  return filled === literals + distances && useCodes(literals, distances);
}

function readHeader(): i32 {
  isLastBlock = readBits(1) === 1;
  const type = readBits(2);
  next = type === 0 ? STORED_BYTES : SYMBOLS;
  const isValid = type === 0 ? readStoredHeader() : type === 1 ? useFixedCodes() : type === 2 && readCodes();
  return isValid ? GO_ON : CORRUPT;
}

function endBlock(): i32 {
  next = HEADER;
  return isLastBlock ? ENDED : GO_ON;
}

function copyStoredBytes(): i32 {
  const count = min(storedLeft, STEP_BYTES);
  memory.copy(outputEnd, bitAt >> 3, count);
  outputEnd += count;
  bitAt += 8 * count;
  storedLeft -= count;
  return storedLeft === 0 ? endBlock() : GO_ON;
}

function decodeSymbol(): i32 {
  const symbol = readSymbol(LITERALS);
  if (symbol < END_OF_BLOCK) {
    store<u8>(outputEnd++, symbol);
    return GO_ON;
  }
  if (symbol === END_OF_BLOCK) return endBlock();
  if (symbol > LAST_LENGTH) return CORRUPT;
  const length = baseOf(symbol) + readBits(lengthExtraBits(symbol));
  const far = readSymbol(DISTANCES);
  if (far > LAST_DISTANCE) return CORRUPT;
  const distance = baseOf(far) + readBits(distanceExtraBits(far));
  if (distance > outputEnd - historyStart) return CORRUPT;

  // A match may overlap its own output, so only `distance` bytes are sure to be there.
  const stride = min(distance, 16);
  for (let to = outputEnd; to < outputEnd + length; to += stride) v128.store(to, v128.load(to - distance));
  outputEnd += length;
  return GO_ON;
}

/** Starts on a new stream. */
export function reset(): void {
  historyStart = outputEnd = OUTPUT;
  next = HEADER;
}

/** Replaces the output with as much more as fits, and takes no step that starts at or past `inputLimit`. */
export function inflate(inputLimit: u32): i32 {
  const history = min(outputEnd - historyStart, WINDOW_BYTES);
  historyStart = OUTPUT - history;
  memory.copy(historyStart, outputEnd - history, history);
  outputEnd = OUTPUT;

  let status = GO_ON;
  while (status === GO_ON && outputEnd < OUTPUT + OUTPUT_BYTES) {
    // Shortcuts do not check distances, so they wait until every distance is in reach.
    if (next === SYMBOLS && outputEnd - historyStart >= WINDOW_BYTES) {
      outputEnd = takeShortcuts(bitAt, 8 * inputLimit, outputEnd, OUTPUT + OUTPUT_BYTES);
      bitAt = shortcutsBitAt;
    }
    if (bitAt >= 8 * inputLimit) return WANTS_INPUT;
    status = next === SYMBOLS ? decodeSymbol() : next === HEADER ? readHeader() : copyStoredBytes();
  }
  return status;
}
