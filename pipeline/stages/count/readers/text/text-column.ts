/** Running text in one column of a table, such as Tatoeba's `id, language, sentence`. */
import { inputError } from '../../../../errors.ts';
import { quote } from '../../../../format.ts';
import { isWord } from '../../../../language/word.ts';
import type { ReadOptions } from '../../../../model/reading.ts';
import { isComment, share, type Table, type TableKind } from '../../../../tables/find-table.ts';
import { roleOf, simplify } from '../../../../tables/headings.ts';
import { isNumeric } from '../../../../tables/numbers.ts';
import { USUAL_SEPARATORS } from '../../../../tables/sheet.ts';
import { doubtEntries } from '../doubts.ts';
import { type Column, chosen, columnsOf, describeColumn, only } from '../list/columns.ts';
import type { Reading } from '../reading.ts';
import { readPassages } from './text.ts';

/** Five words, or the end of a sentence. An n-gram such as `de la casa` has neither. */
const PROSE = /\S(\s+\S+){4}|\p{L}\s?[.!?…。]["”»]?$/u;

/** A table that need have no counts, and whose cells may run over several lines. */
export function tableOfTexts({ textColumn, wordColumn }: ReadOptions): TableKind {
  const named = [textColumn, wordColumn].map((heading) => heading && simplify(heading));
  const isKnown = (cell: string): boolean =>
    roleOf(cell) !== undefined || (cell !== '' && named.includes(simplify(cell)));
  const isName = (cell: string): boolean => cell.length < 40 && !isNumeric(cell) && !/ .*[.!?]$/.test(cell);
  return {
    holdsText: true,
    // Tatoeba's tab-separated sentences begin with quotation marks that mean nothing to the table.
    separators: () => [{ mark: '\t' }, ...USUAL_SEPARATORS],
    headingsIn(cells, [next = []]) {
      if (!cells.every(isName)) return 0;
      // A title may be a known heading too, but has fewer cells.
      if (cells.some(isKnown)) return 1 + cells.filter(Boolean).length;
      return Number(next.length === cells.length && next.some(isNumeric));
    },
    merit({ body, width, separator }) {
      const regularity = separator ? share(body, (cells) => cells.length === width) : 1;
      return regularity >= 0.8 ? [Number(width > 1), regularity] : undefined;
    },
  };
}

function holdsProse({ cells, role }: Column): boolean {
  const filled = cells.filter(Boolean).map((cell) => cell.slice(-300));
  return filled.length > 0 && share(filled, (cell) => (role === 'text' ? /\s/ : PROSE).test(cell)) >= 0.5;
}

function holdsWords({ cells }: Column): boolean {
  return share(cells, isWord) >= 0.8 && new Set(cells).size > Math.max(1, cells.length / 2);
}

/** Nothing for a list of words that has examples beside them, or for prose that happens to have commas. */
export function findTextColumn(table: Table | undefined, mustBeTable: boolean, reading: Reading): Column | undefined {
  const { textColumn } = reading.options;
  const columns = table ? columnsOf(table) : [];
  if (textColumn && !table) {
    throw inputError(`${reading.name} has no columns for --text-column to choose from.`, 'Leave the option out.');
  }
  if (textColumn) return chosen(columns, textColumn, '--text-column', reading);

  const texts = columns.filter(holdsProse);
  const isHeaded = texts.some(({ role }) => role === 'text');
  const isList = columns.some((column) => (isHeaded ? column.role === 'count' : holdsWords(column)));
  const isTable = mustBeTable || isHeaded || columns.some(({ cells }) => share(cells, isNumeric) >= 0.9);
  if (texts.length === 0 || isList || !isTable) return undefined;
  return only(texts, [({ role }) => role === 'text'], 'text', reading);
}

export function readTextColumn(table: Table, column: Column, reading: Reading): Promise<void> {
  const { index } = column;
  const { width, separator } = table;
  reading.layout = `${table.label} table, text in ${describeColumn(column)}`;
  warnOfLanguages(table, column, reading);
  doubtEntries(column.cells, reading);

  function textOf(cells: string[]): string {
    if (cells.length === width || !separator) return cells[index] ?? '';
    if (cells.length < width && isComment(cells)) return '';
    // The text has a delimiter or a line break of its own.
    return (cells.length > width ? cells.slice(index, index + 1 + cells.length - width) : cells).join(' ');
  }
  async function* passages(): AsyncIterable<string> {
    for await (const rows of table.rows()) {
      yield rows.map(({ cells }) => `${textOf(cells)}\n`).join('');
    }
  }
  return readPassages(passages(), reading);
}

/** Tatoeba's full export mixes hundreds of languages, each named just before its sentence. */
function warnOfLanguages({ sample: rows, header }: Table, { index }: Column, reading: Reading): void {
  const codes = [...new Set(rows.map((row) => row[index - 1] ?? ''))];
  if (header || codes.length < 2 || share(codes, (code) => /^[a-z]{3}$/.test(code)) < 0.9) return;
  reading.warn(
    `column ${index} seems to name several languages (${codes.slice(0, 3).map(quote).join(', ')}), and all were counted. Keep only the rows of yours.`,
  );
}
