/** Streams the rows of CSV and its kin, with their line numbers. */
import { CsvError, Parser } from 'csv-parse';
import { type Chunks, inPieces } from '../io/chunks.ts';
import { linesOf, wholeLines } from '../io/lines.ts';
import { MAX_LINE_BYTES, type UserFile } from '../io/user-file.ts';

const [LINE_FEED, QUOTE] = [0x0a, 0x22];
/** A batch this small is garbage before the collector has had to move it. */
const PIECE_BYTES = 1 << 13;

export interface Row {
  cells: string[];
  /** Where the row begins, from 1. */
  line: number;
}

export interface Layout {
  delimiter: string;
  /** Whether a quotation mark at the start of a cell quotes it, or is text like any other. */
  isQuoted: boolean;
  /** How many lines stand above the first row. They need not be valid CSV. */
  linesAbove: number;
}

/** csv-parse, with its records gathered in an array. Its `on_record` and `info` options cost five times the parsing. */
class BatchParser extends Parser {
  private readonly records: string[][] = [];
  failure: unknown;

  constructor(delimiter: string, limit: number) {
    super({
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      ltrim: delimiter !== '\t',
      max_record_size: limit,
    });
    // Errors arrive through the callbacks.
    this.on('error', () => {});
  }

  override push(record: string[] | null): boolean {
    if (record) this.records.push(record);
    return true;
  }

  /** The records that these bytes complete. Without bytes, the file has ended. */
  async recordsIn(bytes?: Buffer): Promise<string[][]> {
    this.failure = await new Promise((resolve) =>
      bytes ? this.write(Buffer.from(bytes), resolve) : this.end(resolve as () => void),
    );
    return this.records.splice(0);
  }
}

/** `limit` is the most bytes that a row may have. */
export async function* delimitedRows(
  chunks: Chunks,
  { delimiter, isQuoted, linesAbove }: Layout,
  file: UserFile,
  limit = MAX_LINE_BYTES,
): AsyncIterable<Row[]> {
  let line = 1;
  let parser: BatchParser | undefined;
  const numbered = (cells: string[]): Row => {
    const row = { cells, line: line++ };
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    return row;
  };

  for await (let piece of wholeLines(inPieces(chunks, PIECE_BYTES), file, () => line, limit)) {
    for (; line <= linesAbove && piece.length > 0; line++) piece = piece.subarray(piece.indexOf(LINE_FEED) + 1);
    if (piece.length === 0) continue;
    // Above the first quotation mark, a line is a row and a delimiter ends a cell.
    if (isQuoted && piece.includes(QUOTE)) parser ??= new BatchParser(delimiter, limit);
    if (parser) yield (await parser.recordsIn(piece)).map(numbered);
    else yield linesIn(piece).map((text) => ({ cells: text.split(delimiter), line: line++ }));
    if (parser?.failure) break;
  }
  if (parser && !parser.failure) yield (await parser.recordsIn()).map(numbered);
  if (parser?.failure) throw parser.failure instanceof CsvError ? file.unclosedQuote(line) : parser.failure;
}

function linesIn(piece: Buffer): string[] {
  return piece.toString('utf8', 0, piece.length - 1).split('\n');
}

/** Rows that are one line each, cut into cells by `split`. */
export async function* splitRows(
  chunks: Chunks,
  split: (line: string) => string[],
  linesAbove: number,
  file: UserFile,
  limit?: number,
): AsyncIterable<Row[]> {
  for await (const { lines, first } of linesOf(chunks, file, limit)) {
    yield lines.map((line, i) => ({ cells: split(line), line: first + i })).filter(({ line }) => line > linesAbove);
  }
}

/** Without the spaces around each cell, and the empty cells at the end. */
export function trimCells(cells: string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  while (trimmed.at(-1) === '') trimmed.pop();
  return trimmed;
}

/** The smallest of the values that occur most often. */
export function commonest(values: readonly number[]): number | undefined {
  const tallies = new Map<number, number>();
  for (const value of values) tallies.set(value, (tallies.get(value) ?? 0) + 1);
  return [...tallies].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0];
}
