import { type CorpusError, inputError } from '../errors.ts';
import { formatBytes } from '../format.ts';

export const MAX_LINE_BYTES = 1_000_000;
/** The most that a reader holds of one record or tag. The longest novels have about 10 MB. */
export const MAX_HELD_BYTES = 16_000_000;

/** A file that is being read, and the wording of what is wrong with it. */
export class UserFile {
  /** What messages call a line. A spreadsheet has rows. */
  placeOf = (line: number): string => `line ${line}`;
  /** The steps that depend on which option named the file. */
  protected advice = { longLine: 'Check that it is the right file.', openQuote: '' };

  constructor(
    readonly name: string,
    /** Takes a sentence that follows the file's name and a colon. */
    readonly warn: (problem: string) => void,
  ) {}

  /** Hears of titles, headings and empty rows. A reader that tallies its rows overrides this. */
  passOver(_rows: number): void {}

  /** Stops at a malformed row. A reader that may skip such rows overrides this. */
  badRow(line: number | string, problem: string, hint = ''): void {
    throw this.errorAt(line, problem, `${hint} Mend or remove that row.`.trim());
  }

  errorAt(line: number | string, problem: string, hint: string): CorpusError {
    return inputError(`${this.name}, ${typeof line === 'string' ? line : this.placeOf(line)}: ${problem}`, hint);
  }

  tooLarge(what: string, limit = MAX_HELD_BYTES): CorpusError {
    return inputError(
      `${this.name} has ${what} that is larger than the limit of ${formatBytes(limit)}.`,
      'Save it as CSV or plain text, which may be of any size.',
    );
  }

  lineTooLong(line: number, limit = MAX_LINE_BYTES): CorpusError {
    return this.errorAt(line, `the line is longer than the limit of ${formatBytes(limit)}.`, this.advice.longLine);
  }

  unclosedQuote(line: number): CorpusError {
    return this.errorAt(
      line,
      'a quotation mark opens a cell, and none closes it.',
      `Write a quotation mark inside a quoted cell as "", or remove it. ${this.advice.openQuote}`.trim(),
    );
  }
}
