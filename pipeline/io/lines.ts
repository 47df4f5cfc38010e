import { type Chunks, inPieces } from './chunks.ts';
import { MAX_LINE_BYTES, type UserFile } from './user-file.ts';

/** How much of a file's start decides what it is taken for. */
export const SAMPLE_BYTES = 1 << 17;
export const SAMPLE_LINES = 2000;

export function sampleLines(head: Buffer): string[] {
  const lines = head.toString().split('\n');
  // The last line of a full sample is cut short.
  if (head.length === SAMPLE_BYTES && lines.length > 2) lines.pop();
  return lines.slice(0, SAMPLE_LINES);
}

/** Regroups chunks so that each ends with a line feed. `lineNumber` says how far the caller has read. */
export async function* wholeLines(
  chunks: Chunks,
  file: UserFile,
  lineNumber: () => number,
  limit = MAX_LINE_BYTES,
): Chunks {
  let partial: Buffer[] = [];
  let partialBytes = 0;
  for await (const chunk of chunks) {
    const firstEnd = chunk.indexOf(10) + 1;
    const lastEnd = chunk.lastIndexOf(10) + 1;
    if (partialBytes + (firstEnd || chunk.length) > limit) throw file.lineTooLong(lineNumber(), limit);
    if (firstEnd > 0) {
      yield Buffer.concat([...partial, chunk.subarray(0, firstEnd)]);
      if (lastEnd > firstEnd) yield chunk.subarray(firstEnd, lastEnd);
      partial = [];
      partialBytes = 0;
    }
    partial.push(Buffer.from(chunk.subarray(lastEnd)));
    partialBytes += chunk.length - lastEnd;
  }
  if (partialBytes > 0) yield Buffer.concat([...partial, Buffer.from('\n')]);
}

/** The lines of UTF-8 text, a batch at a time, with the number of each batch's first. */
export async function* linesOf(
  chunks: Chunks,
  file: UserFile,
  limit?: number,
): AsyncIterable<{ lines: string[]; first: number }> {
  let first = 1;
  for await (const chunk of wholeLines(inPieces(chunks), file, () => first, limit)) {
    const lines = chunk.toString('utf8', 0, chunk.length - 1).split('\n');
    yield { lines, first };
    first += lines.length;
  }
}

/** Calls `visit` with each line of UTF-8 text, and its number from 1. */
export async function forEachLine(
  chunks: Chunks,
  file: UserFile,
  visit: (line: string, lineNumber: number) => void,
): Promise<void> {
  for await (const { lines, first } of linesOf(chunks, file)) {
    for (const [i, line] of lines.entries()) visit(line, first + i);
  }
}
