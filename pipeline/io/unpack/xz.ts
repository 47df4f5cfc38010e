import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import xz from 'xz-decompress';
import { inputError, messageOf } from '../../errors.ts';
import type { Chunks } from '../chunks.ts';

/** One stream's footer, any padding, and the next one's header. */
const SEAM = /(?<=YZ\0{0,1024})\xfd7zXZ\0/g;
const OVERLAP = 2048;

/** The library's error codes for a sound file that it cannot read. */
const UNSUPPORTED: Record<string, string> = {
  4: 'a window over 64 MiB',
  6: 'a SHA-256 check or an unusual filter',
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

export async function* unxz(path: string, name: string): Chunks {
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
      if (!code) throw error;
      if (!UNSUPPORTED[code]) throw new Error('it is damaged, or ends too soon', { cause: error });
      throw inputError(
        `${name} is an xz file with ${UNSUPPORTED[code]}, which is not supported.`,
        'Unpack it with "xz -dk FILE", and use the result.',
      );
    } finally {
      file.destroy();
    }
  }
}
