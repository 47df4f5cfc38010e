import { inputError } from '../../../errors.ts';
import { hasLetter, isWord, tidy } from '../../../language/word.ts';
import { findTable, isComment, share, type Table } from '../../../tables/find-table.ts';
import { roleOf } from '../../../tables/headings.ts';
import { isNumeric } from '../../../tables/numbers.ts';
import { type Sheet, WHOLE_LINES } from '../../../tables/sheet.ts';
import type { Column } from './list/columns.ts';
import { bareEntry, isClulLine } from './list/list.ts';
import { isLineOfPairs } from './list/pairs.ts';
import { tableOfCounts } from './list/table-of-counts.ts';
import type { Reading } from './reading.ts';
import { findTextColumn, tableOfTexts } from './text/text-column.ts';

export type Shape =
  | { kind: 'table'; table: Table }
  | { kind: 'text-column'; table: Table; column: Column }
  | { kind: 'clul' | 'pairs' | 'bare-list' | 'text' };

/** No row of a list is this long, and detection need not look at prose. */
const LONGEST_SAMPLED_LINE = 4000;

const THREE_WORDS = /[^\s\d] [^\s\d]+ [^\s\d]/;
/** A tab, a number in a cell of its own, or a header. */
const SIGN_OF_CELLS = /\t|(^|[,;|])"?\d+"?([,;|]|$)|^[\w"]*([,;|][\w"]+)+$/;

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

/** Tells lists from running text by their first lines. Where they could be either, it asks. */
export function detectShape(sheet: Sheet, reading: Reading): Shape {
  const { name, options } = reading;
  const { format, textColumn, wordColumn, countColumn } = options;
  const isText = sheet.lines !== undefined;
  if (format === 'text' && !textColumn && isText) return { kind: 'text' };
  const isNamedList = format !== 'text' && Boolean(format ?? wordColumn ?? countColumn);
  const mustBeTable = isNamedList || Boolean(textColumn) || !isText || /\.[ct]sv\b/i.test(name);
  const { sample, names = [] } = sheet.cuts([WHOLE_LINES])[0]!;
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
    if (table && column) return { kind: 'text-column', table, column };
  }
  if (format === 'text') return { kind: 'text' };
  if (isText && shareOf(isClulLine) > 0.5) return { kind: 'clul' };
  if (isText && content.length === 1 && isLineOfPairs(content[0]![0]!)) return { kind: 'pairs' };
  // Most small files are plain prose, and the search for a table would cost more than counting them.
  if (!mustBeTable && phrases > 0.5 && shareOf((line) => /\d/.test(line)) < 0.3) return { kind: 'text' };

  const counts = findTable(sheet, tableOfCounts(options.skipBadRows));
  if (counts && (mustBeTable || isList(counts, phrases > 0, name))) return { kind: 'table', table: counts };

  const isBare = (cells: string[]): boolean =>
    cells.length === 1 && isWord(tidy(bareEntry(cells[0]!), reading.language));
  if (share(content, isBare) >= (mustBeTable ? 0.5 : 0.9) || !content.flat().some(hasLetter))
    return { kind: 'bare-list' };
  if (!mustBeTable) return { kind: 'text' };
  const table = wordColumn && findTable(sheet, tableOfTexts(options));
  if (table) return { kind: 'table', table };
  throw inputError(
    `${name} has no rows with a word and a count.`,
    'A list has lines such as "casa,120", or one word on each line. Name a --word-column or a --text-column, or add --format text.',
  );
}
