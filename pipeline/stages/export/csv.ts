import { stringify } from 'csv-stringify/sync';
import type { Prompt } from '../../model/pack.ts';

/** `columns` are fields of a row. A spreadsheet would run `-foo` as a formula, so it gets an apostrophe. */
export function toCsv<Row>(columns: (keyof Row & string)[], rows: Row[]): string[] {
  const records = rows.map((row) => columns.map((column) => row[column]));
  return [stringify([columns, ...records], { escape_formulas: true })];
}

/** For spreadsheets and flash cards. Without the byte order mark, Excel would spoil every accent. */
export function promptsCsv(levels: readonly Prompt[][]): string[] {
  const rows = levels.flatMap((prompts, index) =>
    prompts.map(({ trigraph, examples, ...counts }) => ({
      ...counts,
      level: index + 1,
      prompt: trigraph,
      examples: examples.join(', '),
    })),
  );
  return ['\ufeff', ...toCsv(['level', 'prompt', 'count', 'answers', 'examples'], rows)];
}
