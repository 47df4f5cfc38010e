/** Text, JSON and workbooks may each hold a list or running text. Their first rows tell which. */

import { inputError } from '../../../errors.ts';
import type { Part, Peeked } from '../../../io/chunks.ts';
import { MAX_HELD_BYTES } from '../../../io/user-file.ts';
import { hasLetter, isWord, tidy } from '../../../language/word.ts';
import { findTable, isComment, share, type Table } from '../../../tables/find-table.ts';
import { roleOf } from '../../../tables/headings.ts';
import { sheetOfJson } from '../../../tables/json.ts';
import { isNumeric } from '../../../tables/numbers.ts';
import { type Cut, type Sheet, sheetOfText, WHOLE_LINES } from '../../../tables/sheet.ts';
import { tableOfCounts } from '../../../tables/table-of-counts.ts';
import { sheetsOfXlsx } from '../../../tables/xlsx.ts';
import { doubtText, TRUTH_VALUES } from './doubts.ts';
import { bareEntry, isClulLine, readBareList, readClul, readTable } from './list/list.ts';
import { isLineOfPairs, readPairs } from './list/pairs.ts';
import type { Reader, Reading } from './reading.ts';
import { readPassages, readText } from './text/text.ts';
import { findTextColumn, readTextColumn, tableOfTexts } from './text/text-column.ts';

/** No row of a list is this long, and detection need not look at prose. */
const LONGEST_SAMPLED_LINE = 4000;

const THREE_WORDS = /[^\s\d] [^\s\d]+ [^\s\d]/;
/** A tab, a number in a cell of its own, or a header. */
const SIGN_OF_CELLS = /\t|(^|[,;|])"?\d+"?([,;|]|$)|^[\w"]*([,;|][\w"]+)+$/;

export const readPlain: Reader<Peeked> = (text, reading) => readSheet(sheetOfText(text, reading), reading, text);

export const readJson: Reader<Peeked> = async (text, reading) => {
  const { format, textColumn } = reading.options;
  return readSheet(await sheetOfJson(text, reading, format !== 'text' || textColumn !== undefined), reading);
};

/** Reads the sheet with the most data, since the others are usually notes about it, or the same words again. */
export const readXlsx: Reader<readonly Part[]> = async (parts, reading) => {
  // Excel turns its own language's words for true and false into truth values. Only in English are they known here.
  const truths = /^en\b/.test(reading.language.code) ? ['false', 'true'] : TRUTH_VALUES;
  const [largest, ...others] = await sheetsOfXlsx(parts, reading, truths);
  if (others.length > 0) {
    const unread = others.map(({ name }) => name).join(', ');
    reading.warn(`only its largest sheet was read, and not ${unread}. Save each sheet that you need as a file.`);
  }
  if (largest) await readSheet(await largest.open(), reading);
};

/** `Page 3 follows.` splits into words and a number, but lines of that kind make no table. */
function isSentence({ separator, header, sample: rows }: Table): boolean {
  const hasSeveralWords = (row: string[]): boolean => row.filter(hasLetter).length > 1;
  if (separator !== ' ' || header) return false;
  const sentences = rows.filter((row) => hasSeveralWords(row) && (rows.length < 3 || /[.,;!?]$/.test(row.at(-1)!)));
  return sentences.length > 0 && sentences.length * 2 >= rows.length;
}

function isList(table: Table, hasPhrases: boolean, name: string): boolean {
  const { header, width, body, sample } = table;
  // A sentence can pass for a header, as one with `por` and `vez` does. Then no row follows it.
  if (isSentence(table) || (hasPhrases && sample.length === 0)) return false;
  const hasCounts = header !== undefined || share(body, (cells) => cells.some(isNumeric)) >= 0.5;
  if (sample.length >= 0.6 * body.length) return true;
  if (hasCounts && share(body, (cells) => cells.length === width) >= 0.8) return true;
  if (sample.length < Math.max(3, 0.3 * body.length)) return false;
  throw inputError(
    `${name} looks partly like a list of counts, and partly like running text.`,
    'Add --format list to find the lines that do not fit, or --format text.',
  );
}

/** A workbook and JSON come without `text`. Where a file could be read in two ways, this asks. */
function readSheet(sheet: Sheet, reading: Reading, text?: Peeked): Promise<void> {
  const { name, options } = reading;
  const { format, textColumn, wordColumn, countColumn } = options;
  const wholeRows = sheet.cuts([WHOLE_LINES])[0]!;
  const readAsText = (): Promise<void> => {
    if (!text) return readPassages(allCellsOf(wholeRows), reading);
    doubtText(sheet.lines!, reading);
    return readText(text.chunks, reading, true);
  };
  if (format === 'text' && !textColumn && text) return readAsText();
  const isNamedList = format !== 'text' && Boolean(format ?? wordColumn ?? countColumn);
  const mustBeTable = isNamedList || Boolean(textColumn) || !text || /\.[ct]sv\b/i.test(name);
  const { sample, names = [] } = wholeRows;
  const content = sample
    .map(({ cells }) => cells.filter(Boolean).map((cell) => cell.slice(0, LONGEST_SAMPLED_LINE)))
    .filter((cells) => cells.some(bareEntry) && !isComment(cells));
  const shareOf = (test: (cell: string) => boolean): number =>
    content.length && share(content, (cells) => cells.some(test));
  const phrases = shareOf((cell) => THREE_WORDS.test(cell));
  const hasCells = mustBeTable || content.slice(0, 3).some(([line = '']) => SIGN_OF_CELLS.test(line));
  // Messages may be too short to look like prose.
  const namesText = names.some((heading) => roleOf(heading) === 'text');

  if (textColumn || (!isNamedList && hasCells && (phrases > 0 || namesText))) {
    const table = findTable(sheet, tableOfTexts(options));
    const column = findTextColumn(table, mustBeTable, reading);
    if (table && column) return readTextColumn(table, column, reading);
  }
  if (format === 'text') return readAsText();
  if (text && shareOf(isClulLine) > 0.5) return readClul(text.chunks, reading);
  if (text && content.length === 1 && isLineOfPairs(content[0]![0]!)) return readPairs(text.chunks, reading);
  // Most small files are plain prose, and the search for a table would cost more than counting them.
  if (!mustBeTable && phrases > 0.5 && shareOf((line) => /\d/.test(line)) < 0.3) return readAsText();

  const counts = findTable(sheet, tableOfCounts(options.skipBadRows));
  if (counts && (mustBeTable || isList(counts, phrases > 0, name))) return readTable(counts, reading);

  const isBare = (cells: string[]): boolean =>
    cells.length === 1 && isWord(tidy(bareEntry(cells[0]!), reading.language));
  if (share(content, isBare) >= (mustBeTable ? 0.5 : 0.9) || !content.flat().some(hasLetter))
    return readBareList(wholeRows, reading);
  if (!mustBeTable) return readAsText();
  const table = wordColumn && findTable(sheet, tableOfTexts(options));
  if (table) return readTable(table, reading);
  throw inputError(
    `${name} has no rows with a word and a count.`,
    'A list has lines such as "casa,120", or one word on each line. Name a --word-column or a --text-column, or add --format text.',
  );
}

async function* allCellsOf(cut: Cut): AsyncIterable<string> {
  for await (const rows of cut.rowsBelow(0, 1, MAX_HELD_BYTES))
    yield rows.map(({ cells }) => `${cells.join('\n')}\n`).join('');
}
