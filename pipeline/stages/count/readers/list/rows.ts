import { pipeline } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import type { Chunks } from '../../../../io/chunks.ts';
import { forEachLine, MAX_LINE_BYTES, type Reading, wholeLines } from '../reading.ts';
import { splitAtSpaces, type Table, trimCells } from './table.ts';

export type RowVisitor = (cells: string[], lineNumber: number) => void;

/** Calls `visit` with the cells of each line below the table's titles and header. */
export async function forEachRow(chunks: Chunks, table: Table, reading: Reading, visit: RowVisitor): Promise<void> {
  reading.record('not-data', table.linesAbove);
  if (table.delimiter !== ' ') return parseDelimited(chunks, table, reading, visit);
  await forEachLine(chunks, reading, (line, lineNumber) => {
    if (lineNumber > table.linesAbove) visit(splitAtSpaces(line, table.width), lineNumber);
  });
}

async function parseDelimited(chunks: Chunks, table: Table, reading: Reading, visit: RowVisitor): Promise<void> {
  const { delimiter, isQuoted, linesAbove } = table;
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    quote: isQuoted ? '"' : false,
    relax_quotes: true,
    relax_column_count: true,
    ltrim: delimiter !== '\t',
    max_record_size: MAX_LINE_BYTES,
    on_record: (cells, { lines }) => {
      visit(trimCells(cells), lines + linesAbove);
      return null;
    },
  });

  // Titles are cut off before the parser, since they need not be valid CSV.
  async function* body(): Chunks {
    let linesToSkip = linesAbove;
    for await (const chunk of wholeLines(chunks, reading, () => parser.info.lines + linesAbove)) {
      let start = 0;
      for (; linesToSkip > 0 && start < chunk.length; linesToSkip--) start = chunk.indexOf(10, start) + 1;
      yield Buffer.from(chunk.subarray(start));
    }
  }

  try {
    await pipeline(body, parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw reading.errorAt(
      linesAbove + parser.info.records + 1,
      'a quotation mark opens a cell, and none closes it.',
      'Write a quotation mark inside a quoted cell as "", or remove it.',
    );
  }
}
