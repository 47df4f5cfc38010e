/** The longest span of bytes that the cache holds: three 32-bit words, beside one for its count. */
const KEY_BYTES = 12;
const SLOT_WORDS = 4;
const LARGEST_COUNT = 0x7fffffff;

type SpanVisitor = (bytes: Buffer, start: number, end: number, count: number) => void;

/** All ones in each of the four bytes that comes before the first white space or control character. */
function beforeSpace(four: number): number {
  const spaces = ((four - 0x21212121) & ~four & 0x80808080) >>> 7;
  return (spaces - 1) & ~spaces;
}

/**
 * Splits text at white space, and counts the short spans as they stand, punctuation and all. Most of any
 * text is a few thousand such spans, which are then tokenised once in a while and not each time. A span
 * goes to `visit` when another takes its slot, or on `flush`. It is always followed by white space.
 */
export class SpanCache {
  private readonly slots: Int32Array;
  private readonly evicted = Buffer.alloc(KEY_BYTES + 4);

  constructor(
    private readonly slotBits: number,
    private readonly visit: SpanVisitor,
  ) {
    this.slots = new Int32Array(SLOT_WORDS << slotBits);
  }

  /** `bytes` must end in white space. */
  addText(bytes: Buffer): void {
    const { slots } = this;
    const shift = 32 - this.slotBits;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const limit = bytes.length - KEY_BYTES;
    for (let at = 0; at < bytes.length; at++) {
      if (at < limit) {
        // No branch depends on the span's length, which the processor could not predict.
        const a = view.getInt32(at, true);
        const b = view.getInt32(at + 4, true);
        const c = view.getInt32(at + 8, true);
        const maskA = beforeSpace(a);
        const maskB = beforeSpace(b) & (maskA >> 31);
        const maskC = beforeSpace(c) & (maskB >> 31);
        if (maskA === 0) continue;
        if (maskC !== -1) {
          const keyA = a & maskA;
          const keyB = b & maskB;
          const keyC = c & maskC;
          const hash = Math.imul(Math.imul(keyA, 0x9e3779b1) ^ Math.imul(keyB, 0x85ebca6b) ^ keyC, 0xc2b2ae35);
          const slot = (hash >>> shift) * SLOT_WORDS;
          if (
            slots[slot] !== keyA ||
            slots[slot + 1] !== keyB ||
            slots[slot + 2] !== keyC ||
            slots[slot + 3] === LARGEST_COUNT
          ) {
            this.evict(slot);
            slots[slot] = keyA;
            slots[slot + 1] = keyB;
            slots[slot + 2] = keyC;
          }
          slots[slot + 3]!++;
          at += (96 - Math.clz32(maskA) - Math.clz32(maskB) - Math.clz32(maskC)) >> 3;
          continue;
        }
      }
      const start = at;
      while (bytes[at]! > 0x20) at++;
      if (at > start) this.visit(bytes, start, at, 1);
    }
  }

  flush(): void {
    for (let slot = 0; slot < this.slots.length; slot += SLOT_WORDS) this.evict(slot);
  }

  private evict(slot: number): void {
    const { slots, evicted } = this;
    const count = slots[slot + 3]!;
    if (count === 0) return;
    slots[slot + 3] = 0;
    for (let i = 0; i < KEY_BYTES; i++) evicted[i] = slots[slot + (i >> 2)]! >> (8 * (i & 3));
    let end = 0;
    while (evicted[end] !== 0) end++;
    this.visit(evicted, 0, end, count);
  }
}
