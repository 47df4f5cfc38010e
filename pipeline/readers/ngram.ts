/**
 * Google Books Ngram shards. This is the hot loop of a build: it reads bytes, makes no strings, and
 * checks every number that it adds.
 *
 *   2020   token ⇥ year,matches,volumes ⇥ year,matches,volumes …
 *   2012   token ⇥ year ⇥ matches ⇥ volumes
 *   2009   token ⇥ year ⇥ matches ⇥ pages ⇥ volumes
 */
import type { CorpusError } from '../errors.ts';
import { quote } from '../format.ts';
import type { Chunks } from '../io/chunks.ts';
import { type Reading, wholeLines } from './reading.ts';

export type NgramExport = 2020 | 2012 | 2009;

const TAB = 9;
const LF = 10;
const CR = 13;
const COMMA = 44;
const ZERO = 48;
const UNDERSCORE = 95;

const LINES: [NgramExport, RegExp][] = [
  [2020, /^[^\t]+\t(1[4-9]|20)\d\d,\d+,\d+(\t|\r?$)/],
  [2012, /^[^\t]+\t(1[4-9]|20)\d\d(\t\d+){2}\r?$/],
  [2009, /^[^\t]+\t(1[4-9]|20)\d\d(\t\d+){3}\r?$/],
];

const EXPECTED: Record<NgramExport, string> = {
  2020: 'token TAB year,matches,volumes TAB …',
  2012: 'token TAB year TAB matches TAB volumes',
  2009: 'token TAB year TAB matches TAB pages TAB volumes',
};

/** The export that at least half of these lines belong to. */
export function detectNgramExport(lines: readonly string[]): NgramExport | undefined {
  const filled = lines.filter((line) => line.trim() !== '');
  return LINES.find(([, pattern]) => {
    const matching = filled.filter((line) => pattern.test(line)).length;
    return matching > 0 && matching * 2 >= filled.length;
  })?.[0];
}

export async function readNgram(chunks: Chunks, version: NgramExport, reading: Reading): Promise<void> {
  reading.layout = `Google Ngram ${version} shard`;
  const scanner = new Scanner(version, reading);
  for await (const lines of wholeLines(chunks, reading, () => scanner.lineNumber)) {
    if (version === 2020) scanner.scanLinePerToken(lines);
    else scanner.scanLinePerYear(lines);
  }
}

/** Each buffer that it scans ends with a line feed, which stops every inner loop. */
class Scanner {
  lineNumber = 1;
  private readonly firstYear: number;
  private readonly lastYear: number;

  constructor(
    private readonly version: NgramExport,
    private readonly reading: Reading,
  ) {
    this.firstYear = reading.options.years?.first ?? 0;
    this.lastYear = reading.options.years?.last ?? 9999;
  }

  scanLinePerToken(bytes: Buffer): void {
    const { firstYear, lastYear } = this;
    let tagged = 0;
    for (let at = 0; at < bytes.length; at++, this.lineNumber++) {
      const start = at;
      let byte = bytes[at]!;
      while (byte !== TAB && byte !== UNDERSCORE && byte !== LF) byte = bytes[++at]!;
      if (byte === UNDERSCORE) {
        // `casa_NOUN` repeats counts that are already in `casa`.
        at = bytes.indexOf(LF, at);
        tagged++;
        continue;
      }
      if (byte === LF) {
        this.skipBlank(bytes, start, at);
        continue;
      }

      const end = at;
      let total = 0;
      while (byte === TAB) {
        const year = yearAt(bytes, at + 1);
        if (year < 0 || bytes[at + 5] !== COMMA) throw this.malformed(bytes, start);
        at += 6;
        let matches = bytes[at]! - ZERO;
        if (matches >>> 0 > 9) throw this.malformed(bytes, start);
        for (byte = bytes[++at]!; (byte - ZERO) >>> 0 <= 9; byte = bytes[++at]!) matches = matches * 10 + (byte - ZERO);
        if (byte !== COMMA || (bytes[++at]! - ZERO) >>> 0 > 9) throw this.malformed(bytes, start);
        do byte = bytes[++at]!;
        while ((byte - ZERO) >>> 0 <= 9);
        if (year >= firstYear && year <= lastYear) total += matches;
      }
      if (byte === CR) byte = bytes[++at]!;
      if (byte !== LF) throw this.malformed(bytes, start);
      this.addToken(bytes, start, end, total, 1);
    }
    this.reading.record('tagged', tagged);
  }

  scanLinePerYear(bytes: Buffer): void {
    const { firstYear, lastYear } = this;
    const ignoredFields = this.version === 2009 ? 2 : 1;
    let at = 0;
    while (at < bytes.length) {
      const start = at;
      let isTagged = false;
      let byte = bytes[at]!;
      for (; byte !== TAB && byte !== LF; byte = bytes[++at]!) if (byte === UNDERSCORE) isTagged = true;
      if (byte === LF) {
        this.skipBlank(bytes, start, at++);
        this.lineNumber++;
        continue;
      }

      // A token's lines are adjacent, so they reach the tally as one sum.
      const end = at;
      const firstLine = this.lineNumber;
      let total = 0;
      let lineStart = start;
      do {
        at = lineStart + (end - start);
        if (isTagged) {
          while (bytes[at] !== LF) at++;
        } else {
          const year = yearAt(bytes, at + 1);
          if (year < 0 || bytes[at + 5] !== TAB) throw this.malformed(bytes, lineStart);
          at += 6;
          let matches = bytes[at]! - ZERO;
          if (matches >>> 0 > 9) throw this.malformed(bytes, lineStart);
          for (byte = bytes[++at]!; (byte - ZERO) >>> 0 <= 9; byte = bytes[++at]!)
            matches = matches * 10 + (byte - ZERO);
          for (let field = 0; field < ignoredFields; field++) {
            if (byte !== TAB || (bytes[++at]! - ZERO) >>> 0 > 9) throw this.malformed(bytes, lineStart);
            do byte = bytes[++at]!;
            while ((byte - ZERO) >>> 0 <= 9);
          }
          if (byte === CR) byte = bytes[++at]!;
          if (byte !== LF) throw this.malformed(bytes, lineStart);
          if (year >= firstYear && year <= lastYear) total += matches;
        }
        lineStart = ++at;
        this.lineNumber++;
      } while (repeatsToken(bytes, start, end, lineStart));

      const lines = this.lineNumber - firstLine;
      if (isTagged) this.reading.record('tagged', lines);
      else this.addToken(bytes, start, end, total, lines);
    }
  }

  private addToken(bytes: Buffer, start: number, end: number, total: number, lines: number): void {
    const { reading } = this;
    reading.record(reading.sink.addBytes(bytes, start, end, total), lines);
  }

  private skipBlank(bytes: Buffer, start: number, end: number): void {
    if (bytes.toString('latin1', start, end).trim() !== '') throw this.malformed(bytes, start);
    this.reading.record('not-data');
  }

  private malformed(bytes: Buffer, lineStart: number): CorpusError {
    const line = bytes.toString('utf8', lineStart, bytes.indexOf(LF, lineStart));
    return this.reading.errorAt(
      this.lineNumber,
      `malformed line ${quote(line)}; the ${this.version} export has "${EXPECTED[this.version]}".`,
      'Mend or remove that line, or fetch the file again. If it is not an Ngram shard, name its --format.',
    );
  }
}

/** The four digits at `at` as a number, or -1. */
function yearAt(bytes: Buffer, at: number): number {
  if (at + 4 >= bytes.length) return -1;
  const a = bytes[at]! - ZERO;
  const b = bytes[at + 1]! - ZERO;
  const c = bytes[at + 2]! - ZERO;
  const d = bytes[at + 3]! - ZERO;
  return a >>> 0 > 9 || b >>> 0 > 9 || c >>> 0 > 9 || d >>> 0 > 9 ? -1 : a * 1000 + b * 100 + c * 10 + d;
}

/** Whether the line at `lineStart` begins with the same token, and the tab after it. */
function repeatsToken(bytes: Buffer, start: number, end: number, lineStart: number): boolean {
  if (lineStart + (end - start) >= bytes.length) return false;
  for (let i = 0; i <= end - start; i++) if (bytes[lineStart + i] !== bytes[start + i]) return false;
  return true;
}
