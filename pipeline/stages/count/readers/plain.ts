import { type Peeked, peek } from '../../../io/chunks.ts';
import { inBatches, SAMPLE_BYTES, sampleLines } from '../../../io/lines.ts';
import type { Format } from '../../../model/reading.ts';
import type { Records } from '../../../tables/records.ts';
import { detectShape } from './detect.ts';
import { doubtText } from './doubts.ts';
import { readBareList, readClul, readTable } from './list/list.ts';
import { readPairs } from './list/pairs.ts';
import type { Origin } from './list/table.ts';
import type { Reading } from './reading.ts';
import { readText } from './text/text.ts';
import { readTextColumn } from './text/text-column.ts';

/** A file that does not name its format: a list or running text. */
export async function readPlain({ head, chunks }: Peeked, reading: Reading, origin?: Origin): Promise<Format> {
  const sample = sampleLines(head);
  const shape = detectShape(sample, reading, origin);
  switch (shape.kind) {
    case 'text':
      doubtText(sample, reading);
      return readText(chunks, reading);
    case 'text-column':
      return readTextColumn(chunks, shape.table, shape.column, reading);
    case 'clul':
      await readClul(chunks, reading);
      return 'list';
    case 'pairs':
      await readPairs(chunks, reading);
      return 'list';
    case 'table':
      await readTable(chunks, shape.table, reading);
      break;
    case 'bare-list':
      await readBareList(chunks, reading, origin);
  }
  return reading.options.format === 'ranked' ? 'ranked' : 'list';
}

/** Rows of a spreadsheet or of JSON. They are read as a tab-separated file is, and so by the same rules. */
export async function readRecords({ batches, ...origin }: Records, reading: Reading): Promise<Format> {
  const lineOf = (cells: string[]): string =>
    `${cells.map((cell) => cell.replace(/[\0\t\n\r]/g, ' ').replaceAll('"', '”')).join('\t')}\n`;
  async function* lines(): AsyncIterable<string> {
    for await (const rows of batches) for (const cells of rows) yield lineOf(cells);
  }
  return readPlain(await peek(inBatches(lines()), SAMPLE_BYTES), reading, origin);
}
