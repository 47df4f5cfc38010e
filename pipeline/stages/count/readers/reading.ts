import { type CorpusError, inputError } from '../../../errors.ts';
import { formatBytes, plural } from '../../../format.ts';
import { type Chunks, inPieces } from '../../../io/chunks.ts';
import type { Language } from '../../../language/languages.ts';
import type { Format, ReadOptions, ReadReport, SkipReason } from '../../../model/reading.ts';
import type { WordSink } from '../tally.ts';
import { doubtTallies } from './doubts.ts';

export const MAX_LINE_BYTES = 1_000_000;
/** The most that a reader holds of one record or tag. The longest novels have about 10 MB. */
export const MAX_HELD_BYTES = 16_000_000;
export const SAMPLE_BYTES = 1 << 17;
const SAMPLE_LINES = 2000;
const BATCH_LENGTH = 1 << 17;

/** Counts one document into `reading`, and says what it took it for. */
export type Reader<Source> = (source: Source, reading: Reading) => Promise<Format>;

/** One document on its way into the sink. Every row ends up counted, or skipped for a reason. */
export class Reading {
  layout = '';
  counted = 0;
  isEstimated = false;
  /** An example of what was no word. */
  firstSkipped: string | undefined;
  readonly skipped: ReadReport['skipped'] = {};
  readonly warnings: string[] = [];
  /** What messages call a line. A spreadsheet has rows. */
  placeOf = (line: number): string => `line ${line}`;
  private firstBadRow: string | undefined;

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

  /** `rows` is more than one for a token that a text has several times. */
  add(token: string, count: number, rows = 1): void {
    const outcome = this.sink.addText(token, count);
    if (outcome === 'not-a-word') this.firstSkipped ??= token;
    this.record(outcome, rows);
  }

  /** Stops at a malformed row of a list, unless such rows are to be skipped. */
  badRow(line: number | string, problem: string, hint = ''): void {
    const place = typeof line === 'string' ? line : this.placeOf(line);
    if (!this.options.skipBadRows) {
      throw inputError(
        `${this.name}, ${place}: ${problem}`,
        `${hint} Mend or remove that row, or add --skip-bad-rows.`.trim(),
      );
    }
    this.firstBadRow ??= `${place}: ${problem}`;
    this.record('bad-row');
  }

  report(format: Format, encoding: string): ReadReport {
    const { name, layout, counted, skipped, options } = this;
    const warnings = [...this.warnings, ...(format === 'ngram' ? [] : doubtTallies(this, format === 'text'))];
    if (skipped['bad-row'])
      warnings.push(`skipped ${plural(skipped['bad-row'], 'malformed row')}, first at ${this.firstBadRow}`);
    if (options.years && format !== 'ngram') warnings.push('it has no years, so --years does not apply to it.');
    if (skipped['not-utf8'])
      warnings.push('some tokens are not UTF-8, and were skipped. --encoding reads other encodings.');
    return {
      name,
      format,
      layout,
      encoding,
      isEstimated: this.isEstimated || format === 'ranked',
      counted,
      skipped,
      warnings,
    };
  }

  errorAt(line: number, problem: string, hint: string): CorpusError {
    return inputError(`${this.name}, ${this.placeOf(line)}: ${problem}`, hint);
  }

  tooLarge(what: string, limit = MAX_HELD_BYTES): CorpusError {
    return inputError(
      `${this.name} has ${what} that is larger than the limit of ${formatBytes(limit)}.`,
      'Save it as CSV or plain text, which may be of any size.',
    );
  }

  lineTooLong(line: number, limit = MAX_LINE_BYTES): CorpusError {
    return this.errorAt(
      line,
      `the line is longer than the limit of ${formatBytes(limit)}.`,
      'If this is running text, add --format text.',
    );
  }
}

export function sampleLines(head: Buffer): string[] {
  const lines = head.toString().split('\n');
  // The last line of a full sample is cut short.
  if (head.length === SAMPLE_BYTES && lines.length > 2) lines.pop();
  return lines.slice(0, SAMPLE_LINES);
}

/** Pieces of text of any size, as chunks of a size that is quick to count. */
export async function* inBatches(texts: AsyncIterable<string>): Chunks {
  let batch = '';
  for await (const text of texts) {
    batch += text;
    if (batch.length < BATCH_LENGTH) continue;
    yield Buffer.from(batch);
    batch = '';
  }
  yield Buffer.from(batch);
}

/** Regroups chunks so that each ends with a line feed. `lineNumber` says how far the caller has read. */
export async function* wholeLines(
  chunks: Chunks,
  reading: Reading,
  lineNumber: () => number,
  limit = MAX_LINE_BYTES,
): Chunks {
  let partial: Buffer[] = [];
  let partialBytes = 0;
  for await (const chunk of chunks) {
    const firstEnd = chunk.indexOf(10) + 1;
    const lastEnd = chunk.lastIndexOf(10) + 1;
    if (partialBytes + (firstEnd || chunk.length) > limit) throw reading.lineTooLong(lineNumber(), limit);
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
  reading: Reading,
  limit?: number,
): AsyncIterable<{ lines: string[]; first: number }> {
  let first = 1;
  for await (const chunk of wholeLines(inPieces(chunks), reading, () => first, limit)) {
    const lines = chunk.toString('utf8', 0, chunk.length - 1).split('\n');
    yield { lines, first };
    first += lines.length;
  }
}

/** Calls `visit` with each line of UTF-8 text, and its number from 1. */
export async function forEachLine(
  chunks: Chunks,
  reading: Reading,
  visit: (line: string, lineNumber: number) => void,
): Promise<void> {
  for await (const { lines, first } of linesOf(chunks, reading)) {
    for (const [i, line] of lines.entries()) visit(line, first + i);
  }
}
