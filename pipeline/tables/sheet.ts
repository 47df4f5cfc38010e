/** A file's rows before anything is known of their layout: lines of text, a sheet of a workbook, or JSON records. */
import { parse } from 'csv-parse/sync';
import { quote } from '../format.ts';
import type { Peeked } from '../io/chunks.ts';
import { SAMPLE_BYTES, SAMPLE_LINES, sampleLines } from '../io/lines.ts';
import type { UserFile } from '../io/user-file.ts';
import { delimitedRows, type Row, splitRows } from './delimited.ts';

/** How JSON with rows in it begins, even under a comment or a Markdown fence. */
export const JSON_START =
  /^((```|\/\/|#).*\n\s*)*(\[\s*)*(\{\s*"([^"\\\n]|\\.)*"\s*:|\[\s*"([^"\\\n]|\\.)*"\s*[,\]]|\[\s*\[\s*\d+\s*,)/;
/** The part by which a zip is known for an Excel workbook. */
export const WORKBOOK_PART = /^xl\/workbook\.xml$/i;

/** Excel's note of the separator, on a line of its own. */
const SEPARATOR_NOTE = /^"?sep=(.)/i;
const NAMES: Record<string, string> = {
  '\t': 'tab',
  ';': 'semicolon',
  ',': 'comma',
  '|': 'bar',
  ':': 'colon',
  ' ': 'space',
};

export interface Separator {
  mark: string;
  /** Whether a quotation mark at the start of a cell quotes it, or is text like any other. */
  isQuoted?: boolean;
  /** Cuts one line, where the rules of CSV do not. `width` is the table's, once that is known. */
  split?(line: string, width?: number): string[];
}

/** Where two serve equally well, the earlier is less likely to be part of a cell's text. */
export const USUAL_SEPARATORS: readonly Separator[] = [...'\t;,|'].map((mark) => ({ mark, isQuoted: true }));
export const WHOLE_LINES: Separator = { mark: '', split: (line) => [line] };

/** One way to part a sheet into cells. */
export interface Cut {
  /** What messages call it. */
  label: string;
  /** A workbook and JSON have none. */
  separator?: string;
  /** The names of the columns, where the format gives them. JSON adds to them as it is read. */
  names?: string[] | undefined;
  sample: Row[];
  /** `maxBytes` is the most that a row of text may have. */
  rowsBelow(line: number, width: number, maxBytes: number): AsyncIterable<Row[]>;
}

export interface Sheet {
  file: UserFile;
  /** The first lines, if it is text. */
  lines?: readonly string[];
  /** Whether its cells are HTML, if the file says. */
  isHtml?: boolean;
  /** Text has a cut for each separator. Other sheets have just the one. */
  cuts(separators: readonly Separator[]): Cut[];
}

/** `notes` is how many lines at the top say how to read the rest. */
export function sheetOfText({ head, chunks }: Peeked, file: UserFile, notes = 0): Sheet {
  const all = sampleLines(head);
  const noted = SEPARATOR_NOTE.exec(all[0] ?? '')?.[1];
  const skipped = noted ? 1 : notes;
  const lines = all.fill('', 0, skipped);

  function cutAt({ mark, isQuoted = false, split }: Separator): Cut {
    const cellsIn = split ?? ((line: string) => line.split(mark));
    return {
      label: `${NAMES[mark] ?? quote(mark)}-separated`,
      separator: mark,
      sample: isQuoted ? quotedRows(lines, mark) : lines.map((line, i) => ({ cells: cellsIn(line), line: i + 1 })),
      rowsBelow(line, width, maxBytes) {
        const linesAbove = Math.max(line, skipped);
        if (split) return splitRows(chunks, (text) => split(text, width), linesAbove, file, maxBytes);
        return delimitedRows(chunks, { delimiter: mark, isQuoted, linesAbove }, file, maxBytes);
      },
    };
  }
  function cuts(separators: readonly Separator[]): Cut[] {
    if (noted && separators[0] !== WHOLE_LINES) return [cutAt({ mark: noted, isQuoted: true })];
    const present = separators.filter(({ mark, split }) => split || lines.some((line) => line.includes(mark)));
    return (present.length > 0 ? present : separators.filter(({ isQuoted }) => isQuoted)).map(cutAt);
  }
  return { file, lines, cuts };
}

/** Line by line, since a title need not be valid CSV. Lines are joined only around a cell that is properly closed. */
function quotedRows(lines: readonly string[], mark: string): Row[] {
  const hasOddQuote = lines.map((line) => line.split('"').length % 2 === 0);
  const rows: Row[] = [];
  for (let at = 0; at < lines.length; at++) {
    const end = hasOddQuote[at] ? hasOddQuote.indexOf(true, at + 1) : at;
    const joined = end > at ? recordIn(lines.slice(at, end + 1).join('\n'), mark) : undefined;
    rows.push({ cells: joined ?? cellsOf(lines[at]!, mark), line: at + 1 });
    // The sample may end inside a cell.
    if (end < 0 && (rows.length <= at || lines[at]!.includes(`${mark}"`))) break;
    if (joined) at = end;
  }
  return rows;
}

function recordIn(text: string, delimiter: string): string[] | undefined {
  try {
    const records = parse(text, { delimiter, trim: delimiter !== '\t' });
    return records.length === 1 ? records[0] : undefined;
  } catch {
    return undefined;
  }
}

/** One line's cells. */
export function cellsOf(line: string, mark: string): string[] {
  return (line.includes('"') && recordIn(line, mark)) || line.split(mark);
}

/** Rows whose cells need no splitting. */
export async function sheetOfRecords(
  batches: AsyncGenerator<string[][]>,
  about: () => Pick<Cut, 'label' | 'names'>,
  file: UserFile,
): Promise<Sheet> {
  let line = 0;
  const numbered = (cells: string[]): Row => ({ cells, line: ++line });
  let top: Row[] = [];
  for (let length = 0; top.length < SAMPLE_LINES && length < SAMPLE_BYTES; ) {
    const { done, value } = await batches.next();
    if (done) break;
    top = top.concat(value.map(numbered));
    for (const cells of value) for (const cell of cells) length += cell.length;
  }
  // An empty cell at the end of a row is not stored.
  const width = top.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const padded = (row: Row): Row => ({ ...row, cells: Array.from({ length: width }, (_, i) => row.cells[i] ?? '') });

  async function* rowsBelow(above: number): AsyncIterable<Row[]> {
    try {
      yield top.slice(above);
      for await (const batch of batches) yield batch.map(numbered);
    } finally {
      await batches.return(undefined);
    }
  }
  const cut = { ...about(), sample: top.slice(0, SAMPLE_LINES).map(padded), rowsBelow };
  return { file, cuts: () => [cut] };
}
