import { type Duplex, pipeline, Readable } from 'node:stream';

/**
 * A stream of bytes. A chunk is only good until the next one is asked for, since producers reuse
 * their buffers: copy what has to last.
 */
export type Chunks = AsyncIterable<Buffer>;

export const NO_BYTES: Buffer = Buffer.alloc(0);

/** A file, or a member of an archive. */
export interface Member {
  name: string;
  chunks: Chunks;
  /** In place of bytes, for a document that is a zip, such as DOCX. */
  parts?: readonly Part[];
}

export interface Part {
  name: string;
  /** Its size when unpacked. */
  bytes: number;
  open(): Chunks;
}

export interface Peeked {
  /** The first bytes: as many as were asked for, unless the stream is shorter. */
  head: Buffer;
  /** The whole stream, head included. */
  chunks: Chunks;
}

export async function peek(source: Chunks, bytes: number): Promise<Peeked> {
  const iterator = source[Symbol.asyncIterator]();
  const parts: Buffer[] = [];
  for (let length = 0; length < bytes; ) {
    const next = await iterator.next();
    if (next.done) break;
    length += next.value.length;
    parts.push(Buffer.from(next.value));
  }
  const start = parts.length === 1 ? parts[0]! : Buffer.concat(parts);

  async function* whole(): Chunks {
    try {
      if (start.length > 0) yield start;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return { head: start.subarray(0, bytes), chunks: whole() };
}

/** Cuts chunks small, for a parser that makes many objects of a few bytes. */
export async function* inPieces(chunks: Chunks, bytes = 1 << 16): Chunks {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += bytes) yield chunk.subarray(at, at + bytes);
  }
}

/** For Node streams, which hold on to the chunks that they are given. */
async function* copied(chunks: Chunks): Chunks {
  for await (const chunk of chunks) yield Buffer.from(chunk);
}

/** Pipes chunks into a stream. A failure on either side surfaces where the result is read. */
export function pipeInto(chunks: Chunks, stream: Duplex): Duplex {
  pipeline(Readable.from(copied(chunks), { highWaterMark: 1 }), stream, () => {});
  return stream;
}

export function startsWith(bytes: Buffer, magic: string, offset = 0): boolean {
  return bytes.toString('latin1', offset, offset + magic.length) === magic;
}
