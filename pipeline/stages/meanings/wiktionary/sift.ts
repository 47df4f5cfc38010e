/** Finds one language's lines among the 20 GB of a dump by their bytes, so that only those need be parsed. */
import { inputError } from '../../../errors.ts';
import { formatCount } from '../../../format.ts';
import type { Member } from '../../../io/chunks.ts';

const [NEWLINE, RETURN, SPACE, QUOTE, COLON, OPEN, CLOSE] = Buffer.from('\n\r ":{}');
/** The end of `"lang_code"`. An underscore is rare in JSON, so this is found faster than the whole key. */
const KEY = Buffer.from('_code"');
const BATCH_BYTES = 1 << 18;
/** Real lines reach about a megabyte. */
const MEGABYTES_OF_LONGEST_LINE = 8;

/** The rest of an object that is inside another. A translation has a `lang_code` too, and an entry has hundreds. */
const END_OF_INNER_OBJECT = /^[^"{}\n]*(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"[^"{}\n]*)*\}[,\]]/;
const INNER_OBJECT_BYTES = 500;

export const WHAT_A_DUMP_IS =
  "Give --glossary wiktextract's JSON lines, with one entry on each line, or fetch the file again.";

/** Lines that may be the language's entries, and those that look malformed. */
export interface Batch {
  /** Each line ends with a line break. */
  bytes: Uint8Array;
  /** Their places in the file, from 1. */
  numbers: number[];
}

export class Sifter {
  lines = 0;
  /** A last line with no line break is whole, or the file was cut short. */
  endsWithBreak = true;
  private readonly codes: Buffer[];
  private kept: Buffer[] = [];
  private keptBytes = 0;
  private numbers: number[] = [];

  constructor(codes: readonly string[]) {
    this.codes = codes.map((code) => Buffer.from(`${code}"`));
  }

  async *read({ name, chunks }: Member): AsyncGenerator<Batch> {
    let unfinished: Buffer[] = [];
    let unfinishedBytes = 0;
    for await (const chunk of chunks) {
      const [first, last] = [chunk.indexOf(NEWLINE!) + 1, chunk.lastIndexOf(NEWLINE!) + 1];
      if (first > 0) {
        this.sift(Buffer.concat([...unfinished, chunk.subarray(0, first)]));
        this.sift(chunk.subarray(first, last));
        [unfinished, unfinishedBytes] = [[], 0];
      }
      unfinished.push(Buffer.from(chunk.subarray(last)));
      unfinishedBytes += chunk.length - last;
      if (unfinishedBytes > MEGABYTES_OF_LONGEST_LINE * 1e6) {
        const line = formatCount(this.lines + 1);
        throw inputError(
          `Line ${line} of ${name} is longer than the limit of ${MEGABYTES_OF_LONGEST_LINE} MB.`,
          WHAT_A_DUMP_IS,
        );
      }
      if (this.keptBytes >= BATCH_BYTES) yield this.takeBatch();
    }
    this.endsWithBreak = unfinishedBytes === 0;
    if (!this.endsWithBreak) this.keep(Buffer.concat([...unfinished, Buffer.from('\n')]), ++this.lines);
    yield this.takeBatch();
  }

  /** `block` is whole lines. */
  private sift(block: Buffer): void {
    let mention = this.nextMention(block, 0);
    for (let start = 0, end = 0; start < block.length; start = end + 1) {
      end = block.indexOf(NEWLINE!, start);
      this.lines++;
      const looksWhole = block[start] === OPEN && block[end - (block[end - 1] === RETURN ? 2 : 1)] === CLOSE;
      if (mention < end || !looksWhole) this.keep(block.subarray(start, end + 1), this.lines);
      if (mention < end) mention = this.nextMention(block, end);
    }
  }

  /** Where an outermost object next has one of the codes. */
  private nextMention(block: Buffer, from: number): number {
    for (let key = block.indexOf(KEY, from); key >= 0; key = block.indexOf(KEY, key + KEY.length)) {
      let at = key + KEY.length;
      while (block[at] === SPACE || block[at] === COLON) at++;
      if (block[at++] !== QUOTE) continue;
      for (const code of this.codes) {
        if (block[at] !== code[0] || !code.every((byte, i) => block[at + i] === byte)) continue;
        const rest = block.toString('latin1', at + code.length, at + INNER_OBJECT_BYTES);
        if (!END_OF_INNER_OBJECT.test(rest)) return key;
      }
    }
    return Infinity;
  }

  private keep(line: Buffer, number: number): void {
    this.kept.push(Buffer.from(line));
    this.keptBytes += line.length;
    this.numbers.push(number);
  }

  private takeBatch(): Batch {
    const batch = { bytes: Buffer.concat(this.kept), numbers: this.numbers };
    [this.kept, this.keptBytes, this.numbers] = [[], 0, []];
    return batch;
  }
}
