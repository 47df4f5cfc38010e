const INSERTION_SORT_BELOW = 24;

/**
 * Sorts the offsets of distinct, zero-terminated words by their bytes, with a most-significant-byte
 * radix sort. `scratch` is as long as `offsets`.
 */
export function sortWords(bytes: Uint8Array, offsets: Int32Array, scratch: Int32Array): void {
  const bucketEnds = new Int32Array(256);
  const keys = new Uint8Array(offsets.length);
  const pending = [0, offsets.length, 0];

  while (pending.length > 0) {
    const depth = pending.pop()!;
    const to = pending.pop()!;
    const from = pending.pop()!;
    if (to - from < INSERTION_SORT_BELOW) {
      insertionSort(bytes, offsets, from, to, depth);
      continue;
    }

    bucketEnds.fill(0);
    for (let i = from; i < to; i++) {
      const key = bytes[offsets[i]! + depth]!;
      keys[i] = key;
      bucketEnds[key]!++;
    }
    for (let key = 0, start = from; key < 256; key++) {
      const size = bucketEnds[key]!;
      if (size > 1) pending.push(start, start + size, depth + 1);
      bucketEnds[key] = start;
      start += size;
    }
    for (let i = from; i < to; i++) scratch[bucketEnds[keys[i]!]!++] = offsets[i]!;
    for (let i = from; i < to; i++) offsets[i] = scratch[i]!;
  }
}

function insertionSort(bytes: Uint8Array, offsets: Int32Array, from: number, to: number, depth: number): void {
  for (let i = from + 1; i < to; i++) {
    const moving = offsets[i]!;
    let slot = i;
    for (; slot > from; slot--) {
      const before = offsets[slot - 1]!;
      let at = depth;
      while (bytes[before + at] === bytes[moving + at]) at++;
      if (bytes[before + at]! < bytes[moving + at]!) break;
      offsets[slot] = before;
    }
    offsets[slot] = moving;
  }
}
