/** Finds the table, if there is one, in the first lines of a file. */
import { parse } from 'csv-parse/sync';
import { hasLetter } from '../../../../language/word.ts';
import { isNumeric } from './counts.ts';
import { roleOf } from './headings.ts';

/** How far down a header or the first row may be, not counting comments and empty rows. */
const MAX_TITLE_LINES = 20;

/** A rank such as `#1`, or a spreadsheet's `#N/A`, begins no comment. */
const COMMENT = /^(#(?!\d+$|N\/A$|[A-Z/0]+[!?]$)|\/\/)/;

/** The one title that has the very shape of a row. */
const TOP_N = /^Top \d+0\s*$/;

export const DELIMITER_NAMES = {
  '\t': 'tab',
  ';': 'semicolon',
  ',': 'comma',
  '|': 'bar',
  ':': 'colon',
  ' ': 'space',
} as const;
export type Delimiter = keyof typeof DELIMITER_NAMES;

export interface Table {
  delimiter: Delimiter;
  isQuoted: boolean;
  /** How many cells a row has, not counting empty ones at its end. */
  width: number;
  header: string[] | undefined;
  /** How many lines stand above the first row. */
  linesAbove: number;
  /** The sample's well-formed rows. */
  rows: string[][];
  /** Their share of the lines that should be rows. */
  fit: number;
  /** The share of those lines that at least have the right number of cells. */
  regularity: number;
}

/** Comments and empty rows. A row for the token `#` is no word either way. */
export function isFiller(cells: readonly string[]): boolean {
  return cells.length === 0 || COMMENT.test(cells[0]!);
}

export function trimCells(cells: string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  while (trimmed.at(-1) === '') trimmed.pop();
  return trimmed;
}

/** Splits at spaces. With more than `width` pieces, `1 234` is one number and `new york` one entry. */
export function splitAtSpaces(line: string, width: number): string[] {
  const text = line.trim();
  let cells = text ? text.split(/[ \t]+/) : [];
  if (cells.length > width) cells = text.split(/(?<!\d)[ \t]+|[ \t]+(?!\d{3}(?:[ \t]|$))/);
  return cells.map((cell) => cell.replace(/^"(.+)"$|^\((\d.*)\)$/, '$1$2'));
}

function splitDelimited(line: string, delimiter: Delimiter): string[] {
  if (!line.includes('"')) return trimCells(line.split(delimiter));
  try {
    return trimCells(parse(line, { delimiter, trim: delimiter !== '\t' })[0] ?? []);
  } catch {
    return trimCells(line.split(delimiter));
  }
}

/** Leipzig and Google write `"` as a token, unescaped, and a quoting parser would swallow lines. */
function usesQuotes(lines: readonly string[], delimiter: Delimiter): boolean {
  const hasBareQuote = (line: string): boolean =>
    line.split('"').length % 2 === 0 && splitDelimited(line, delimiter).some(isNumeric);
  if (delimiter !== '\t') return !lines.some((line) => hasBareQuote(line) && line.split(delimiter).includes('"'));
  return lines.some((line) => line.includes('"')) && !lines.some(hasBareQuote);
}

function isRow(cells: readonly string[], delimiter: Delimiter): boolean {
  const texts = cells.filter((cell) => cell !== '' && !isNumeric(cell));
  // A sentence with a number in it is no row.
  if (delimiter === ' ' && texts.length > 2) return false;
  return (
    cells.some(isNumeric) &&
    (texts.some((cell) => /^\S+( \p{L}+)?$/u.test(cell)) || (texts.length === 0 && cells.length > 1))
  );
}

function commonest(values: readonly number[]): number | undefined {
  const tallies = new Map<number, number>();
  for (const value of values) tallies.set(value, (tallies.get(value) ?? 0) + 1);
  return [...tallies].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0];
}

function fitTable(lines: readonly string[], delimiter: Delimiter, split: string[][]): Table | undefined {
  const filled = split.map((cells, line) => ({ cells, line })).filter(({ cells }) => cells.length > 0);
  const content = filled.filter(({ cells }) => !isFiller(cells));
  const top = filled.filter(({ line }) => line <= (content[MAX_TITLE_LINES]?.line ?? Infinity));
  const isHeading = (cells: string[]): boolean => cells.length > 1 && !cells.some(isNumeric);
  const candidates = content.filter(
    ({ cells, line }) => isRow(cells, delimiter) && !(line === 0 && TOP_N.test(lines[0]!)),
  );

  // Known headings outrank a title that looks like a row, such as `Exported,2024`.
  const named = top.find(
    ({ cells, line }) =>
      isHeading(cells) &&
      cells.filter(roleOf).length >= 2 &&
      (delimiter !== ' ' || cells.length === (candidates.find((row) => row.line > line) ?? { cells }).cells.length),
  );
  const below = candidates.filter(({ line }) => line > (named?.line ?? -1));
  const width = named?.cells.length ?? commonest(below.map(({ cells }) => cells.length));
  if (width === undefined) return undefined;

  const fits = (cells: string[]): boolean =>
    isRow(cells, delimiter) && (cells.length === width || (named !== undefined && cells.length < width));
  // A row that is only too wide, like `de,1,234`, must not pass for a title.
  const first = below.find(({ cells }) => fits(cells) || cells.filter((cell) => !isNumeric(cell)).length === 1);
  const linesAbove = named ? named.line + 1 : (first?.line ?? 0);
  const titles = content.filter(({ line }) => line < linesAbove);
  const body = content.filter(({ line }) => line >= linesAbove).map(({ cells }) => cells);
  const rows = body.filter(fits);
  if (!named && (titles.length > Math.min(MAX_TITLE_LINES, rows.length + 1) || !rows.flat().some(hasLetter)))
    return undefined;

  const above = titles.at(-1)?.cells;
  return {
    delimiter,
    isQuoted: delimiter !== ' ' && usesQuotes(lines.slice(linesAbove), delimiter),
    width,
    header: named?.cells ?? (above?.length === width && isHeading(above) ? above : undefined),
    linesAbove,
    rows,
    fit: body.length === 0 ? 1 : rows.length / body.length,
    regularity: body.filter((cells) => cells.length === width).length / Math.max(1, body.length),
  };
}

/** The reading of these lines under which most of them are rows of words and numbers. */
export function findTable(lines: readonly string[]): Table | undefined {
  const delimited = (['\t', ';', ',', '|', ':'] as const)
    .filter((delimiter) => lines.some((line) => line.includes(delimiter)))
    .map((delimiter) =>
      fitTable(
        lines,
        delimiter,
        lines.map((line) => splitDelimited(line, delimiter)),
      ),
    );
  const spaced = [Infinity, 0].map((width) =>
    fitTable(
      lines,
      ' ',
      lines.map((line) => splitAtSpaces(line, width)),
    ),
  );

  const wordRows = ({ rows }: Table): number =>
    rows.filter((row) => row.some((cell) => /^[\p{L}\p{M}'’-]+$/u.test(cell))).length;
  return [...delimited, ...spaced]
    .filter((table) => table !== undefined)
    .sort((a, b) => wordRows(b) - wordRows(a) || Number(!a.header) - Number(!b.header))[0];
}
