import { stringify } from 'csv-stringify/sync';
import type { Prompt } from '../../model/pack.ts';
import type { Trigraph, Unigram } from '../../store/database/corpus-database.ts';

/** A spreadsheet would run `-foo` as a formula, so it gets an apostrophe. */
export function toCsv(rows: unknown[], columns?: string[]): string {
  return stringify(rows, { columns, header: columns !== undefined, escape_formulas: true });
}

export function unigramsCsv(unigrams: Iterable<Unigram>): string {
  const rows = Array.from(unigrams, ({ word, count, rank, zipf }) => [word, count, rank, Number(zipf.toFixed(3))]);
  return toCsv(rows, ['word', 'count', 'rank', 'zipf']);
}

export function trigraphsCsv(trigraphs: Trigraph[]): string {
  return toCsv(trigraphs, ['trigraph', 'count', 'rank', 'answers', 'level']);
}

/** For spreadsheets and flash cards. Without the byte order mark, Excel would spoil every accent. */
export function promptsCsv(levels: readonly Prompt[][]): string {
  const rows = levels.flatMap((prompts, index) =>
    prompts.map(({ trigraph, count, answers, examples }) => [index + 1, trigraph, count, answers, examples.join(', ')]),
  );
  return `\ufeff${toCsv(rows, ['level', 'prompt', 'count', 'answers', 'examples'])}`;
}
