import type { Peeked } from '../../../io/chunks.ts';
import { MAX_HELD_BYTES } from '../../../io/user-file.ts';
import type { Format } from '../../../model/reading.ts';
import { type Sheet, sheetOfText, WHOLE_LINES } from '../../../tables/sheet.ts';
import { detectShape } from './detect.ts';
import { doubtText } from './doubts.ts';
import { readBareList, readClul, readTable } from './list/list.ts';
import { readPairs } from './list/pairs.ts';
import type { Reading } from './reading.ts';
import { readPassages, readText } from './text/text.ts';
import { readTextColumn } from './text/text-column.ts';

/** A text file that does not name its format: a list or running text. */
export function readPlain(text: Peeked, reading: Reading): Promise<Format> {
  return readSheet(sheetOfText(text, reading), reading, text);
}

/** A workbook and JSON come without `text`, and are read by the same rules. */
export async function readSheet(sheet: Sheet, reading: Reading, text?: Peeked): Promise<Format> {
  const shape = detectShape(sheet, reading);
  switch (shape.kind) {
    case 'text':
      if (!text) return readPassages(allCellsOf(sheet), reading);
      doubtText(sheet.lines!, reading);
      return readText(text.chunks, reading, true);
    case 'text-column':
      return readTextColumn(shape.table, shape.column, reading);
    case 'clul':
      await readClul(text!.chunks, reading);
      return 'list';
    case 'pairs':
      await readPairs(text!.chunks, reading);
      return 'list';
    case 'table':
      await readTable(shape.table, reading);
      break;
    case 'bare-list':
      await readBareList(sheet.cuts([WHOLE_LINES])[0]!, reading);
  }
  return reading.options.format === 'ranked' ? 'ranked' : 'list';
}

async function* allCellsOf(sheet: Sheet): AsyncIterable<string> {
  for await (const rows of sheet.cuts([WHOLE_LINES])[0]!.rowsBelow(0, 1, MAX_HELD_BYTES)) {
    yield rows.map(({ cells }) => `${cells.join('\n')}\n`).join('');
  }
}
