import type { Chunks } from '../../../../io/chunks.ts';
import { MAX_LINE_BYTES } from '../../../../io/user-file.ts';
import { delimitedRows, type Row, splitRows } from '../../../../tables/delimited.ts';
import { cellsOf } from '../../../../tables/layout.ts';
import type { Reading } from '../reading.ts';
import { splitAtSpaces, type Table } from './table.ts';

/** The lines below the table's titles and header, a batch at a time. */
export function rowsOf(chunks: Chunks, table: Table, reading: Reading, limit = MAX_LINE_BYTES): AsyncIterable<Row[]> {
  const { delimiter, isQuoted, linesAbove, width } = table;
  reading.record('not-data', linesAbove);
  const byLine = (split: (line: string) => string[]): AsyncIterable<Row[]> =>
    splitRows(chunks, split, linesAbove, reading, limit);
  if (delimiter === ' ') return byLine((line) => splitAtSpaces(line, width));
  // Read line by line, a quotation mark that is never closed costs one row, and not all that follow.
  const isListToMend = reading.options.skipBadRows && limit === MAX_LINE_BYTES;
  if (isQuoted && isListToMend) return byLine((line) => cellsOf(line, delimiter));
  return delimitedRows(chunks, table, reading, limit);
}
