/** JSON and JSON lines: `{"casa": 12}`, `[["casa", 12]]`, `[{"word": "casa", "count": 12}]`, or records of text. */
import { inputError, messageOf } from '../errors.ts';
import { quote } from '../format.ts';
import type { Chunks, Peeked } from '../io/chunks.ts';
import { linesOf } from '../io/lines.ts';
import { MAX_HELD_BYTES, type UserFile } from '../io/user-file.ts';
import { readColumns } from './json-columns.ts';
import { entriesOfJson, isContainer, isWordMap, type JsonEntry } from './json-entries.ts';
import { numberCell } from './numbers.ts';
import { type Sheet, sheetOfRecords } from './sheet.ts';

const TWO_LINES = /^\s*(\{.*\}|\[[^[\n]*\])[ \t]*\n\s*[{[]/;
const MAX_FIELDS = 1000;
const MAX_FIELD_DEPTH = 4;

type Fields = Map<string, string>;

/** Without `withNames`, the names of the fields do not count as headings. */
export async function sheetOfJson(start: Peeked, file: UserFile, withNames = true): Promise<Sheet> {
  const { head } = start;
  if (/^\s*[`/#]/.test(head.toString('utf8', 0, 100))) {
    throw file.errorAt(1, 'JSON can have no comment or Markdown fence around it.', 'Remove those lines.');
  }
  const isLines = TWO_LINES.test(head.toString());
  const { records, text } = await readColumns(start, file);
  const streamed = isLines ? entriesOfLines(text.chunks, file) : entriesOfJson(head, text.chunks, file);
  const names: string[] = [];

  // A field gets its column when it is first met, however far down that is.
  function rowOf(fields: Fields): string[] {
    for (const name of fields.keys()) if (names.length < MAX_FIELDS && !names.includes(name)) names.push(name);
    if (fields.size > MAX_FIELDS) {
      throw inputError(`${file.name} has too many fields to be a list.`, 'Save it as CSV, with a row for each word.');
    }
    return names.map((name) => fields.get(name) ?? '');
  }
  async function* rows(): AsyncGenerator<string[][]> {
    if (records) yield records.map((record) => rowOf(addFields(new Map(), '', record)));
    else for await (const entries of streamed) yield entries.flatMap(recordsOf).map(rowOf);
  }
  file.placeOf = (line) => `entry ${line}`;
  const hasNames = (): boolean => withNames && names.some((name) => /\D/.test(name));
  return sheetOfRecords(
    rows(),
    () => ({ label: isLines ? 'JSON lines' : 'JSON', names: hasNames() ? names : [] }),
    file,
  );
}

async function* entriesOfLines(chunks: Chunks, file: UserFile): AsyncIterable<JsonEntry[]> {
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

function recordsOf({ key, value }: JsonEntry): Fields[] {
  if (key !== undefined) return [addFields(new Map([['word', key]]), isContainer(value) ? '' : 'count', value)];
  if (isWordMap(value)) return Object.entries(value).flatMap(([word, count]) => recordsOf({ key: word, value: count }));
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
