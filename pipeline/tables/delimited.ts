import { CsvError, parse } from 'csv-parse';
import { type Chunks, inPieces } from '../io/chunks.ts';
import { splitAtSpaces, splitDelimited, type Table } from '../stages/count/readers/list/table.ts';
import { linesOf, MAX_LINE_BYTES, type Reading, wholeLines } from '../stages/count/readers/reading.ts';

export interface Row {
  cells: string[];
  line: number;
}

/** The lines below the table's titles and header, a batch at a time. */
export async function* rowsOf(
  chunks: Chunks,
  table: Table,
  reading: Reading,
  limit = MAX_LINE_BYTES,
): AsyncIterable<Row[]> {
  const { delimiter, isQuoted, linesAbove, width } = table;
  reading.record('not-data', linesAbove);
  // Read line by line, a quotation mark that is never closed costs one row, and not all that follow.
  const isListToMend = reading.options.skipBadRows && limit === MAX_LINE_BYTES;
  if (isQuoted && !isListToMend) return yield* parseQuoted(chunks, table, reading, limit);

  const split = (line: string): string[] => {
    if (delimiter === ' ') return splitAtSpaces(line, width);
    return isQuoted ? splitDelimited(line, delimiter) : line.split(delimiter);
  };
  for await (const { lines, first } of linesOf(chunks, reading, limit)) {
    yield lines.map((line, i) => ({ cells: split(line), line: first + i })).filter(({ line }) => line > linesAbove);
  }
}

async function* parseQuoted(chunks: Chunks, table: Table, reading: Reading, limit: number): AsyncIterable<Row[]> {
  const { delimiter, linesAbove } = table;
  const rows: Row[] = [];
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    ltrim: delimiter !== '\t',
    max_record_size: limit,
    on_record: (cells, { lines }) => {
      rows.push({ cells, line: lines + linesAbove });
      return null;
    },
  });
  // Errors arrive through the callbacks.
  parser.on('error', () => {}).resume();

  let linesToSkip = linesAbove;
  let failure: unknown;
  for await (const chunk of wholeLines(inPieces(chunks), reading, () => parser.info.lines + linesAbove, limit)) {
    // Titles are cut off before the parser, since they need not be valid CSV.
    let start = 0;
    for (; linesToSkip > 0 && start < chunk.length; linesToSkip--) start = chunk.indexOf(10, start) + 1;
    failure = await new Promise((resolve) => parser.write(Buffer.from(chunk.subarray(start)), resolve));
    yield rows.splice(0);
    if (failure) break;
  }
  failure ??= await new Promise((resolve) => parser.end(resolve as () => void));
  yield rows;
  if (!failure) return;
  if (!(failure instanceof CsvError)) throw failure;
  throw reading.errorAt(
    linesAbove + parser.info.records + 1,
    'a quotation mark opens a cell, and none closes it.',
    'Write a quotation mark inside a quoted cell as "", or remove it. In a list, --skip-bad-rows passes over the row.',
  );
}
