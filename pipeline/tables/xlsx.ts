/** Excel's sheets are streamed: a library that holds one whole takes over 300 MiB for a list of SUBTLEX's size. */
import { posix } from 'node:path';
import { quote } from '../format.ts';
import type { Part } from '../io/chunks.ts';
import type { UserFile } from '../io/user-file.ts';
import { type Attributes, contentOf, elementsOf, type Handlers, localName, parseMarkup, partNamed } from '../io/xml.ts';
import { numberCell } from './numbers.ts';
import { type Sheet, sheetOfRecords } from './sheet.ts';

/** A sheet's texts are held, since cells refer to them by number. A million words take about 40 MB as XML. */
const MAX_SHARED_TEXT_BYTES = 64_000_000;
/** Excel's own limits on rows and on a cell's text. No list has its words past the thousandth column. */
const [MAX_ROWS, MAX_CELL_LENGTH, MAX_COLUMNS] = [2 ** 20, 2 ** 15, 1000];

/** Sheets with more filled cells than this are compared by their size in bytes. */
const CELLS_COMPARED = 20_000;

/** The visible sheets that hold anything, largest first. `truths` stand for FALSE and TRUE. */
export async function sheetsOfXlsx(
  parts: readonly Part[],
  file: UserFile,
  truths: readonly string[] = ['false', 'true'],
): Promise<{ name: string; open(): Promise<Sheet> }[]> {
  const workbook = await elementsOf(partNamed('xl/workbook.xml', parts, file), file);
  const links = (await elementsOf(partNamed('xl/_rels/workbook.xml.rels', parts, file), file))('Relationship');
  const linked = ({ Target = '' } = {}): Part => partNamed(posix.resolve('/xl', Target).slice(1), parts, file);
  const shared = links.find(({ Type = '' }) => Type.endsWith('/sharedStrings'));
  const texts = shared ? await sharedTexts(linked(shared), file) : [];
  const rowsOf = (part: Part): AsyncGenerator<string[][]> => rowsOfSheet(part, { s: texts, b: truths }, file);

  const visible = workbook('sheet').filter(({ state = 'visible' }) => state === 'visible');
  const sheets: { name: string; part: Part; cells: number }[] = [];
  for (const attributes of visible) {
    const id = Object.entries(attributes).find(([name]) => localName(name) === 'id')?.[1];
    const part = linked(links.find(({ Id }) => Id === id));
    sheets.push({ name: quote(attributes.name ?? ''), part, cells: await filledCells(rowsOf(part)) });
  }
  file.placeOf = (line) => `row ${line}`;
  return sheets
    .filter(({ cells }) => cells > 0)
    .sort((a, b) => b.cells - a.cells || b.part.bytes - a.part.bytes)
    .map(({ name, part }) => ({
      name,
      open: () => sheetOfRecords(rowsOf(part), () => ({ label: `Excel ${name}` }), file),
    }));
}

/** A sheet's bytes say little, since a cell that is only formatted is stored too. */
async function filledCells(batches: AsyncIterable<string[][]>): Promise<number> {
  let filled = 0;
  for await (const rows of batches) {
    for (const cells of rows) filled += cells.filter(Boolean).length;
    if (filled >= CELLS_COMPARED) return CELLS_COMPARED;
  }
  return filled;
}

const ITEM = /^(row|c|si)$/;

/** A row, a cell or a shared text. `value` is what stands in its `<v>` and `<t>`. */
type Item = { name: string; attributes: Attributes; value: string };

/** A row comes after its cells. */
async function* itemsOf(part: Part, file: UserFile): AsyncIterable<Item[]> {
  const open: Item[] = [];
  const closed: Item[] = [];
  let isInValue = false;
  let isInPronunciation = false;
  const handlers: Handlers = {
    onopentag(tag, attributes) {
      const name = localName(tag);
      if (ITEM.test(name)) open.push({ name, attributes, value: '' });
      isInPronunciation ||= name === 'rPh';
      isInValue = (name === 'v' || name === 't') && !isInPronunciation;
    },
    ontext(text) {
      const item = open.at(-1);
      if (!item || !isInValue) return;
      item.value += text;
      if (item.value.length > MAX_CELL_LENGTH) throw file.tooLarge('a cell', MAX_CELL_LENGTH);
    },
    onclosetag(tag) {
      const name = localName(tag);
      isInValue = false;
      isInPronunciation &&= name !== 'rPh';
      const item = ITEM.test(name) ? open.pop() : undefined;
      // Control characters are written `_x000D_`.
      if (item) closed.push({ ...item, value: item.value.replace(/_x00[01][\dA-F]_/g, ' ') });
    },
  };
  for await (const _ of parseMarkup(contentOf(part, file), handlers, file)) yield closed.splice(0);
}

async function sharedTexts(part: Part, file: UserFile): Promise<string[]> {
  const tooLarge = file.tooLarge('a table of texts', MAX_SHARED_TEXT_BYTES);
  if (part.bytes > MAX_SHARED_TEXT_BYTES) throw tooLarge;
  const texts: string[] = [];
  for await (const items of itemsOf(part, file)) {
    // A copy, since a slice would keep the whole piece of XML around it alive.
    for (const { value } of items) texts.push(Buffer.from(value).toString());
    if (texts.length > 2 * MAX_ROWS) throw tooLarge;
  }
  return texts;
}

/** `A1` is in column 0, and `AA1` in 26. */
function columnOf(reference: string): number {
  return [...reference.replace(/\d+/, '')].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;
}

async function* rowsOfSheet(
  sheet: Part,
  textsOfType: Record<string, readonly string[]>,
  file: UserFile,
): AsyncGenerator<string[][]> {
  let cells: string[] = [];
  let [rowNumber, column] = [0, -1];
  for await (const items of itemsOf(sheet, file)) {
    const rows: string[][] = [];
    for (const { name, attributes, value } of items) {
      const { r: place, t: type = 'n' } = attributes;
      if (name === 'row') {
        // Empty rows are not stored, and messages give a row its number in the sheet.
        while (++rowNumber < Math.min(Number(place), MAX_ROWS)) rows.push([]);
        rows.push(cells);
        [cells, column] = [[], -1];
        continue;
      }
      column = place ? columnOf(place) : column + 1;
      if (value === '' || !(column >= 0 && column < MAX_COLUMNS)) continue;
      while (cells.length < column) cells.push('');
      if (type === 's' || type === 'b') cells[column] = textsOfType[type]![Number(value)] ?? '';
      else cells[column] = type === 'n' ? numberCell(Number(value)) : value;
    }
    yield rows;
  }
}
