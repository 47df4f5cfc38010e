import { stringify } from 'csv-stringify/sync';

/** `columns` are fields of a row. A spreadsheet would run `-foo` as a formula, so it gets an apostrophe. */
export function toCsv<Row>(columns: (keyof Row & string)[], rows: Row[]): string[] {
  return [stringify(rows, { columns, header: true, escape_formulas: true })];
}
