/** A table that was laid out for printing has several blocks side by side, each under the same headings. */
import { type Row, trimCells } from './delimited.ts';
import type { Table } from './find-table.ts';
import { simplify } from './headings.ts';

/** pandas and spreadsheets tell repeated headings apart by a number. */
export function withoutNumber(heading = ''): string {
  return simplify(heading).replace(/[ .]?\d+$/, '');
}

/** The table with each block's rows as rows of their own. */
export function stackBlocks(table: Table): Table {
  const { header = [] } = table;
  const names = header.map(withoutNumber);
  const starts = [...names.keys()].filter((at) => names[at] === names.find(Boolean));
  const blocksOf = (cells: string[]): string[][] => starts.map((at, i) => trimCells(cells.slice(at, starts[i + 1])));
  if (starts.length < 2 || new Set(blocksOf(names).map(String)).size > 1) return table;

  const filledBlocksOf = (cells: string[]): string[][] => blocksOf(cells).filter((block) => block.length > 0);
  async function* rows(): AsyncIterable<Row[]> {
    for await (const batch of table.rows()) {
      yield batch.flatMap(({ cells, line }) => filledBlocksOf(cells).map((block) => ({ cells: block, line })));
    }
  }
  const [first = []] = blocksOf(header);
  const body = table.body.flatMap(filledBlocksOf);
  return {
    label: `${table.label} ${starts.length}-block`,
    separator: table.separator,
    header: first,
    width: first.length,
    body,
    sample: body,
    rows,
  };
}
