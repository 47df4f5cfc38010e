/** JSON and JSON lines: `{"casa": 12}`, `[["casa", 12]]`, `[{"word": "casa", "count": 12}]`, or records of text. */
import { inputError, messageOf } from '../errors.ts';
import { quote } from '../format.ts';
import type { Chunks, Peeked } from '../io/chunks.ts';
import { linesOf } from '../io/lines.ts';
import { MAX_HELD_BYTES, type UserFile } from '../io/user-file.ts';
import { readColumns } from './json-columns.ts';
import { type Entry, entriesOfJson, isContainer, isWordMap } from './json-entries.ts';
import { numberCell, type Records } from './records.ts';

const TWO_LINES = /^\s*(\{.*\}|\[[^[\n]*\])[ \t]*\n\s*[{[]/;
/** Fields that none of the first records has are not read. */
const SAMPLED_RECORDS = 200;
const MAX_FIELDS = 1000;
const MAX_FIELD_DEPTH = 4;

type Fields = Map<string, string>;

/** The first row holds the names of the fields, if they have any and `withNames` is set. */
export async function recordsOfJson(start: Peeked, file: UserFile, withNames = true): Promise<Records> {
  const { head } = start;
  if (/^\s*[`/#]/.test(head.toString('utf8', 0, 100))) {
    throw file.errorAt(1, 'JSON can have no comment or Markdown fence around it.', 'Remove those lines.');
  }
  const isLines = TWO_LINES.test(head.toString());
  const { records: rowsOfColumns, text } = await readColumns(start, file);
  async function* entries(): AsyncGenerator<Entry[]> {
    if (!rowsOfColumns)
      return yield* isLines ? entriesOfLines(text.chunks, file) : entriesOfJson(head, text.chunks, file);
    for (let at = 0; at < rowsOfColumns.length; at += SAMPLED_RECORDS) {
      yield rowsOfColumns.slice(at, at + SAMPLED_RECORDS).map((value) => ({ value, isRecord: true }));
    }
  }
  const batches: AsyncIterator<Entry[]> = entries();
  const nextRecords = async (): Promise<Fields[] | undefined> => (await batches.next()).value?.flatMap(recordsOf);

  let sample: Fields[] = [];
  let sampledBytes = 0;
  while (sample.length < SAMPLED_RECORDS && sampledBytes < head.length) {
    const records = await nextRecords();
    if (!records) break;
    sample = sample.concat(records);
    for (const record of records) for (const cell of record.values()) sampledBytes += cell.length;
  }
  const names = [...new Set(sample.slice(0, SAMPLED_RECORDS).flatMap((record) => [...record.keys()]))];
  if (names.length > MAX_FIELDS)
    throw inputError(`${file.name} has too many fields to be a list.`, 'Save its words and counts as CSV.');
  const hasHeader = names.some((name) => !/^\d*$/.test(name)) && withNames;
  file.placeOf = (line) => `entry ${hasHeader ? line - 1 : line}`;

  async function* rows(): AsyncIterable<string[][]> {
    try {
      if (hasHeader) yield [names];
      for (let records: Fields[] | undefined = sample; records; records = await nextRecords()) {
        yield records.map((record) => names.map((name) => record.get(name) ?? ''));
      }
    } finally {
      await batches.return?.();
    }
  }
  return { label: isLines ? 'JSON lines' : 'JSON', hasHeader, batches: rows() };
}

async function* entriesOfLines(chunks: Chunks, file: UserFile): AsyncIterable<Entry[]> {
  for await (const { lines, first } of linesOf(chunks, file, MAX_HELD_BYTES)) {
    yield lines.flatMap((line, i) => {
      try {
        return line.trim() === '' ? [] : [{ value: JSON.parse(line) as unknown }];
      } catch (error) {
        file.badRow(`line ${first + i}`, `${quote(line)} is not JSON (${quote(messageOf(error))}).`);
        return [];
      }
    });
  }
}

function recordsOf({ key, value, isRecord }: Entry): Fields[] {
  if (key !== undefined) return [addFields(new Map([['word', key]]), isContainer(value) ? '' : 'count', value)];
  if (!isRecord && isWordMap(value))
    return Object.entries(value).flatMap(([word, count]) => recordsOf({ key: word, value: count }));
  return [addFields(new Map(), '', value)];
}

/** A field inside another is named `outer.inner`. An array inside a record is one cell. */
function addFields(fields: Fields, name: string, value: unknown, depth = 0): Fields {
  if (!isContainer(value)) return fields.set(name, typeof value === 'number' ? numberCell(value) : String(value ?? ''));
  if (depth === MAX_FIELD_DEPTH) return fields;
  if (Array.isArray(value) && (depth > 0 || value.length > MAX_FIELDS))
    return fields.set(name, textsIn(value, depth).join(' '));
  for (const [key, inner] of Object.entries(value)) addFields(fields, name ? `${name}.${key}` : key, inner, depth + 1);
  return fields;
}

function textsIn(value: unknown, depth: number): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) && depth < MAX_FIELD_DEPTH ? value.flatMap((inner) => textsIn(inner, depth + 1)) : [];
}
