/**
 * The tally's hash table, in AssemblyScript. Each worker would otherwise spend about as long on compiling this
 * as on running it. ../tally.ts is its only caller.
 *
 * An entry in the arena is two doubles (count, lower-case count), and then the word's bytes, with one to eight
 * zeros that fill them up to a multiple of eight. A word is known by the address of its bytes.
 */
import { addKey, KEYS, MOST_WORDS, sortKeys, wordOf } from './sort';

export { KEYS };

const COUNTS_BYTES: u32 = 16;
const ARENA_BYTES: u32 = 32 * MOST_WORDS;
/** It holds one word more, even if lower-casing lengthens it. */
const SLACK_BYTES: u32 = 8192;
const ARENA = u32(memory.data(ARENA_BYTES + SLACK_BYTES, 16));

/** A slot is a word's hash and its address, or zeros. At most half are in use. */
const SLOT_BYTES: u32 = 8;
const TABLE_BYTES: u32 = 2 * MOST_WORDS * SLOT_BYTES;
const TABLE = u32(memory.data(TABLE_BYTES, 16));

let size: u32 = 0;
let capacity: u32 = MOST_WORDS;
/** Where the bytes of the next new word go. */
let top = ARENA + COUNTS_BYTES;

/** Empties the tally, and returns where the first word goes. */
export function clear(words: u32): u32 {
  if (size > 0) memory.fill(TABLE, 0, TABLE_BYTES);
  size = 0;
  capacity = min(words, MOST_WORDS);
  top = ARENA + COUNTS_BYTES;
  return top;
}

function isAtTop(word: u32, length: u32): bool {
  for (let i: u32 = 0; i <= length; i += 8) if (load<u64>(word + i) !== load<u64>(top + i)) return false;
  return true;
}

function addCounts(word: u32, count: f64, lowercaseCount: f64): void {
  store<f64>(word - 16, load<f64>(word - 16) + count);
  store<f64>(word - 8, load<f64>(word - 8) + lowercaseCount);
}

/** Adds to the word that has just been written up to `end`. Returns where the next goes, or 0 if there is no room. */
export function credit(end: u32, count: f64, lowercaseCount: f64): u32 {
  const length = end - top;
  store<u64>(end, 0);
  let mixed: u64 = 0;
  for (let at = top; at < end; at += 8) mixed = rotl<u64>((mixed ^ load<u64>(at)) * 0x9e3779b97f4a7c15, 32);
  const hash = u32((mixed * 0x9e3779b97f4a7c15) >> 32);

  let slot = (hash * SLOT_BYTES) & (TABLE_BYTES - 1);
  for (; load<u32>(slot, TABLE + 4) !== 0; slot = (slot + SLOT_BYTES) & (TABLE_BYTES - 1)) {
    const word = load<u32>(slot, TABLE + 4);
    if (load<u32>(slot, TABLE) !== hash || !isAtTop(word, length)) continue;
    addCounts(word, count, lowercaseCount);
    return top;
  }

  store<u32>(slot, hash, TABLE);
  store<u32>(slot, top, TABLE + 4);
  store<f64>(top - 16, count);
  store<f64>(top - 8, lowercaseCount);
  addKey(size++, top);
  top = ((end + 8) & ~7) + COUNTS_BYTES;
  return size < capacity && top < ARENA + ARENA_BYTES ? top : 0;
}

/** One bit for each of 16 bytes, set where it is zero. */
function zerosAt(at: u32): u32 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(0)));
}

function endOf(word: u32): u32 {
  let at = word;
  while (!zerosAt(at)) at += 16;
  return at + ctz(zerosAt(at));
}

/** Leaves the start and the end of each word at KEYS, in byte order, and returns their number. */
export function sort(): u32 {
  sortKeys(size);
  for (let at = KEYS; at < KEYS + 8 * size; at += 8) {
    const word = wordOf(load<u64>(at));
    store<u32>(at, word);
    store<u32>(at, endOf(word), 4);
  }
  return size;
}
