/** Finds a table that need have no counts, and whose cells may run over several lines. */
import { parse } from 'csv-parse/sync';
import { commonest } from '../../../../tables/delimited.ts';
import { roleOf, simplify } from '../../../../tables/headings.ts';
import { isNumeric } from '../../../../tables/numbers.ts';
import type { Reading } from '../reading.ts';
import { isFiller, labelOf, type Origin, type Table } from './table.ts';

/** Tatoeba's tab-separated sentences begin with quotation marks that mean nothing to the table. */
const DIALECTS = [
  { delimiter: '\t', isQuoted: false },
  { delimiter: '\t', isQuoted: true },
  { delimiter: ',', isQuoted: true },
  { delimiter: ';', isQuoted: true },
  { delimiter: '|', isQuoted: true },
];
const MAX_TITLE_ROWS = 8;

/** Short names: no number, and no sentence. */
function isHeading(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.length < 40 && !isNumeric(cell) && !/ .*[.!?]$/.test(cell));
}

export function findGrid(lines: readonly string[], { options }: Reading, origin?: Origin): Table | undefined {
  const text = lines.join('\n');
  const chosen = [options.textColumn, options.wordColumn].map((heading) => heading && simplify(heading));
  const isKnown = (cell: string): boolean => roleOf(cell) !== undefined || chosen.includes(simplify(cell));
  const isKnownHeader = (cells: string[]): boolean => isHeading(cells) && cells.some(isKnown);

  const dialects = origin
    ? DIALECTS.slice(0, 1)
    : DIALECTS.filter(({ delimiter }) => delimiter === ',' || text.includes(delimiter));
  const grids = dialects.map(({ delimiter, isQuoted }): Table => {
    const records = parse(text, {
      delimiter,
      record_delimiter: '\n',
      quote: isQuoted ? '"' : false,
      relax_quotes: true,
      relax_column_count: true,
      // The sample may end inside a cell.
      skip_records_with_error: true,
    }).map((cells) => cells.map((cell) => cell.trim()));
    const isContent = (cells: string[]): boolean => cells.some(Boolean) && !(cells.length === 1 && isFiller(cells));
    const named = origin?.hasHeader ? 0 : records.slice(0, MAX_TITLE_ROWS).findLastIndex(isKnownHeader);
    const filled = records.slice(Math.max(0, named)).filter(isContent);
    const widths = filled.map((cells) => cells.length);
    const width = origin ? Math.max(0, ...widths) : (commonest(widths) ?? 0);
    const isFull = (cells: string[]): boolean => origin !== undefined || cells.length === width;

    const [first = [], second = []] = filled.filter(isFull);
    const header = named >= 0 ? records[named] : isHeading(first) && second.some(isNumeric) ? first : undefined;
    const linesAbove = header ? records.indexOf(header) + 1 : 0;
    const rows = filled.filter((cells) => isFull(cells) && cells !== header);
    const regularity = filled.filter(isFull).length / Math.max(1, filled.length);
    const label = labelOf(delimiter, origin);
    return { label, origin, delimiter, isQuoted, width, header, linesAbove, rows, fit: 0, regularity };
  });
  return grids
    .filter(({ regularity }) => regularity >= 0.8)
    .sort((a, b) => Number(b.width > 1) - Number(a.width > 1) || b.regularity - a.regularity)[0];
}
