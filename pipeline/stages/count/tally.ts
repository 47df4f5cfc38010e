import { isUtf8 } from 'node:buffer';
import { isWord, normalize, tidy, type Writing } from '../../language/word.ts';
import type { WordVisitor } from '../../store/sorted-runs.ts';
import { sortWords } from './sort-words.ts';

export const MAX_WORD_BYTES = 1000;

export type Outcome = 'counted' | 'not-a-word' | 'too-long' | 'not-utf8';

/** Where readers put tokens. It applies the word rule, so that no reader has its own. */
export interface WordSink {
  addBytes(bytes: Buffer, start: number, end: number, count: number): Outcome;
  addText(token: string, count: number): Outcome;
}

/** An entry in the arena is two doubles (count, lower-case count), the word's bytes, and a zero. */
const COUNTS_BYTES = 16;
const ARENA_BYTES_PER_WORD = 32;

// The fold table has a slot for each code point of one or two UTF-8 bytes: its lower case, and flags.
const CODE_POINT = 0x7ff;
const IS_LETTER = 0x800;
const WAS_UPPER = 0x1000;
const IN_WORDS = 0x2000;
const NEEDS_CONTEXT = 0x4000;

/** Derived from the normaliser, so the fast path cannot disagree with it. */
function buildFoldTable(language: Writing): Uint16Array {
  return Uint16Array.from({ length: CODE_POINT + 1 }, (_, codePoint) => {
    const character = String.fromCharCode(codePoint);
    if (character === '-' || character === "'") return IN_WORDS | codePoint;
    // Marks compose with their letter, `Σ` is `ς` at the end of a word, and `·` belongs in `novel·la`.
    if (/[\p{M}Σ·]/u.test(character) || tidy(character, language) !== character) return NEEDS_CONTEXT;
    if (!isWord(character)) return 0;
    const lower = normalize(character, language);
    if (lower.length > 1 || lower.charCodeAt(0) > CODE_POINT) return NEEDS_CONTEXT;
    return IN_WORDS | IS_LETTER | (lower === character ? 0 : WAS_UPPER) | lower.charCodeAt(0);
  });
}

/**
 * Sums counts by word in fixed memory: a hash table over raw bytes, which makes no string for a
 * Latin, Greek, Cyrillic or Hebrew word. When it is full it calls `onFull`, which must drain it.
 */
export class Tally implements WordSink {
  size = 0;
  private readonly foldTable: Uint16Array;
  private readonly arena: Buffer;
  private readonly counts: Float64Array;
  /** Pairs of a word's hash and its offset in the arena. Offset 0 marks a free slot. */
  private readonly slots: Int32Array;
  /** Where the bytes of the next new word go. */
  private top = COUNTS_BYTES;

  constructor(
    private readonly language: Writing,
    private onFull = (): void => {},
    /** Larger is slower: the table and the sort then miss the processor's caches. */
    private readonly capacity = 1 << 16,
  ) {
    this.foldTable = buildFoldTable(language);
    // The slack holds one word more, even if lower-casing lengthens it.
    const memory = new ArrayBuffer(capacity * ARENA_BYTES_PER_WORD + 8 * MAX_WORD_BYTES);
    this.arena = Buffer.from(memory);
    this.counts = new Float64Array(memory);
    this.slots = new Int32Array(capacity * 4);
  }

  /** Starts afresh for another user of this memory. A task that failed may have left words behind. */
  begin(onFull: () => void): void {
    this.onFull = onFull;
    this.clear();
  }

  addBytes(bytes: Buffer, start: number, end: number, count: number): Outcome {
    if (end - start > MAX_WORD_BYTES) return 'too-long';
    const { arena, foldTable } = this;
    let at = this.top;
    let flags = 0;
    for (let i = start; i < end; i++) {
      let codePoint = bytes[i]!;
      if (codePoint >= 0x80) {
        const second = ++i < end ? bytes[i]! : 0;
        if (codePoint < 0xc2 || codePoint > 0xdf || (second & 0xc0) !== 0x80) {
          return this.addDecoded(bytes.subarray(start, end), count);
        }
        codePoint = ((codePoint & 0x1f) << 6) | (second & 0x3f);
      }
      const folded = foldTable[codePoint]!;
      if (!(folded & IN_WORDS)) return folded ? this.addDecoded(bytes.subarray(start, end), count) : 'not-a-word';
      flags |= folded;
      const lower = folded & CODE_POINT;
      if (lower < 0x80) {
        arena[at++] = lower;
      } else {
        arena[at++] = 0xc0 | (lower >> 6);
        arena[at++] = 0x80 | (lower & 0x3f);
      }
    }
    if (!(flags & IS_LETTER)) return 'not-a-word';
    this.credit(at, count, flags & WAS_UPPER ? 0 : count);
    return 'counted';
  }

  addText(token: string, count: number): Outcome {
    if (Buffer.byteLength(token) > MAX_WORD_BYTES) return 'too-long';
    const tidied = tidy(token, this.language);
    if (!isWord(tidied)) return 'not-a-word';
    const word = normalize(tidied, this.language);
    this.credit(this.top + this.arena.write(word, this.top), count, word === tidied ? count : 0);
    return 'counted';
  }

  /** Visits the words in byte order, and empties the tally. */
  drain(visit: WordVisitor): void {
    const { arena, slots, size } = this;
    // The table is about to be cleared, so its memory serves the sort.
    this.gatherOffsets();
    sortWords(arena, slots.subarray(0, size), slots.subarray(size));
    this.visitOffsets(visit);
    this.clear();
  }

  private clear(): void {
    if (this.size > 0) this.slots.fill(0);
    this.size = 0;
    this.top = COUNTS_BYTES;
  }

  // Each long loop has a method of its own. V8 would compile `drain` in mid-loop, and then again for the rest.
  private gatherOffsets(): void {
    const { slots, size } = this;
    for (let slot = 1, found = 0; found < size; slot += 2) if (slots[slot] !== 0) slots[found++] = slots[slot]!;
  }

  private visitOffsets(visit: WordVisitor): void {
    const { arena, counts, slots, size } = this;
    for (let i = 0; i < size; i++) {
      const start = slots[i]!;
      let end = start;
      while (arena[end] !== 0) end++;
      visit(arena, start, end, counts[(start >> 3) - 2]!, counts[(start >> 3) - 1]!);
    }
  }

  private addDecoded(token: Buffer, count: number): Outcome {
    return isUtf8(token) ? this.addText(token.toString(), count) : 'not-utf8';
  }

  /** Adds to the word that has just been written from `top` to `end`. */
  private credit(end: number, count: number, lowercaseCount: number): void {
    // A word that only occurs outside `--years` has not been seen.
    if (count === 0) return;
    const { arena, counts, slots, top } = this;
    arena[end] = 0;
    let hash = 0x811c9dc5 | 0;
    for (let i = top; i < end; i++) hash = Math.imul(hash ^ arena[i]!, 0x01000193);
    hash ^= hash >>> 15;

    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (let start = slots[slot + 1]!; start !== 0; slot = (slot + 2) & mask, start = slots[slot + 1]!) {
      if (slots[slot] !== hash) continue;
      let i = 0;
      while (top + i <= end && arena[start + i] === arena[top + i]) i++;
      if (top + i <= end) continue;
      counts[(start >> 3) - 2]! += count;
      counts[(start >> 3) - 1]! += lowercaseCount;
      return;
    }

    slots[slot] = hash;
    slots[slot + 1] = top;
    counts[(top >> 3) - 2] = count;
    counts[(top >> 3) - 1] = lowercaseCount;
    this.top = ((end + 8) & ~7) + COUNTS_BYTES;
    if (++this.size === this.capacity || this.top > this.capacity * ARENA_BYTES_PER_WORD) this.onFull();
  }
}
