/** Reads the tables in a file that an option names, in whatever form they were saved. */
import { createReadStream } from 'node:fs';
import { tmpdir } from 'node:os';
import { type CorpusError, inputError, type Warn } from '../errors.ts';
import { formatBytes, formatCount } from '../format.ts';
import { type Chunks, type Member, peek } from '../io/chunks.ts';
import { decodeAsDeclared } from '../io/decode.ts';
import { htmlInPlaceError, looksLikeHtml, refuseUnreadable } from '../io/file-kinds.ts';
import { requireFile } from '../io/files.ts';
import { SAMPLE_BYTES } from '../io/lines.ts';
import { displayPath } from '../io/paths.ts';
import { unpack } from '../io/unpack/unpack.ts';
import { UserFile } from '../io/user-file.ts';
import { sheetOfAnki, textOfField } from './anki.ts';
import { stackBlocks } from './blocks.ts';
import type { Row } from './delimited.ts';
import { findTable, isComment, type Table, type TableKind } from './find-table.ts';
import { simplify } from './headings.ts';
import { JSON_START, type Sheet, sheetOfText, WORKBOOK_PART } from './sheet.ts';

/** Tables that are held in memory have limits. Bytes are counted after unpacking. */
export const LIST_LIMITS = { bytes: 20e6, cells: 1e6 };
export const DICTIONARY_LIMITS = { bytes: 100e6, cells: 5e6 };

export interface TableOptions {
  /** The option that named the file. */
  flag: string;
  warn: Warn;
  limits?: typeof LIST_LIMITS;
}

export interface UserTable extends Table {
  file: UserFile;
  /** Reads all the rows, as plain text. */
  held(): Promise<string[][]>;
}

/** The tables in a file, an archive or a workbook. Read each to its end before asking for the next. */
export async function* readTables(path: string, kind: TableKind, options: TableOptions): AsyncIterable<UserTable> {
  const { flag, limits } = options;
  const name = displayPath(path);
  const { size } = requireFile(path, flag);
  if (limits && size > limits.bytes) throw pastLimit(name, flag, formatBytes(limits.bytes));
  const chunks = createReadStream(path);
  const context = { scratchDir: tmpdir(), passOver: (): void => {} };
  try {
    for await (const member of unpack({ name, chunks }, context, path)) {
      yield* tablesOf(member, kind, options);
    }
  } finally {
    chunks.destroy();
  }
}

/** The same, for a file that has been unpacked. A workbook's sheets are read if they are laid out like its largest. */
export async function* tablesOf(member: Member, kind: TableKind, options: TableOptions): AsyncIterable<UserTable> {
  const file = new UserFile(member.name, (problem) => options.warn(`${member.name}: ${problem}`));
  const layoutOf = ({ header, width }: Table): string => String(header?.map(simplify).sort() ?? width);
  let largest: Table | undefined;
  for await (const sheet of sheetsOf(member, file, options)) {
    const found = findTable(sheet, kind);
    if (!found) continue;
    const table = stackBlocks(found);
    largest ??= table;
    const problem = `${table.label} was not read, since its columns differ from ${largest.label}.`;
    if (layoutOf(table) === layoutOf(largest)) yield userTable(table, sheet, options);
    else file.warn(`${problem} Give both the same headings.`);
  }
}

async function* sheetsOf({ name, chunks, parts }: Member, file: UserFile, options: TableOptions): AsyncIterable<Sheet> {
  if (parts?.some((part) => WORKBOOK_PART.test(part.name))) {
    for (const { open } of await (await import('./xlsx.ts')).sheetsOfXlsx(parts, file)) yield await open();
    return;
  }
  if (parts)
    throw inputError(`${name} is a document that ${options.flag} cannot read.`, 'Save it as XLSX or "CSV UTF-8".');

  const raw = await peek(withinLimit(chunks, name, options), SAMPLE_BYTES);
  refuseUnreadable(name, raw.head);
  const text = await peek(decodeAsDeclared(raw.chunks, name), SAMPLE_BYTES);
  if (looksLikeHtml(text.head)) throw htmlInPlaceError(name);
  const isJson = JSON_START.test(text.head.toString('utf8', 0, 8192).trimStart());
  yield isJson
    ? await (await import('./json.ts')).sheetOfJson(text, file)
    : (sheetOfAnki(text, file) ?? sheetOfText(text, file));
}

async function* withinLimit(chunks: Chunks, name: string, { flag, limits }: TableOptions): Chunks {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (limits && bytes > limits.bytes) throw pastLimit(name, flag, formatBytes(limits.bytes));
    yield chunk;
  }
}

function pastLimit(name: string, flag: string, limit: string): CorpusError {
  return inputError(
    `${name} is past the limit of ${limit} for ${flag}.`,
    'Check that it is the right file, or shorten it.',
  );
}

function userTable(table: Table, { file, isHtml }: Sheet, { flag, limits }: TableOptions): UserTable {
  // Below a header, `#1fan,ent,1` is a row: a comment has one cell, or a space after its mark.
  const isRemark = (cells: string[]): boolean =>
    isComment(cells) && (!table.header || cells.length === 1 || /^(#+|\/\/)\s/.test(cells[0]!));
  async function* rows(): AsyncIterable<Row[]> {
    for await (const batch of table.rows()) yield batch.filter(({ cells }) => !isRemark(cells));
  }
  async function held(): Promise<string[][]> {
    const all: string[][] = [];
    let cellsHeld = 0;
    for await (const batch of rows()) {
      for (const { cells } of batch) {
        cellsHeld += cells.length;
        if (limits && cellsHeld > limits.cells) throw pastLimit(file.name, flag, `${formatCount(limits.cells)} cells`);
        all.push(cells.map((cell) => textOfField(cell, isHtml)));
      }
    }
    return all;
  }
  return { ...table, file, rows, held };
}
