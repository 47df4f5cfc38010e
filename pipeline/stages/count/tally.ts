import { isUtf8 } from 'node:buffer';
import { instantiate } from '../../io/wasm.ts';
import { isWord, normalize, tidy, type Writing } from '../../language/word.ts';
import type { WordVisitor } from '../../store/runs/sorted-runs.ts';

export const MAX_WORD_BYTES = 1000;

type Outcome = 'counted' | 'not-a-word' | 'too-long' | 'not-utf8';

/** The exports of assembly/tally.ts. */
interface Table extends Record<'KEYS', { value: number }> {
  memory: WebAssembly.Memory;
  clear(capacity: number): number;
  credit(end: number, count: number, lowercaseCount: number): number;
  sort(): number;
}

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
 * Where readers put tokens. It applies the word rule, so that no reader has its own, and sums counts in fixed memory:
 * a hash table over raw bytes, which makes no string for a Latin, Greek, Cyrillic or Hebrew word.
 * When it is full it calls `onFull`, which must drain it.
 */
export class Tally {
  private readonly foldTable: Uint16Array;
  private readonly table = instantiate<Table>('tally');
  private readonly arena = Buffer.from(this.table.memory.buffer);
  private readonly view = new DataView(this.table.memory.buffer);
  /** Where the bytes of the next word go. */
  private top = 0;
  private onFull = (): void => {};

  constructor(
    private readonly language: Writing,
    /** In words. The table has a limit of its own. */
    private readonly capacity = 2 ** 30,
  ) {
    this.foldTable = buildFoldTable(language);
  }

  /** Comes before each use of this memory. A task that failed may have left words behind. */
  begin(onFull: () => void): void {
    this.onFull = onFull;
    this.top = this.table.clear(this.capacity);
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
    const words = this.table.sort();
    visitWords(this.arena, this.view, new Int32Array(this.view.buffer, this.table.KEYS.value, 2 * words), visit);
    this.top = this.table.clear(this.capacity);
  }

  private addDecoded(token: Buffer, count: number): Outcome {
    return isUtf8(token) ? this.addText(token.toString(), count) : 'not-utf8';
  }

  /** Adds to the word that has just been written from `top` to `end`. */
  private credit(end: number, count: number, lowercaseCount: number): void {
    // A word that only occurs outside `--years` has not been seen.
    if (count === 0) return;
    this.top = this.table.credit(end, count, lowercaseCount);
    if (this.top === 0) this.onFull();
  }
}

/** Apart from `drain`, which V8 would compile in mid-loop, and then again for the rest. */
function visitWords(arena: Buffer, view: DataView, bounds: Int32Array, visit: WordVisitor): void {
  for (let i = 0; i < bounds.length; i += 2) {
    const start = bounds[i]!;
    visit(arena, start, bounds[i + 1]!, view.getFloat64(start - 16, true), view.getFloat64(start - 8, true));
  }
}
