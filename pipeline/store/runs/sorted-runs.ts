/**
 * A run is a list of distinct words with their counts, in byte order, cut into blocks. A record is
 * the word's length (16 bits), its UTF-8 bytes, and two counts: 32-bit integers, or doubles when the
 * length carries the WIDE bit.
 */

/** Small enough that a merge can hold one block of each of many runs. */
const BLOCK_BYTES = 1 << 16;
const WIDE = 0x8000;
const LARGEST_NARROW_COUNT = 0xffffffff;
const WORDS_BETWEEN_PAUSES = 50_000;

export type Run = Iterable<Uint8Array>;

export type WordVisitor = (bytes: Buffer, start: number, end: number, count: number, lowercaseCount: number) => void;

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export class RunWriter {
  private readonly block = new Uint8Array(BLOCK_BYTES);
  private readonly view = viewOf(this.block);
  private length = 0;

  constructor(private readonly onBlock: (block: Uint8Array) => void) {}

  readonly add: WordVisitor = (bytes, start, end, count, lowercaseCount) => {
    if (this.length + 2 + (end - start) + 16 > BLOCK_BYTES) this.flush();
    const { block, view } = this;
    const isWide = count > LARGEST_NARROW_COUNT;
    view.setUint16(this.length, (end - start) | (isWide ? WIDE : 0), true);
    let at = this.length + 2;
    for (let i = start; i < end; i++) block[at++] = bytes[i]!;
    if (isWide) {
      view.setFloat64(at, count, true);
      view.setFloat64(at + 8, lowercaseCount, true);
    } else {
      view.setUint32(at, count, true);
      view.setUint32(at + 4, lowercaseCount, true);
    }
    this.length = at + (isWide ? 16 : 8);
  };

  flush(): void {
    if (this.length > 0) this.onBlock(this.block.slice(0, this.length));
    this.length = 0;
  }
}

class RunCursor {
  block: Buffer = Buffer.alloc(0);
  start = 0;
  end = 0;
  count = 0;
  lowercaseCount = 0;
  /** The word's first six bytes as a number, which settles most comparisons. */
  prefix = 0;
  private view = viewOf(this.block);
  private next = 0;
  private readonly blocks: Iterator<Uint8Array>;

  constructor(run: Run) {
    this.blocks = run[Symbol.iterator]();
  }

  /** Moves to the next word, and says whether there was one. */
  advance(): boolean {
    if (this.next === this.block.length) {
      const { done, value } = this.blocks.next();
      if (done) return false;
      this.block = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
      this.view = viewOf(value);
      this.next = 0;
    }
    const { view, block } = this;
    const header = view.getUint16(this.next, true);
    const start = this.next + 2;
    const end = start + (header & ~WIDE);
    if (header & WIDE) {
      this.count = view.getFloat64(end, true);
      this.lowercaseCount = view.getFloat64(end + 8, true);
      this.next = end + 16;
    } else {
      this.count = view.getUint32(end, true);
      this.lowercaseCount = view.getUint32(end + 4, true);
      this.next = end + 8;
    }
    let prefix = 0;
    for (let i = start; i < start + 6; i++) prefix = prefix * 256 + (i < end ? block[i]! : 0);
    this.prefix = prefix;
    this.start = start;
    this.end = end;
    return true;
  }

  compareTo(prefix: number, block: Buffer, start: number, end: number): number {
    if (this.prefix !== prefix) return this.prefix < prefix ? -1 : 1;
    const shared = Math.min(this.end - this.start, end - start);
    for (let i = 6; i < shared; i++) {
      const difference = this.block[this.start + i]! - block[start + i]!;
      if (difference !== 0) return difference;
    }
    return this.end - this.start - (end - start);
  }

  isBefore(other: RunCursor): boolean {
    return this.compareTo(other.prefix, other.block, other.start, other.end) < 0;
  }
}

/** Visits the runs' words in byte order, with the counts of equal ones summed. It pauses now and then, to say how many. */
export function* merging(runs: Run[], visit: WordVisitor): Generator<number> {
  // A sorted array is a heap.
  const heap = runs.map((run) => new RunCursor(run)).filter((cursor) => cursor.advance());
  heap.sort((a, b) => (a.isBefore(b) ? -1 : 1));
  for (let words = 1; heap.length > 0; words++) {
    const { prefix, block, start, end } = heap[0]!;
    let count = 0;
    let lowercaseCount = 0;
    do {
      const least = heap[0]!;
      count += least.count;
      lowercaseCount += least.lowercaseCount;
      if (!least.advance()) {
        heap[0] = heap.at(-1)!;
        heap.pop();
      }
      if (heap.length > 1) sinkTop(heap);
    } while (heap.length > 0 && heap[0]!.compareTo(prefix, block, start, end) === 0);
    visit(block, start, end, count, lowercaseCount);
    if (words % WORDS_BETWEEN_PAUSES === 0) yield words;
  }
}

function sinkTop(heap: RunCursor[]): void {
  const cursor = heap[0]!;
  let index = 0;
  for (let child = 1; child < heap.length; child = 2 * index + 1) {
    if (child + 1 < heap.length && heap[child + 1]!.isBefore(heap[child]!)) child++;
    if (!heap[child]!.isBefore(cursor)) break;
    heap[index] = heap[child]!;
    index = child;
  }
  heap[index] = cursor;
}
