/** Reads a user's table, in whatever form it was saved, as a header and a stream of rows. */
import { createReadStream, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { inputError, type Warn } from '../errors.ts';
import { type Chunks, type Member, type Peeked, peek } from '../io/chunks.ts';
import { Decoder } from '../io/decode.ts';
import { htmlInPlaceError, looksLikeHtml, refuseUnreadable } from '../io/file-kinds.ts';
import { SAMPLE_BYTES, sampleLines } from '../io/lines.ts';
import { unpack } from '../io/unpack/unpack.ts';
import { UserFile } from '../io/user-file.ts';
import type { Language } from '../language/languages.ts';
import { ankiExportOf } from './anki.ts';
import { delimitedRows, type Row, trimCells } from './delimited.ts';
import { simplify } from './headings.ts';
import { cellsOf, headerAmong, isComment, layoutOf, MAX_TITLE_ROWS } from './layout.ts';
import { JSON_START, type Records, WORKBOOK_PART } from './records.ts';

export type { Row };

export interface TableOptions {
  /** The option that named the file. */
  flag: string;
  language: Language;
  warn: Warn;
  /** Whether the caller knows a column of this name, which has been through `simplify`. */
  isHeading(heading: string): boolean;
}

export interface UserTable {
  name: string;
  /** Missing where no row near the top has a known heading. */
  header: string[] | undefined;
  /** The rows below the header, trimmed, and without empty rows, comments and repeats of the header. */
  batches: AsyncIterable<Row[]>;
  /** `line 7`, `row 7` or `entry 7`. */
  placeOf(line: number): string;
}

type Content = Pick<UserTable, 'header' | 'batches'>;
type HeadingCounter = (cells: string[]) => number;

/** The table in a file, or one for each file in an archive. Read each to its end before asking for the next. */
export async function* readTables(path: string, options: TableOptions): AsyncIterable<UserTable> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw inputError(`There is no file ${path}.`, `Check the path given to ${options.flag}.`);
  if (stats.isDirectory()) throw inputError(`${path} is a folder.`, `Give ${options.flag} a file.`);
  const chunks = createReadStream(path);
  const context = { scratchDir: tmpdir(), passOver: (): void => {} };
  try {
    for await (const member of unpack({ name: path, chunks }, context, stats.isFile() ? path : undefined)) {
      const table = await tableOf(member, options);
      if (table) yield table;
    }
  } finally {
    chunks.destroy();
  }
}

/** The table in a file that has been unpacked. An empty file has none. */
export async function tableOf(member: Member, options: TableOptions): Promise<UserTable | undefined> {
  const { name } = member;
  const file = new UserFile(name, options.language, (problem) => options.warn(`${name}: ${problem}`));
  const headingsIn: HeadingCounter = (cells) => cells.filter((cell) => options.isHeading(simplify(cell))).length;
  const content = await contentOf(member, file, headingsIn, options.flag);
  return content && { name, header: content.header, batches: dataIn(content), placeOf: (line) => file.placeOf(line) };
}

async function contentOf(
  { name, chunks, parts }: Member,
  file: UserFile,
  headingsIn: HeadingCounter,
  flag: string,
): Promise<Content | undefined> {
  if (parts?.some((part) => WORKBOOK_PART.test(part.name))) {
    return fromRecords(await (await import('./xlsx.ts')).recordsOfXlsx(parts, file), headingsIn);
  }
  if (parts) throw inputError(`${name} is a document that ${flag} cannot read.`, 'Save it as XLSX or "CSV UTF-8".');

  const raw = await peek(chunks, SAMPLE_BYTES);
  if (raw.head.length === 0) return undefined;
  await refuseUnreadable(name, raw.head);
  const text = await peek(decoded(raw.chunks, file), SAMPLE_BYTES);
  if (looksLikeHtml(text.head)) throw htmlInPlaceError(name);
  if (!JSON_START.test(text.head.toString('utf8', 0, 8192).trimStart())) return fromText(text, file, headingsIn);
  return fromRecords(await (await import('./json.ts')).recordsOfJson(text, file), headingsIn);
}

async function* decoded(chunks: Chunks, file: UserFile): Chunks {
  const decoder = new Decoder(file.name, file.language);
  yield* decoder.decode(chunks);
  if (!decoder.hasGuessed) return;
  file.warn(
    `it is not Unicode, and was taken for ${decoder.encoding}. If its letters come out wrong, save it as UTF-8.`,
  );
}

function fromText({ head, chunks }: Peeked, file: UserFile, headingsIn: HeadingCounter): Content {
  const sample = sampleLines(head);
  const anki = ankiExportOf(sample);
  if (!anki) {
    const layout = layoutOf(sample, headingsIn);
    return { header: layout.header, batches: delimitedRows(chunks, layout, file) };
  }

  const { lines, columns, fieldsOf } = anki;
  const { delimiter } = layoutOf(sample.slice(lines), () => 0, anki.delimiter);
  const names = fieldsOf(cellsOf(columns ?? '', delimiter));
  async function* notes(): AsyncIterable<Row[]> {
    for await (const rows of delimitedRows(chunks, { delimiter, isQuoted: true, linesAbove: lines }, file)) {
      yield rows.map(({ cells, line }) => ({ cells: fieldsOf(cells), line }));
    }
  }
  return { header: headingsIn(names) > 0 ? names : undefined, batches: notes() };
}

async function fromRecords({ batches, hasHeader }: Records, headingsIn: HeadingCounter): Promise<Content> {
  const iterator = batches[Symbol.asyncIterator]();
  let top: string[][] = [];
  while (top.length < MAX_TITLE_ROWS) {
    const next = await iterator.next();
    if (next.done) break;
    top = top.concat(next.value.map(trimCells));
  }
  const at = hasHeader ? 0 : headerAmong(top, headingsIn);
  async function* rows(): AsyncIterable<Row[]> {
    let line = at + 1;
    const numbered = (cells: string[]): Row => ({ cells, line: ++line });
    yield top.slice(line).map(numbered);
    for await (const batch of { [Symbol.asyncIterator]: () => iterator }) yield batch.map(numbered);
  }
  return { header: top[at], batches: rows() };
}

async function* dataIn({ header, batches }: Content): AsyncIterable<Row[]> {
  // Files that were joined end to end repeat their header.
  const isHeader = (cells: string[]): boolean =>
    cells.length > 1 && cells.length === header?.length && header.every((heading, i) => heading === cells[i]);
  // Below a header, `#1fan,ent,1` is a row: a comment has one cell, or a space after its mark.
  const isRemark = (cells: string[]): boolean =>
    isComment(cells) && (!header || cells.length === 1 || /^(#+|\/\/)\s/.test(cells[0]!));
  for await (const rows of batches) {
    for (const { cells } of rows) trimCells(cells);
    yield rows.filter(({ cells }) => cells.length > 0 && !isRemark(cells) && !isHeader(cells));
  }
}
