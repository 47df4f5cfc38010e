import type { WordVisitor } from '../runs/sorted-runs.ts';
import type { Connection } from './connection.ts';

const BATCH_BYTES = 1 << 16;
/** Both counts of a word travel as one number, with nine digits for the second. See sql/count.sql. */
const PACKING_DIGITS = 9;
const PACKING_LIMIT = 10 ** PACKING_DIGITS;
const [QUOTE, COMMA, ZERO, COLON, OPEN, CLOSE] = [0x22, 0x2c, 0x30, 0x3a, 0x7b, 0x7d];

/**
 * Rows of `word_counts` as the bytes of a JSON object, which SQLite takes twice as fast as a bound string
 * for each word. No word has a character that JSON would escape. A count too large to pack goes alone.
 */
export type WordBatch = Uint8Array | [word: string, count: number, lowercaseCount: number];

export const countTables = (db: Connection) => ({
  clear: () => db.script('count/clear-words'),

  /** From a file of counts that were set aside. */
  refillFrom(path: string): void {
    db.script('count/clear-words');
    db.query('count/attach').run(path);
    db.script('count/copy-words');
  },

  add(batch: WordBatch): void {
    if (Array.isArray(batch)) db.query('count/add-word').run(...batch);
    else db.query('count/add-words').run(batch);
  },
});

export class WordBatcher {
  private readonly batch = new Uint8Array(2 * BATCH_BYTES);
  private length = 0;

  constructor(private readonly onBatch: (batch: WordBatch) => void) {}

  readonly add: WordVisitor = (bytes, start, end, count, lowercaseCount) => {
    if (count >= PACKING_LIMIT) {
      this.flush();
      this.onBatch([bytes.toString('utf8', start, end), count, lowercaseCount]);
      return;
    }
    const { batch } = this;
    let at = this.length;
    batch[at++] = COMMA;
    batch[at++] = QUOTE;
    for (let i = start; i < end; i++) batch[at++] = bytes[i]!;
    batch[at++] = QUOTE;
    batch[at++] = COLON;
    let digits = 1;
    for (let limit = 10; count >= limit; limit *= 10) digits++;
    writeDigits(batch, at, digits, count);
    writeDigits(batch, at + digits, PACKING_DIGITS, lowercaseCount);
    this.length = at + digits + PACKING_DIGITS;
    if (this.length > BATCH_BYTES) this.flush();
  };

  flush(): void {
    if (this.length === 0) return;
    this.batch[0] = OPEN;
    this.batch[this.length] = CLOSE;
    this.onBatch(this.batch.slice(0, this.length + 1));
    this.length = 0;
  }
}

function writeDigits(bytes: Uint8Array, at: number, digits: number, value: number): void {
  for (let i = at + digits - 1, rest = value | 0; i >= at; i--, rest = (rest / 10) | 0) bytes[i] = ZERO + (rest % 10);
}
