/** A list of words: one on each line, several with commas between them, or a table's column that is headed `word`. */
import { type CorpusError, inputError } from '../errors.ts';
import { quote } from '../format.ts';
import { hasLetter } from '../language/word.ts';
import { share, type TableKind } from './find-table.ts';
import { isWordHeading } from './headings.ts';
import { isNumeric } from './numbers.ts';
import { readTables, type TableOptions, type UserTable } from './read-tables.ts';

/** No longer guess is checked. */
const MAX_WORD_LENGTH = 200;
const OVERLONG_WORD = new RegExp(`(?<![\\p{L}\\p{M}'-])[\\p{L}\\p{M}'-]{${MAX_WORD_LENGTH + 1}}`, 'u');
const FIRST_WORD = /^[^\s:]+/;

interface WordListOptions extends TableOptions {
  /** Whether a word may be followed by its definition or its count, as in a tile game's list. */
  mayDefine?: boolean;
}

/** Its entries as they are written. They need not be words. */
export async function readEntries(path: string, options: WordListOptions): Promise<string[]> {
  const isTable = /\.([ct]sv|xlsx)\b/i.test(path);
  const kind: TableKind = {
    // In a plain list, `word` may be the first of its lines, or stand in its only one.
    headingsIn: (cells, below) =>
      Number(cells.some(isWordHeading) && (isTable || (cells.length > 1 && below.length > 0))),
  };
  let entries: string[] = [];
  for await (const table of readTables(path, kind, options)) {
    entries = entries.concat(entriesOfTable(table, await table.held(), options));
  }
  refuseOverlongWords(path, entries);
  return entries;
}

function entriesOfTable(table: UserTable, rows: string[][], { mayDefine }: WordListOptions): string[] {
  const { header = [], separator, file } = table;
  const column = header.findIndex(isWordHeading);
  if (column >= 0) return rows.flatMap((cells) => entriesOf(cells.slice(column, column + 1)));

  const lines = rows.map(entriesOf).filter((entries) => entries.length > 0);
  // One long line is a list with a phrase in it, and no definition.
  if (mayDefine && lines.length > 1 && share(lines, (entries) => entries.some((entry) => entry.includes(' '))) > 0.5) {
    return lines.flatMap(([first = '']) => FIRST_WORD.exec(first)?.[0] ?? []);
  }
  const several = lines.filter((entries) => entries.length > 1 && entries.filter(hasLetter).length > 1);
  const isTyped = separator === ',' || separator === ';';
  const isGrid = isTyped
    ? several.length * 2 > lines.length && table.sample.length * 2 > table.body.length
    : several.length > 0;
  if (header.length > 1 || (lines.length > 1 && isGrid)) {
    throw unclearColumns(
      file.name,
      several[0] ?? header,
      'Add a line of headings, such as "word,reason", or put one word on each line.',
    );
  }
  return lines.flat();
}

/** The entries on one line, without its ranks and counts. `#` begins a comment. */
export function entriesOf(cells: readonly string[]): string[] {
  const entries =
    cells
      .join(',')
      .replace(/#.*/s, '')
      .match(/[^\s,;"](?:[^\n,;"]*[^\s,;"])?/g) ?? [];
  return entries.length > 1 ? entries.filter((entry) => !isNumeric(entry)) : entries;
}

export function unclearColumns(name: string, row: readonly string[], step: string): CorpusError {
  const shown = row.slice(0, 6).map(quote).join(', ');
  return inputError(`${name} has several columns, as in ${shown}, and no headings that say which is which.`, step);
}

export function refuseOverlongWords(name: string, entries: readonly string[]): void {
  const entry = entries.find((text) => text.length > MAX_WORD_LENGTH && OVERLONG_WORD.test(text));
  if (!entry) return;
  throw inputError(
    `${name} has ${quote(entry)}, which is past the limit of ${MAX_WORD_LENGTH} letters for a word.`,
    'Remove it.',
  );
}
