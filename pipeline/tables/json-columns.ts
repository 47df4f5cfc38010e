/** A JSON object of columns: `{"word": ["casa"], "count": [12]}`, or pandas' `{"word": {"0": "casa"}, …}`. */
import { inputError } from '../errors.ts';
import { formatBytes } from '../format.ts';
import { type Peeked, peek } from '../io/chunks.ts';
import { MAX_HELD_BYTES, type UserFile } from '../io/user-file.ts';
import { roleOf } from './headings.ts';
import { isContainer } from './json-entries.ts';
import { isNumeric } from './numbers.ts';

const STARTS_WITH_ARRAY = /^\s*\{\s*"[^"]*"\s*:\s*\[\s*[^[{\s]/;
const STARTS_WITH_NUMBERED = /^\s*\{\s*"[^"]*"\s*:\s*\{(\s*"\d+"\s*:\s*("[^"]*"|[^\s"[{,}]+)\s*[,}]){1,2}/;
/** As `{"word": {"0": "casa", "1": …`, where a word's counts by year would have numbers. */
const STARTS_WITH_NUMBERED_TEXT = /^\s*\{\s*"[^"]*"\s*:\s*\{\s*"\d+"\s*:\s*"\D/;

type Column = Record<string, unknown>;

/** The file's records, if it is made of columns. That takes all of it, so `text` is given back to be read again. */
export async function readColumns(
  start: Peeked,
  file: UserFile,
): Promise<{ records?: object[] | undefined; text: Peeked }> {
  const opening = start.head.toString('utf8', 0, 1000);
  if (!STARTS_WITH_ARRAY.test(opening) && !STARTS_WITH_NUMBERED.test(opening)) return { text: start };
  const { head, chunks } = await peek(start.chunks, MAX_HELD_BYTES);
  const text = { head: start.head, chunks };
  if (head.length < MAX_HELD_BYTES) return { records: recordsOf(parsed(head)), text };
  if (!STARTS_WITH_NUMBERED_TEXT.test(opening)) return { text };
  throw inputError(
    `${file.name} is a JSON object of columns, which may have ${formatBytes(MAX_HELD_BYTES)} at most.`,
    'Save it as CSV, which may be of any size. In pandas that is to_csv(path, index=False).',
  );
}

function parsed(json: Buffer): object {
  try {
    return JSON.parse(json.toString()) as object;
  } catch {
    // It may be JSON lines. If it is damaged, the streaming reader says where.
    return {};
  }
}

function recordsOf(value: object): object[] | undefined {
  const members = Object.entries(value);
  if (members.length === 0 || !members.every(([, column]) => isContainer(column))) return undefined;
  const columns = members as [string, Column][];
  const rows = Object.keys(columns[0]![1]);
  const isColumn = (column: Column): boolean =>
    Object.keys(column).length === rows.length && rows.every((row) => row in column && !isContainer(column[row]));
  const holdsText = (column: Column): boolean =>
    rows.filter((row) => typeof column[row] === 'string' && !isNumeric(column[row])).length * 2 > rows.length;
  const texts = columns.filter(([, column]) => holdsText(column)).length;
  // Counts by year have no text, and lists of nouns and of verbs have nothing else.
  const isNamed = columns.some(([name]) => roleOf(name));
  const isTable = texts > 0 && (texts < columns.length || isNamed || !Array.isArray(columns[0]![1]));
  if (!isTable || !columns.every(([, column]) => isColumn(column))) return undefined;
  return rows.map((row) => Object.fromEntries(columns.map(([name, column]) => [name, column[row]])));
}
