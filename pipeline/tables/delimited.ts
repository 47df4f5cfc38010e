/** Streams the rows of CSV and its kin, with their line numbers. */
import { parse } from 'csv-parse/sync';
import { type Chunks, inPieces } from '../io/chunks.ts';
import { linesOf, wholeLines } from '../io/lines.ts';
import { MAX_LINE_BYTES, type UserFile } from '../io/user-file.ts';

const LINE_FEED = 0x0a;
/** A batch this small is garbage before the collector has had to move it. */
const PIECE_BYTES = 1 << 13;

export interface Row {
  cells: string[];
  /** Where the row begins, from 1. */
  line: number;
}

interface Layout {
  delimiter: string;
  /** Whether a quotation mark at the start of a cell quotes it, or is text like any other. */
  isQuoted: boolean;
  /** How many lines stand above the first row. They need not be valid CSV. */
  linesAbove: number;
}

/** `limit` is the most bytes that a row may have. */
export async function* delimitedRows(
  chunks: Chunks,
  layout: Layout,
  file: UserFile,
  limit = MAX_LINE_BYTES,
): AsyncIterable<Row[]> {
  let line = 1;
  let text = '';
  /** How much of `text` is a row whose quoted cell was still open when it was last parsed. */
  let unfinished = 0;

  function takeRows(): Row[] {
    const { rows, rest } = plainRows(text, line, layout) ?? parsedRows(text, line, layout.delimiter);
    line += lineFeedsIn(text) - lineFeedsIn(rest);
    [text, unfinished] = [rest, rest.length];
    return rows;
  }

  for await (let piece of wholeLines(inPieces(chunks, PIECE_BYTES), file, () => line + lineFeedsIn(text), limit)) {
    for (; line <= layout.linesAbove && piece.length > 0; line++) piece = piece.subarray(piece.indexOf(LINE_FEED) + 1);
    text += piece.toString();
    // A long cell is parsed again only when it has doubled.
    if (text.length >= 2 * unfinished) yield takeRows();
    if (unfinished > limit) throw file.unclosedQuote(line);
  }
  yield takeRows();
  if (unfinished > 0) throw file.unclosedQuote(line);
}

interface Parsed {
  rows: Row[];
  /** The lines of a last row that has not ended yet. */
  rest: string;
}

/** Rows are numbered here, since csv-parse's `on_record` and `info` options cost more than its parsing. */
function parsedRows(text: string, first: number, delimiter: string): Parsed {
  // The added mark closes a cell that is still open, or else makes a row of its own. Either way that row is the last.
  const records = parse(`${text}."`, {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    ltrim: delimiter !== '\t',
  });
  let line = first;
  const rows = records.slice(0, -1).map((cells) => {
    const row = { cells, line: line++ };
    for (const cell of cells) line += lineFeedsIn(cell);
    return row;
  });
  let end = 0;
  for (let i = first; i < line; i++) end = text.indexOf('\n', end) + 1;
  return { rows, rest: text.slice(end) };
}

/**
 * The hot loop of a long list. It takes lines whose quotation marks, if any, only wrap a whole cell, and
 * leaves all others to csv-parse.
 */
function plainRows(text: string, first: number, { delimiter, isQuoted }: Layout): Parsed | undefined {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [nextDelimiter, nextQuote, lineEnd] = [text.indexOf(delimiter), isQuoted ? text.indexOf('"') : -1, -1];
  for (let start = 0; start < text.length; ) {
    if (lineEnd < start) lineEnd = text.indexOf('\n', start);
    const end = nextDelimiter >= 0 && nextDelimiter < lineEnd ? nextDelimiter : lineEnd;
    if (nextQuote < 0 || nextQuote > end) cells.push(text.slice(start, end));
    else if (nextQuote === start && text.indexOf('"', start + 1) === end - 1) {
      cells.push(text.slice(start + 1, end - 1));
      nextQuote = text.indexOf('"', end);
    } else return undefined;

    if (end === lineEnd) {
      rows.push({ cells, line: first + rows.length });
      cells = [];
      start = end + 1;
    } else {
      start = end + delimiter.length;
      nextDelimiter = text.indexOf(delimiter, start);
    }
  }
  return { rows, rest: '' };
}

function lineFeedsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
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

/** Removes the spaces around each cell, and the empty cells at the end. */
export function trimCells(cells: string[]): string[] {
  for (let i = 0; i < cells.length; i++) cells[i] = cells[i]!.trim();
  while (cells.length > 0 && cells[cells.length - 1] === '') cells.pop();
  return cells;
}
