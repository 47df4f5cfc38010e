/** Finds the delimiter and the header in the first lines of a table of any subject. */
import { parse } from 'csv-parse/sync';
import { type Layout, trimCells } from './delimited.ts';

/** Where two serve equally well, the earlier is less likely to be part of a cell's text. */
const DELIMITERS = ['\t', ';', ',', '|'];
/** How far down a header may be. */
export const MAX_TITLE_ROWS = 20;
const LINES_COMPARED = 200;
/** Excel's note of the delimiter, on a line of its own. */
const SEPARATOR_NOTE = /^"?sep=(.)/i;

/** A rank such as `#1`, or a spreadsheet's `#N/A`, begins no comment. A Markdown fence counts as one. */
const COMMENT = /^(#(?!\d+$|N\/A$|[A-Z/0]+[!?]$)|\/\/|```)/;

export function isComment(cells: readonly string[]): boolean {
  return COMMENT.test(cells[0] ?? '');
}

/** One line's cells. */
export function cellsOf(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return trimCells(line.split(delimiter));
  try {
    return trimCells(parse(line, { delimiter, trim: delimiter !== '\t' })[0] ?? []);
  } catch {
    return trimCells(line.split(delimiter));
  }
}

/** The place of the row with the most known headings, or -1. A title may have one too, but has fewer cells. */
export function headerAmong(rows: readonly string[][], headingsIn: (cells: string[]) => number): number {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const scores = top.map((cells, i) => {
    const known = headingsIn(cells);
    // Further down a list, `word` is a word like any other.
    const hasOnlyTitlesAbove = top.slice(0, i).every((above) => above.length < cells.length || isComment(above));
    return known > 1 || hasOnlyTitlesAbove ? known : 0;
  });
  const best = Math.max(0, ...scores);
  return best === 0 ? -1 : scores.indexOf(best);
}

export function layoutOf(
  sample: readonly string[],
  headingsIn: (cells: string[]) => number,
  given?: string,
): Layout & { header: string[] | undefined } {
  const noted = SEPARATOR_NOTE.exec(sample[0] ?? '')?.[1];
  const layouts = ((given ?? noted) ? [given ?? noted!] : DELIMITERS).map((delimiter) => {
    const rows = sample.slice(0, LINES_COMPARED).map((line, i) => (noted && i === 0 ? [] : cellsOf(line, delimiter)));
    const at = headerAmong(rows, headingsIn);
    const header = rows[at];
    const body = rows.slice(at + 1).filter((cells) => cells.length > 0 && !isComment(cells));
    const split = body.filter((cells) => cells.length > 1).length / Math.max(1, body.length);
    // A header of several cells settles it. Otherwise most rows must have the delimiter.
    const score = header && header.length > 1 ? 2 + headingsIn(header) : split >= 0.8 ? 1 : split / 2;
    return { delimiter, isQuoted: true, linesAbove: Math.max(at + 1, noted ? 1 : 0), header, score };
  });
  return layouts.sort((a, b) => b.score - a.score)[0]!;
}
