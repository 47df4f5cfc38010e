/** Signs that the columns which were chosen do not tell the whole story. */
import { inputError } from '../../../../errors.ts';
import { quote } from '../../../../format.ts';
import { isWord, lengthOf } from '../../../../language/word.ts';
import { withoutNumber } from '../../../../tables/blocks.ts';
import { share, type Table } from '../../../../tables/find-table.ts';
import { isNumeric } from '../../../../tables/numbers.ts';
import type { Reading } from '../reading.ts';
import { type Column, columnsOf, describeColumn, valuesOf } from './columns.ts';

const FEWEST_ROWS = 8;
/** With this many rows the evidence is no accident, and the list is refused. */
const ROWS_THAT_PROVE = 200;

/**
 * Numbers that rise down the page are counts sorted upwards, or else ranks or frequency classes. Common words are
 * short in every language, so where the words at the top are the shorter ones, the commonest come first.
 */
export function doubtRisingCounts(counts: Column, words: Column, reading: Reading): void {
  const values = valuesOf(counts);
  if (reading.options.countColumn || values.length < FEWEST_ROWS || new Set(values).size < 3) return;
  if (values.some((value, i) => value < values[i - 1]!)) return;
  const compared = Math.max(FEWEST_ROWS / 2, Math.floor(values.length / 10));
  const letters = (cells: string[]): number => lengthOf(cells.join(''));
  const isNumbering = values.every((value, i) => value === i + 1);
  if (!isNumbering && letters(words.cells.slice(0, compared)) > 0.9 * letters(words.cells.slice(-compared))) return;

  const rowAt = (at: number): string => quote(`${words.cells.at(at)} ${counts.cells.at(at)}`);
  const problem = `the numbers in ${describeColumn(counts)} rise from ${rowAt(0)} to ${rowAt(-1)}, so they look like ranks or frequency classes.`;
  const hint = `Add --format ranked if the commonest words come first, or --count-column ${counts.index + 1} if the numbers are counts.`;
  if (values.length >= ROWS_THAT_PROVE && counts.role !== 'count')
    throw inputError(`${reading.name}: ${problem}`, hint);
  reading.warn(`${problem} ${hint}`);
}

/** Blocks side by side are not stacked if they have no headings, or if an option goes by their columns or their order. */
export function doubtBlocks(table: Table, words: Column, counts: Column | undefined, reading: Reading): void {
  const columns = columnsOf(table);
  const hasCountsBeside = ({ index }: Column): boolean =>
    counts !== undefined && Boolean(columns[index + counts.index - words.index]?.cells.some(isNumeric));
  const further = columns.filter((column) => {
    const others = column.cells.filter((cell, row) => cell && cell.toLowerCase() !== words.cells[row]!.toLowerCase());
    const filled = column.cells.filter(Boolean).length;
    const holdsOtherWords = new Set(others).size > filled * 0.8 && share(others, isWord) >= 0.8;
    return (
      holdsOtherWords &&
      withoutNumber(column.heading) === withoutNumber(words.heading) &&
      (table.header || hasCountsBeside(column))
    );
  });
  if (further.length === 0) return;
  reading.warn(
    `further words stand in ${further.map(describeColumn).join(' and ')}, such as ${quote(further[0]!.cells.find(Boolean)!)}, and were not read. ` +
      'If the list is in blocks side by side, move them under one another.',
  );
}
