/** What a table of words and counts looks like. */
import { MAX_LINE_BYTES } from '../io/user-file.ts';
import { hasLetter } from '../language/word.ts';
import type { Table, TableKind } from './find-table.ts';
import { roleOf } from './headings.ts';
import { isNumeric } from './numbers.ts';
import { cellsOf, type Separator } from './sheet.ts';

/** The one title that has the very shape of a row. */
const TOP_N = /^Top \d+0$/;
/** Any other mark between a word and its count, as in `casa$12` or `casa = 12`. */
const OTHER_MARK = /^[\p{L}\p{M}'’-]+ *([^\s\p{L}\p{M}\p{N}.'’"(+-]|(?<= )-(?= )) *\d+\s*$/u;

/** With more than `width` pieces, `1 234` is one number and `new york` one entry. */
function splitAtSpaces(line: string, width: number): string[] {
  const text = line.trim();
  let cells = text.split(/[ \t]+/);
  if (cells.length > width) cells = text.split(/(?<!\d)[ \t]+|[ \t]+(?!\d{3}(?:[ \t]|$))/);
  return cells.map((cell) => cell.replace(/^"(.+)"$|^\((\d.*)\)$/, '$1$2'));
}

/** Until the table's width is known, both readings of `1 234` are tried. */
const SPACES = [Infinity, 0].map(
  (presumed): Separator => ({ mark: ' ', split: (line, width = presumed) => splitAtSpaces(line, width) }),
);

/** Leipzig and Google write `"` as a token, unescaped, and a quoting parser would swallow lines. */
function usesQuotes(lines: readonly string[], mark: string): boolean {
  const hasBareQuote = (line: string): boolean =>
    line.split('"').length % 2 === 0 && line.split(mark).some((cell) => isNumeric(cell.trim()));
  if (mark !== '\t') return !lines.some((line) => hasBareQuote(line) && line.split(mark).includes('"'));
  return lines.some((line) => line.includes('"')) && !lines.some(hasBareQuote);
}

function isRow(cells: string[], separator?: string): boolean {
  const texts = cells.filter((cell) => cell !== '' && !isNumeric(cell));
  // A sentence with a number in it is no row.
  if (separator === ' ' && (texts.length > 2 || TOP_N.test(cells.join(' ')))) return false;
  return (
    cells.some(isNumeric) &&
    (texts.some((cell) => /^\S+( \p{L}+)?$/u.test(cell)) || (texts.length === 0 && cells.length > 1))
  );
}

/** Two known headings outrank a title that looks like a row, such as `Exported,2024`. */
function headingsIn(cells: string[], below: string[][], separator?: string): number {
  const known = cells.filter(roleOf).length;
  if (known < 2 || cells.some(isNumeric)) return 0;
  const row = below.find((next) => isRow(next, separator));
  // Between spaces, a sentence such as `list of words and counts` has headings too.
  const fits = row ? separator !== ' ' || row.length === cells.length : known >= cells.length / 2;
  return fits ? 2 : 0;
}

/** The separator under which most lines are rows of words and numbers. */
function merit({ header, sample, width }: Table): number[] | undefined {
  if (header ? width < 2 : !sample.flat().some(hasLetter)) return undefined;
  const rowsWith = (pattern: RegExp): number => sample.filter((row) => row.some((cell) => pattern.test(cell))).length;
  return [rowsWith(/^[\p{L}\p{M}'’ -]+$/u), rowsWith(/^[\p{L}\p{M}'’-]+$/u), header ? 1 : 0];
}

export function tableOfCounts(skipsBadRows = false): TableKind {
  function separators(lines: readonly string[]): Separator[] {
    const other = OTHER_MARK.exec(lines.findLast((line) => /\d/.test(line)) ?? '')?.[1] ?? ':';
    const marks = [...new Set([...'\t;,|:', other === '-' ? ' - ' : other])];
    const present = marks.filter((mark) => lines.some((line) => line.includes(mark)));
    const delimiters = present.map((mark): Separator => {
      const isQuoted = usesQuotes(lines, mark);
      // Read line by line, a quotation mark that is never closed costs one row, and not all that follow.
      return isQuoted && skipsBadRows ? { mark, split: (line) => cellsOf(line, mark) } : { mark, isQuoted };
    });
    return [...delimiters, ...SPACES];
  }
  return { separators, headingsIn, isRow, merit, maxRowBytes: MAX_LINE_BYTES };
}
