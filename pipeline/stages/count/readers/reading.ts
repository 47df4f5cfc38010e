import { type CorpusError, inputError } from '../../../errors.ts';
import { formatBytes } from '../../../format.ts';
import type { Chunks } from '../../../io/chunks.ts';
import type { Language } from '../../../language/languages.ts';
import type { Format, ReadOptions, ReadReport, SkipReason } from '../../../model/reading.ts';
import type { WordSink } from '../tally.ts';

export const MAX_LINE_BYTES = 1_000_000;

/** One document on its way into the sink. Every row ends up counted, or skipped for a reason. */
export class Reading {
  layout = '';
  counted = 0;
  readonly skipped: ReadReport['skipped'] = {};
  readonly warnings: string[] = [];

  constructor(
    readonly name: string,
    readonly options: ReadOptions,
    readonly language: Language,
    readonly sink: WordSink,
  ) {}

  record(outcome: 'counted' | SkipReason, rows = 1): void {
    if (outcome === 'counted') this.counted += rows;
    else if (rows > 0) this.skipped[outcome] = (this.skipped[outcome] ?? 0) + rows;
  }

  add(token: string, count: number): void {
    this.record(this.sink.addText(token, count));
  }

  report(format: Format, encoding: string): ReadReport {
    const { name, layout, counted, skipped, options } = this;
    const warnings = [...this.warnings];
    if (options.years && format !== 'ngram') warnings.push('it has no years, so --years does not apply to it.');
    if (skipped['not-utf8'])
      warnings.push('some tokens are not UTF-8, and were skipped. --encoding reads other encodings.');
    return { name, format, layout, encoding, counted, skipped, warnings };
  }

  errorAt(line: number, problem: string, hint: string): CorpusError {
    return inputError(`${this.name}, line ${line}: ${problem}`, hint);
  }

  lineTooLong(line: number): CorpusError {
    return this.errorAt(
      line,
      `the line is longer than the limit of ${formatBytes(MAX_LINE_BYTES)}.`,
      'If this is running text, add --format text.',
    );
  }
}

/** Regroups chunks so that each ends with a line feed. `lineNumber` says how far the caller has read. */
export async function* wholeLines(chunks: Chunks, reading: Reading, lineNumber: () => number): Chunks {
  let partial: Buffer[] = [];
  let partialBytes = 0;
  for await (const chunk of chunks) {
    const firstEnd = chunk.indexOf(10) + 1;
    const lastEnd = chunk.lastIndexOf(10) + 1;
    if (partialBytes + (firstEnd || chunk.length) > MAX_LINE_BYTES) throw reading.lineTooLong(lineNumber());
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

/** Calls `visit` with each line of UTF-8 text, and its number from 1. */
export async function forEachLine(
  chunks: Chunks,
  reading: Reading,
  visit: (line: string, lineNumber: number) => void,
): Promise<void> {
  let lineNumber = 1;
  for await (const chunk of wholeLines(chunks, reading, () => lineNumber)) {
    for (const line of chunk.toString('utf8', 0, chunk.length - 1).split('\n')) visit(line, lineNumber++);
  }
}
