/**
 * A most-significant-byte radix sort of distinct words. It moves keys, which hold five of a word's bytes
 * above its address, and so seldom has to look at a word itself.
 */

/** More is slower: the table and the sort then miss the processor's caches. */
export const MOST_WORDS: u32 = 1 << 16;
export const KEYS = u32(memory.data(8 * MOST_WORDS, 16));
const SCRATCH = u32(memory.data(8 * MOST_WORDS, 16));
const BUCKETS = u32(memory.data(4 * 256, 16));

const KEY_BYTES: u32 = 5;
/** All of this module's memory lies below 16 MiB. */
const ADDRESS: u64 = 0xffffff;
const INSERTION_SORT_BELOW: u32 = 32;

/** The ranges that wait to be sorted: each one's start, its end, and how many first bytes its words share. */
const PENDING = u32(memory.data((12 * MOST_WORDS) / INSERTION_SORT_BELOW, 16));
let pendingEnd = PENDING;

export function wordOf(key: u64): u32 {
  return u32(key & ADDRESS);
}

/** Eight bytes as a number that sorts as they do. */
function bytesAt(at: u32): u64 {
  return bswap<u64>(load<u64>(at));
}

function keyOf(word: u32, depth: u32): u64 {
  return (bytesAt(word + depth) & ~ADDRESS) | word;
}

export function addKey(index: u32, word: u32): void {
  store<u64>(8 * index, keyOf(word, 0), KEYS);
}

function isBefore(key: u64, other: u64): bool {
  if ((key ^ other) > ADDRESS) return key < other;
  let offset: u32 = 0;
  while (load<u64>(wordOf(key) + offset) === load<u64>(wordOf(other) + offset)) offset += 8;
  return bytesAt(wordOf(key) + offset) < bytesAt(wordOf(other) + offset);
}

function insertionSort(from: u32, to: u32): void {
  for (let next = from + 8; next < to; next += 8) {
    const moving = load<u64>(next);
    let at = next;
    for (; at > from && inline.always(isBefore(moving, load<u64>(at - 8))); at -= 8) store<u64>(at, load<u64>(at - 8));
    store<u64>(at, moving);
  }
}

function sortRange(from: u32, to: u32, depth: u32): void {
  if (to - from < 8 * INSERTION_SORT_BELOW) {
    insertionSort(from, to);
    return;
  }
  store<u32>(pendingEnd, from);
  store<u32>(pendingEnd, to, 4);
  store<u32>(pendingEnd, depth, 8);
  pendingEnd += 12;
}

/** Groups a range by its words' byte at `depth`, and has each group sorted. */
function distribute(from: u32, to: u32, depth: u32): void {
  if (depth > 0 && depth % KEY_BYTES === 0) {
    for (let at = from; at < to; at += 8) store<u64>(at, keyOf(wordOf(load<u64>(at)), depth));
  }
  const byte = 7 - (depth % KEY_BYTES);
  memory.fill(BUCKETS, 0, 4 * 256);
  for (let at = from; at < to; at += 8) {
    const bucket = BUCKETS + 4 * u32(load<u8>(at + byte));
    store<u32>(bucket, load<u32>(bucket) + 8);
  }
  // From each bucket's size to its start. Filling it then leaves its end.
  for (let bucket = BUCKETS, start: u32 = 0; bucket < BUCKETS + 4 * 256; bucket += 4) {
    const size = load<u32>(bucket);
    store<u32>(bucket, start);
    start += size;
  }
  for (let at = from; at < to; at += 8) {
    const bucket = BUCKETS + 4 * u32(load<u8>(at + byte));
    store<u64>(load<u32>(bucket), load<u64>(at), SCRATCH);
    store<u32>(bucket, load<u32>(bucket) + 8);
  }
  memory.copy(from, SCRATCH, to - from);
  for (let start = from; start < to; ) {
    const end = from + load<u32>(BUCKETS + 4 * u32(load<u8>(start + byte)));
    sortRange(start, end, depth + 1);
    start = end;
  }
}

export function sortKeys(size: u32): void {
  sortRange(KEYS, KEYS + 8 * size, 0);
  while (pendingEnd > PENDING) {
    pendingEnd -= 12;
    distribute(load<u32>(pendingEnd), load<u32>(pendingEnd, 4), load<u32>(pendingEnd, 8));
  }
}
