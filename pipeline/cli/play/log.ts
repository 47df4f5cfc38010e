/** `play --log FILE`: one row for each turn, in the table that `build --plays` reads. */
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { CorpusError, inputError, messageOf } from '../../errors.ts';
import { displayPath } from '../../io/paths.ts';

export type LogTurn = (prompt: string, isSolved: boolean, player?: string) => void;

const HEADINGS = 'prompt,solved,player';

function inLog<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = `The log ${displayPath(path)} cannot be written (${messageOf(error)}).`;
    throw new CorpusError('disk', cause, 'Give --log a file in a folder that you can write to.', { cause: error });
  }
}

/** It fails before the first turn if it will fail at all. Each row is written at once, so a killed game loses none. */
export function openLog(path: string): LogTurn {
  const append = (text: string): void => inLog(path, () => appendFileSync(path, text));
  append('');
  const text = inLog(path, () => (statSync(path).isFile() ? readFileSync(path, 'utf8') : ''));
  const [headings] = text.trimStart().split(/[\r\n]/, 1);
  if (headings && headings.replace(/["\s]/g, '').toLowerCase() !== HEADINGS) {
    throw inputError(
      `${displayPath(path)} does not begin with the headings ${HEADINGS}, so new rows would not fit it.`,
      'Give --log a new file. --plays reads several.',
    );
  }
  // A spreadsheet may have saved it since, with other line endings or with none after the last row.
  const newline = /\r\n?/.exec(text)?.[0] ?? '\n';
  if (!headings) append(HEADINGS + newline);
  else if (!/[\r\n]$/.test(text)) append(newline);
  return (prompt, isSolved, player = '') =>
    append(stringify([[prompt, Number(isSolved), player]], { escape_formulas: true, eof: false }) + newline);
}
