/** Finds the table, if there is one, in the first lines of a file. */
import { quote } from '../../../../format.ts';
import { hasLetter } from '../../../../language/word.ts';
import { commonest } from '../../../../tables/delimited.ts';
import { roleOf } from '../../../../tables/headings.ts';
import { cellsOf, isComment } from '../../../../tables/layout.ts';
import { isNumeric } from '../../../../tables/numbers.ts';

/** How far down a header or the first row may be, not counting comments and empty rows. */
const MAX_TITLE_LINES = 20;

/** The one title that has the very shape of a row. */
const TOP_N = /^Top \d+0\s*$/;

const DELIMITER_NAMES: Record<string, string> = {
  '\t': 'tab',
  ';': 'semicolon',
  ',': 'comma',
  '|': 'bar',
  ':': 'colon',
  ' ': 'space',
};
/** Any other mark between a word and its count, as in `casa$12` or `casa = 12`. */
const OTHER_DELIMITER = /^[\p{L}\p{M}'’-]+ *([^\s\p{L}\p{M}\p{N}.'’"(+-]|(?<= )-(?= )) *\d+\s*$/u;

/** The spreadsheet or JSON that a tab-separated table was made from. */
export interface Origin {
  label: string;
  hasHeader?: boolean;
}

export function labelOf(delimiter: string, origin?: Origin): string {
  return origin?.label ?? `${DELIMITER_NAMES[delimiter] ?? quote(delimiter)}-separated`;
}

export interface Table {
  /** What messages call it. */
  label: string;
  origin: Origin | undefined;
  delimiter: string;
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
  /** The share of those lines that at least have the right number of cells. Without a header or many numbers, it is 0. */
  regularity: number;
}

/** Comments and empty rows. A row for the token `#` is no word either way. */
export function isFiller(cells: readonly string[]): boolean {
  return cells.length === 0 || isComment(cells);
}

/** Splits at spaces. With more than `width` pieces, `1 234` is one number and `new york` one entry. */
export function splitAtSpaces(line: string, width: number): string[] {
  const text = line.trim();
  let cells = text ? text.split(/[ \t]+/) : [];
  if (cells.length > width) cells = text.split(/(?<!\d)[ \t]+|[ \t]+(?!\d{3}(?:[ \t]|$))/);
  return cells.map((cell) => cell.replace(/^"(.+)"$|^\((\d.*)\)$/, '$1$2'));
}

/** Leipzig and Google write `"` as a token, unescaped, and a quoting parser would swallow lines. */
function usesQuotes(lines: readonly string[], delimiter: string): boolean {
  const hasBareQuote = (line: string): boolean =>
    line.split('"').length % 2 === 0 && cellsOf(line, delimiter).some(isNumeric);
  if (delimiter !== '\t') return !lines.some((line) => hasBareQuote(line) && line.split(delimiter).includes('"'));
  return lines.some((line) => line.includes('"')) && !lines.some(hasBareQuote);
}

function isRow(cells: readonly string[], delimiter: string): boolean {
  const texts = cells.filter((cell) => cell !== '' && !isNumeric(cell));
  // A sentence with a number in it is no row.
  if (delimiter === ' ' && texts.length > 2) return false;
  return (
    cells.some(isNumeric) &&
    (texts.some((cell) => /^\S+( \p{L}+)?$/u.test(cell)) || (texts.length === 0 && cells.length > 1))
  );
}

function fitTable(lines: readonly string[], delimiter: string, split: string[][], origin?: Origin): Table | undefined {
  const filled = split.map((cells, line) => ({ cells, line })).filter(({ cells }) => cells.length > 0);
  const content = filled.filter(({ cells }) => !isFiller(cells));
  const top = filled.filter(({ line }) => line <= (content[MAX_TITLE_LINES]?.line ?? Infinity));
  const isHeading = (cells: string[]): boolean => cells.length > 1 && !cells.some(isNumeric);
  const candidates = content.filter(
    ({ cells, line }) => isRow(cells, delimiter) && !(line === 0 && TOP_N.test(lines[0]!)),
  );

  // Known headings outrank a title that looks like a row, such as `Exported,2024`.
  const named =
    origin?.hasHeader && split[0]!.length > 1
      ? filled[0]
      : top.find(
          ({ cells, line }) =>
            isHeading(cells) &&
            cells.filter(roleOf).length >= (candidates.length > 0 ? 2 : Math.max(2, cells.length / 2)) &&
            (delimiter !== ' ' ||
              cells.length === (candidates.find((row) => row.line > line) ?? { cells }).cells.length),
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

  const hasCounts = named !== undefined || body.filter((cells) => cells.some(isNumeric)).length * 2 >= body.length;
  const above = titles.at(-1)?.cells;
  return {
    label: labelOf(delimiter, origin),
    origin,
    delimiter,
    isQuoted: !origin && delimiter !== ' ' && usesQuotes(lines.slice(linesAbove), delimiter),
    width,
    header: named?.cells ?? (above?.length === width && isHeading(above) ? above : undefined),
    linesAbove,
    rows,
    fit: body.length === 0 ? 1 : rows.length / body.length,
    regularity: body.filter((cells) => cells.length === width && hasCounts).length / Math.max(1, body.length),
  };
}

/** The reading of these lines under which most of them are rows of words and numbers. */
export function findTable(lines: readonly string[], origin?: Origin): Table | undefined {
  if (origin)
    return fitTable(
      lines,
      '\t',
      lines.map((line) => cellsOf(line, '\t')),
      origin,
    );
  const other = OTHER_DELIMITER.exec(lines.findLast((line) => /\d/.test(line)) ?? '')?.[1];
  const delimited = [...new Set(['\t', ';', ',', '|', ':', other === '-' ? ' - ' : (other ?? ':')])]
    .filter((delimiter) => lines.some((line) => line.includes(delimiter)))
    .map((delimiter) =>
      fitTable(
        lines,
        delimiter,
        lines.map((line) => cellsOf(line, delimiter)),
      ),
    );
  const spaced = [Infinity, 0].map((width) =>
    fitTable(
      lines,
      ' ',
      lines.map((line) => splitAtSpaces(line, width)),
    ),
  );

  const rowsWith =
    (pattern: RegExp) =>
    ({ rows }: Table): number =>
      rows.filter((row) => row.some((cell) => pattern.test(cell))).length;
  const [phraseRows, wordRows] = [rowsWith(/^[\p{L}\p{M}'’ -]+$/u), rowsWith(/^[\p{L}\p{M}'’-]+$/u)];
  return [...delimited, ...spaced]
    .filter((table) => table !== undefined)
    .sort(
      (a, b) => phraseRows(b) - phraseRows(a) || wordRows(b) - wordRows(a) || Number(!a.header) - Number(!b.header),
    )[0];
}
