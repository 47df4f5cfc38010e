/** Decides which column holds the words and which the counts, or says which option would. */
import { inputError, usageError } from '../../../../errors.ts';
import { quote } from '../../../../format.ts';
import { hasLetter } from '../../../../language/word.ts';
import { share, type Table } from '../../../../tables/find-table.ts';
import { isPlainCount, type Role, roleOf, simplify } from '../../../../tables/headings.ts';
import { CountParser, isNumeric } from '../../../../tables/numbers.ts';
import type { Reading } from '../reading.ts';
import { isUnscalable, parseRate } from './rates.ts';

/** With fewer rows than this, counts of 1, 2, 3… in the only numeric column may be real. */
const ROWS_THAT_PROVE_A_RANK = 20;

/** Leipzig keeps its first identifiers for punctuation, and seldom uses them all. */
const LEIPZIG_RESERVED_IDS = 100;

const TIME = /^1\d{9}(\d{3}|\.\d+)?$/;

export interface Column {
  index: number;
  heading: string | undefined;
  role: Role | undefined;
  cells: string[];
}

export function describeColumn({ index, heading }: Column): string {
  return `column ${index + 1}${heading ? ` (${quote(heading)})` : ''}`;
}

export function columnsOf({ width, header, sample: rows }: Table): Column[] {
  return Array.from({ length: width }, (_, index) => {
    const heading = header?.[index];
    return { index, heading, role: heading ? roleOf(heading) : undefined, cells: rows.map((row) => row[index] ?? '') };
  });
}

/** The column that an option names, by heading or by number from 1. */
export function chosen(columns: Column[], choice: string, flag: string, reading: Reading): Column {
  const column = /^\d+$/.test(choice)
    ? columns[Number(choice) - 1]
    : columns.find(({ heading }) => heading !== undefined && simplify(heading) === simplify(choice));
  if (column) return column;
  throw usageError(
    `${reading.name} has no column ${quote(choice)}.`,
    `Give ${flag} one of these, by number or heading: ${columns.map(describeColumn).join(', ')}.`,
  );
}

/** Applies each preference that leaves a candidate, and insists that exactly one remains. */
export function only(
  candidates: Column[],
  preferences: ((column: Column) => boolean)[],
  what: 'word' | 'count' | 'text',
  reading: Reading,
): Column {
  const left = preferences.reduce((kept, prefers) => (kept.some(prefers) ? kept.filter(prefers) : kept), candidates);
  if (left.length === 1) return left[0]!;
  throw inputError(
    left.length === 0
      ? `${reading.name} has no column of ${what}s.`
      : `${reading.name} could have its ${what}s in ${left.map(describeColumn).join(' or ')}.`,
    `Name it with --${what}-column, by number or heading. If the file is running text, add --format text${what === 'text' ? '' : ', or name its --text-column'}.`,
  );
}

export function findWordColumn(table: Table, reading: Reading): Column {
  const columns = columnsOf(table);
  const { wordColumn } = reading.options;
  if (wordColumn) return chosen(columns, wordColumn, '--word-column', reading);

  const texts = columns.filter(({ cells }) => cells.length === 0 || share(cells, isNumeric) < 0.5);
  const variety = ({ cells }: Column): number => new Set(cells).size;
  const mostVaried = Math.max(...texts.map(variety));
  const lowered = ({ cells }: Column): string => cells.join().toLowerCase();
  return only(
    texts,
    [
      ({ role }) => role === 'word',
      ({ cells }) => share(cells, (cell) => hasLetter(cell) && !/[\s\d]/.test(cell)) > 0.5,
      // A column of parts of speech has few values.
      (column) => variety(column) * 2 > mostVaried,
      (column) => texts.find((other) => lowered(other) === lowered(column)) === column,
    ],
    'word',
    reading,
  );
}

export function valuesOf({ cells }: Column): number[] {
  const parser = new CountParser();
  return cells.map((cell) => {
    const count = parser.parse(cell);
    return typeof count === 'number' ? count : parseRate(cell);
  });
}

/** Whether a column numbers the rows. Beside another column of numbers, a few rows are enough to tell. */
function isRank(column: Column, words: Column, isAlone: boolean): boolean {
  if (column.role === 'rank' || column.role === 'count') return column.role === 'rank';
  const values = valuesOf(column);
  if (values.length > 0 && column.cells.every((cell) => cell.endsWith('.'))) return true;
  const rises = values.every((value, i) => i === 0 || value > values[i - 1]!);
  // Real counts have ties, even in `uniq -c | sort -n`.
  if (isAlone) return values.length >= ROWS_THAT_PROVE_A_RANK && rises && column.index < words.index;
  const sorted = values.toSorted((a, b) => a - b);
  const isNumbering = sorted.every((value, i) => value === sorted[0]! + i) && (rises || sorted[0]! <= 1);
  return values.length > 1 && (isNumbering || (rises && values.at(-1)! <= LEIPZIG_RESERVED_IDS + 2 * values.length));
}

/** Counts rise and fall with the rates that were made from them. Lengths and tied ranks do not. */
function movesWith(counts: Column, rates: Column): boolean {
  const rateOf = valuesOf(rates);
  const rows = valuesOf(counts)
    .map((count, i) => ({ count, rate: rateOf[i]! }))
    .sort((a, b) => a.count - b.count);
  return rows
    .slice(1)
    .every(({ count, rate }, i) => !(count === rows[i]!.count ? rate !== rows[i]!.rate : rate < rows[i]!.rate));
}

function isDescending(column: Column): boolean {
  const values = valuesOf(column);
  return new Set(values).size > 2 && values.every((value, i) => i === 0 || value <= values[i - 1]!);
}

/** One fraction in a long column of whole numbers is a damaged row. */
export function holdsRates({ cells, role }: Column): boolean {
  const parser = new CountParser();
  const fractions = cells.filter((cell) => parser.parse(cell) === 'a fraction').length;
  return role === 'rate' || fractions > (cells.length >= 20 ? 1 : 0);
}

/** Seconds or milliseconds since 1970, as chats and logs have them. */
function holdsTimes(column: Column): boolean {
  const { role, heading = '', cells } = column;
  if (role || cells.length === 0) return false;
  const isNamed = /\b(date|time|timestamp|unixtime|created|ts)\b/.test(simplify(heading));
  return (isNamed || (cells.length >= 5 && !isDescending(column))) && cells.every((cell) => TIME.test(cell));
}

/** Whole counts are preferred, and rates taken where there are none. */
export function findCountColumn(table: Table, words: Column, reading: Reading): Column {
  const columns = columnsOf(table);
  const { countColumn } = reading.options;
  if (countColumn) return scalable(chosen(columns, countColumn, '--count-column', reading), reading);

  const numbers = columns
    .filter(({ index, cells }) => index !== words.index && share(cells, isNumeric) >= 0.5)
    .filter((column) => !holdsTimes(column));
  const rates = numbers.filter(holdsRates);
  const ranks = numbers.filter(
    (column) => (column.role === 'rank' || !rates.includes(column)) && isRank(column, words, numbers.length === 1),
  );
  const isCount = (column: Column): boolean =>
    !rates.includes(column) &&
    (column.role === 'count' ||
      rates.length === 0 ||
      isDescending(column) ||
      rates.some((rate) => movesWith(column, rate)));
  const column = only(
    numbers,
    [
      (candidate) => !ranks.includes(candidate),
      isCount,
      ({ heading }) => !isUnscalable(heading),
      ({ role }) => role === 'count',
      ({ role }) => role === 'rate',
      ({ heading }) => isPlainCount(heading),
    ],
    'count',
    reading,
  );
  if (ranks.includes(column)) {
    throw inputError(
      `${reading.name} has ranks in ${describeColumn(column)}, and no counts.`,
      `Add --format ranked to estimate counts from the order of the rows, or --count-column ${column.index + 1} if they are counts.`,
    );
  }
  return scalable(column, reading);
}

function scalable(column: Column, reading: Reading): Column {
  if (!isUnscalable(column.heading)) return column;
  throw inputError(
    `${reading.name} has logarithms or running totals in ${describeColumn(column)}, which make no counts.`,
    'Name another --count-column, or add --format ranked to go by the order of the rows.',
  );
}
