import { stringify } from 'csv-stringify/sync';
import type { Prompt } from '../../model/pack.ts';
import type { Unigram } from '../../store/database/corpus-database.ts';

/** A spreadsheet would run `-foo` as a formula, so it gets an apostrophe. */
const ESCAPING = { escape_formulas: true };
const LETTERS = /^\p{L}+$/u;

/** `columns` are fields of a row. */
export function toCsv<Row>(columns: (keyof Row & string)[], rows: Row[]): string[] {
  const records = rows.map((row) => columns.map((column) => row[column]));
  return [stringify([columns, ...records], ESCAPING)];
}

/** It is by far the longest table, and a word of letters alone needs no escaping, so few rows go through the library. */
export function unigramsCsv(unigrams: Iterable<Unigram>): string[] {
  const lines = ['word,count,rank,zipf\n'];
  for (const { word, count, rank, zipf } of unigrams) {
    const cell = LETTERS.test(word) ? word : stringify([[word]], { ...ESCAPING, eof: false });
    lines.push(`${cell},${count},${rank},${Number(zipf.toFixed(3))}\n`);
  }
  return [lines.join('')];
}

/** For spreadsheets and flash cards. Without the byte order mark, Excel would spoil every accent. */
export function promptsCsv(levels: readonly Prompt[][]): string[] {
  const rows = levels.flatMap((prompts, index) =>
    prompts.map(({ trigraph, examples, count, answers }) => ({
      count,
      answers,
      level: index + 1,
      prompt: trigraph,
      examples: examples.join(', '),
    })),
  );
  return ['\ufeff', ...toCsv(['level', 'prompt', 'count', 'answers', 'examples'], rows)];
}
