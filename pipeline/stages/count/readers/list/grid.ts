/** Finds a table that need have no counts, and whose cells may run over several lines. */
import { parse } from 'csv-parse/sync';
import type { Reading } from '../reading.ts';
import { isNumeric } from './counts.ts';
import { roleOf, simplify } from './headings.ts';
import { commonest, labelOf, type Origin, type Table } from './table.ts';

/** Tatoeba's tab-separated sentences begin with quotation marks that mean nothing to the table. */
const DIALECTS = [
  { delimiter: '\t', isQuoted: false },
  { delimiter: '\t', isQuoted: true },
  { delimiter: ',', isQuoted: true },
  { delimiter: ';', isQuoted: true },
  { delimiter: '|', isQuoted: true },
];
const MAX_TITLE_ROWS = 5;

export function findGrid(lines: readonly string[], { options }: Reading, origin?: Origin): Table | undefined {
  const text = lines.join('\n');
  const named = [options.textColumn, options.wordColumn].map((heading) => heading && simplify(heading));
  const isKnown = (cell: string): boolean => roleOf(cell) !== undefined || named.includes(simplify(cell));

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
    const filled = records.filter((cells) => cells.some(Boolean));
    const widths = filled.map((cells) => cells.length);
    const width = origin ? Math.max(0, ...widths) : (commonest(widths) ?? 0);
    const isFull = (cells: string[]): boolean => cells.length === width && cells.some(Boolean);

    const at = records.slice(0, MAX_TITLE_ROWS).findIndex(isFull);
    const [first = [], second = []] = records.slice(Math.max(0, at));
    const isHeader = at >= 0 && !first.some(isNumeric) && (first.some(isKnown) || second.some(isNumeric));
    const linesAbove = origin?.hasHeader || isHeader ? at + 1 : 0;
    const rows = records.slice(linesAbove).filter((cells) => (origin ? cells.some(Boolean) : isFull(cells)));
    const regularity = origin ? 1 : filled.filter(isFull).length / Math.max(1, filled.length);
    const header = linesAbove > 0 ? first : undefined;
    const label = labelOf(delimiter, origin);
    return { label, origin, delimiter, isQuoted, width, header, linesAbove, rows, fit: 0, regularity };
  });
  return grids
    .filter(({ regularity }) => regularity >= 0.8)
    .sort((a, b) => Number(b.width > 1) - Number(a.width > 1) || b.regularity - a.regularity)[0];
}
