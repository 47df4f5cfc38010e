import { crc32 } from 'node:zlib';
import { type Chunks, NO_BYTES } from '../chunks.ts';
import { instantiate } from '../wasm.ts';

type Constant = 'INPUT' | 'INPUT_BYTES' | 'STEP_BYTES' | 'OUTPUT' | 'REMAINDER' | 'REMAINDER_BYTES';

/** The exports of assembly/inflate.ts. */
interface Decoder extends Record<Constant | 'bitAt' | 'outputEnd', { value: number }> {
  memory: WebAssembly.Memory;
  reset(): void;
  inflate(inputLimit: number): number;
  shorten(data: number, length: number, checksum: number): number;
}

const WANTS_INPUT = 1;
const ENDED = 2;
const CORRUPT = 3;

const cutShort = (): Error => new Error('unexpected end of file');

/** Reads a stream in which plain bytes and DEFLATE data take turns, as they do in gzip. */
export class Inflater {
  private readonly decoder = instantiate<Decoder>('inflate');
  private readonly memory = Buffer.from(this.decoder.memory.buffer);
  private readonly source: AsyncIterator<Buffer>;
  /** What the decoder has had no room for yet, of the source's last chunk. */
  private waiting = NO_BYTES;
  private inputEnd = this.decoder.INPUT.value;
  private isDrained = false;

  constructor(chunks: Chunks) {
    this.source = chunks[Symbol.asyncIterator]();
    this.decoder.bitAt.value = 8 * this.inputEnd;
  }

  /** The next plain bytes, fewer than `count` only at the end. They are good until the next call. */
  async readUpTo(count: number): Promise<Buffer> {
    const { bitAt } = this.decoder;
    bitAt.value = 8 * Math.ceil(bitAt.value / 8);
    if (bitAt.value / 8 + count > this.inputEnd) await this.refill();
    const start = bitAt.value / 8;
    const bytes = this.memory.subarray(start, Math.min(start + count, this.inputEnd));
    bitAt.value += 8 * bytes.length;
    return bytes;
  }

  async read(count: number): Promise<Buffer> {
    const bytes = await this.readUpTo(count);
    if (bytes.length < count) throw cutShort();
    return bytes;
  }

  /** Unpacks the DEFLATE data that comes next. */
  async *inflate(): Chunks {
    const { reset, inflate, bitAt, outputEnd, OUTPUT, STEP_BYTES } = this.decoder;
    reset();
    while (true) {
      const status = inflate(this.isDrained ? this.inputEnd : this.inputEnd - STEP_BYTES.value);
      // Past the end of the input lie stale bytes, and whatever was made of them is no data.
      if (bitAt.value > 8 * this.inputEnd || (status === WANTS_INPUT && this.isDrained)) throw cutShort();
      if (status === CORRUPT) throw new Error('invalid compressed data');
      if (outputEnd.value > OUTPUT.value) yield this.memory.subarray(OUTPUT.value, outputEnd.value);
      if (status === ENDED) return;
      if (status === WANTS_INPUT) await this.refill();
    }
  }

  /** As zlib's `crc32`, for a chunk that `inflate` has just given. */
  crc32(chunk: Buffer, checksum: number): number {
    const { shorten, REMAINDER, REMAINDER_BYTES } = this.decoder;
    if (chunk.length < REMAINDER_BYTES.value) return crc32(chunk, checksum);
    const length = shorten(chunk.byteOffset, chunk.length, checksum);
    return crc32(this.memory.subarray(REMAINDER.value, REMAINDER.value + length), 0xffffffff);
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }

  /** Moves the unread input to the front, and fills the room behind it. */
  private async refill(): Promise<void> {
    const { bitAt, INPUT, INPUT_BYTES } = this.decoder;
    const full = INPUT.value + INPUT_BYTES.value;
    this.inputEnd = INPUT.value + this.memory.copy(this.memory, INPUT.value, bitAt.value >> 3, this.inputEnd);
    bitAt.value = 8 * INPUT.value + (bitAt.value & 7);

    while (this.inputEnd < full && !this.isDrained) {
      if (this.waiting.length === 0) {
        const next = await this.source.next();
        if (next.done) this.isDrained = true;
        else this.waiting = next.value;
      }
      const taken = this.waiting.copy(this.memory.subarray(this.inputEnd, full));
      this.inputEnd += taken;
      this.waiting = this.waiting.subarray(taken);
    }
  }
}
