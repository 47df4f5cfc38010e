import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import xz from 'xz-decompress';
import { messageOf } from '../../errors.ts';
import type { Chunks } from '../chunks.ts';

/** One stream's footer, any padding, and the next one's header. */
const SEAM = /(?<=YZ\0{0,1024})\xfd7zXZ\0/g;
const OVERLAP = 2048;

const PROBLEMS: Record<string, string> = {
  4: 'it needs a window over 64 MiB',
  6: 'it has a filter or a checksum, such as SHA-256, that is not supported',
};

/** The library stops without a word at the end of a stream, and `cat a.xz b.xz` has two. */
async function streamStarts(path: string): Promise<number[]> {
  const starts = new Set([0]);
  let [text, end] = ['', 0];
  for await (const chunk of createReadStream(path, 'latin1')) {
    text = text.slice(-OVERLAP) + chunk;
    end += chunk.length;
    if (text.includes('7zXZ')) for (const { index } of text.matchAll(SEAM)) starts.add(end - text.length + index);
  }
  return [...starts];
}

export async function* unxz(path: string): Chunks {
  const starts = await streamStarts(path);
  for (const [i, start] of starts.entries()) {
    const file = createReadStream(path, { start, end: (starts[i + 1] ?? Infinity) - 1 });
    try {
      const input = Readable.toWeb(file, { strategy: { highWaterMark: 1 } });
      for await (const chunk of new xz.XzReadableStream(input as ReadableStream<Uint8Array>)) {
        yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
      }
    } catch (error) {
      const code = /error code (\d+)/.exec(messageOf(error))?.[1];
      throw code ? new Error(PROBLEMS[code] ?? 'it is damaged, or ends too soon', { cause: error }) : error;
    } finally {
      file.destroy();
    }
  }
}
