/** What one row of a table of plays says. */
import { type CorpusError, inputError } from '../../../errors.ts';
import { formatCount, quote } from '../../../format.ts';
import type { Row } from '../../../tables/delimited.ts';
import type { TableKind } from '../../../tables/find-table.ts';
import { simplify } from '../../../tables/headings.ts';
import { CountParser } from '../../../tables/numbers.ts';
import type { UserTable } from '../../../tables/read-tables.ts';

const COLUMNS = ['prompt', 'solved', 'tries', 'player'] as const;
export const TABLE_OF_PLAYS: TableKind = {
  headingsIn: (cells) => COLUMNS.filter((column) => cells.map(simplify).includes(column)).length,
};
const FORM = 'The top row must name the columns prompt and solved, and may name tries and player.';

/** As programs write them, and as spreadsheets do in the bundled languages. */
const TRUTHS = new Map([
  ...'1 true t yes y verdadero vrai wahr vero verdadeiro истина'.split(' ').map((word) => [word, 1] as const),
  ...'0 false f no n falso faux falsch ложь'.split(' ').map((word) => [word, 0] as const),
]);

export interface Play {
  prompt: string;
  /** Empty where the row names nobody. */
  player: string;
  tries: number;
  solved: number;
}

function findColumns({ file: { name }, header }: UserTable): Record<(typeof COLUMNS)[number], number> {
  if (!header) throw inputError(`${name} has no column named prompt or solved.`, FORM);
  const headings = header.map(simplify);
  const find = (column: string, isNeeded: boolean): number => {
    const at = headings.indexOf(column);
    if (at !== headings.lastIndexOf(column)) {
      throw inputError(`${name} has two columns named ${column}.`, 'Rename or remove one of them.');
    }
    if (at >= 0) return at;
    if (isNeeded)
      throw inputError(`${name} has no column named ${column}, only ${header.map(quote).join(', ')}.`, FORM);
    return header.length;
  };
  return {
    prompt: find('prompt', true),
    solved: find('solved', true),
    tries: find('tries', false),
    player: find('player', false),
  };
}

/** Throws at once if the table lacks a column. */
export function rowReader(table: UserTable): (row: Row) => Play {
  let columns = findColumns(table);
  let width = table.header!.length;
  const parsers = { tries: new CountParser(), solved: new CountParser() };
  const badRow = (line: number, fault: string, hint: string): CorpusError =>
    table.file.errorAt(line, `${fault}.`, hint);

  function count(column: 'tries' | 'solved', cell: string, line: number): number {
    const value = parsers[column].parse(cell);
    if (typeof value === 'number') return value;
    const fault = cell === '' ? `${column} is empty` : `${column} is ${quote(cell)}, which is ${value}`;
    const forms = column === 'tries' ? 'how many turns the row stands for' : '1 or 0, or how many tries were right';
    throw badRow(line, fault, `Write ${forms}, as a whole number.`);
  }

  return ({ cells, line }) => {
    // JSON may bring a new field at any record.
    if (table.header!.length > width) [columns, width] = [findColumns(table), table.header!.length];
    if (cells.length > width) {
      const fault = `it has ${cells.length} cells under ${width} headings`;
      throw badRow(line, fault, 'Put quotation marks around a cell that holds the separator.');
    }
    const [prompt, triesCell, solvedCell = ''] = [cells[columns.prompt], cells[columns.tries], cells[columns.solved]];
    if (!prompt) throw badRow(line, 'prompt is empty', 'Fill it in, or remove the row.');
    const tries = triesCell ? count('tries', triesCell, line) : 1;
    const solved = TRUTHS.get(solvedCell.toLowerCase()) ?? count('solved', solvedCell, line);
    if (solved > tries) {
      const hint = triesCell ? 'solved is how many of the tries were right.' : 'Give totals a column named tries.';
      throw badRow(line, `more were solved (${formatCount(solved)}) than tried (${formatCount(tries)})`, hint);
    }
    return { prompt, player: cells[columns.player] ?? '', tries, solved };
  };
}
