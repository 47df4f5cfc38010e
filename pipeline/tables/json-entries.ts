/** Streams the entries of the one collection that makes up most of a JSON file. */

import { Assembler } from 'stream-json/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { type CorpusError, inputError, messageOf } from '../errors.ts';
import { quote } from '../format.ts';
import { type Chunks, inPieces } from '../io/chunks.ts';
import { MAX_HELD_BYTES, type UserFile } from '../io/user-file.ts';
import { remember } from '../remember.ts';
import { roleOf } from './headings.ts';
import { isNumeric } from './numbers.ts';

/** `key` is there for a member of an object. */
export interface JsonEntry {
  key?: string | undefined;
  value: unknown;
}

export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function hasNumber(value: unknown, depth = 0): boolean {
  if (isContainer(value)) return depth < 2 && Object.values(value).some((inner) => hasNumber(inner, depth + 1));
  return isNumeric(String(value));
}

/** `{"casa": 12, "perro": 3}`, as against a record such as `{"word": "casa", "count": 12}`. */
export function isWordMap(value: unknown): value is object {
  if (!isContainer(value) || Array.isArray(value)) return false;
  const values = Object.values(value);
  const isRecord =
    values.length < 10 &&
    Object.entries(value).some(([key, inner]) => typeof inner === 'string' && roleOf(key) === 'word');
  return (
    !isRecord &&
    values.filter((inner) => inner !== null && !hasNumber(inner)).length * 20 <= values.length &&
    values.some((inner) => inner !== null)
  );
}

function sizeOf(value: unknown): number {
  if (isContainer(value)) return Object.values(value).reduce((sum: number, inner) => sum + sizeOf(inner), 0);
  return 1 + String(value).length / 100;
}

/** The keys that lead to the collection, past any wrapper such as `{"language": "es", "words": […]}`. */
function pathTo(value: unknown, key = ''): string[] {
  if (Array.isArray(value)) return [key];
  if (!isContainer(value)) return [];
  const members = Object.entries(value);
  const largest = members.filter(([, inner]) => isContainer(inner)).sort(([, a], [, b]) => sizeOf(b) - sizeOf(a))[0];
  if (largest && sizeOf(largest[1]) * 2 > sizeOf(value)) {
    const inner = pathTo(largest[1], largest[0]);
    if (inner.length > 0) return [key, ...inner];
  }
  return isWordMap(value) ? [key] : [];
}

function invalid(name: string, problem: string): CorpusError {
  return inputError(`${name} is not valid JSON (${problem}).`, 'Check that it was saved in full, or save it as CSV.');
}

/** Returns a function that takes the next piece of the file. */
function tokenizer({ name }: UserFile): (text: string) => Token[] {
  const parse = jsonParser({ streamValues: false, jsonStreaming: true, maxDepth: 100 });
  return (text) => {
    try {
      const tokens = parse(text);
      return isContainer(tokens) ? tokens.values : [];
    } catch (error) {
      throw invalid(name, messageOf(error));
    }
  };
}

function collectionIn(head: Buffer, file: UserFile): string[] {
  const tree = new Assembler();
  for (const token of tokenizer(file)(head.toString())) if (tree.consume(token).done) break;
  // The sample may end inside a long text.
  if (!tree.done && tree.key !== null) tree.consume({ name: 'stringValue', value: 'text '.repeat(1000) });
  while (!tree.done) tree.consume({ name: 'endObject' });
  return pathTo(tree.current);
}

export async function* entriesOfJson(head: Buffer, chunks: Chunks, file: UserFile): AsyncIterable<JsonEntry[]> {
  const collection = collectionIn(head, file);
  const tokensOf = tokenizer(file);
  const path: string[] = [];
  let key: string | undefined;
  let entry: Assembler | undefined;
  let read = 0;
  /** The type of the collection's first value. */
  let firstToken: string | undefined;
  /** How many values each other collection has, by its name. Those that begin differently are details of the wrapper. */
  const others = new Map<string, { firstToken: string; values: number }>();

  function entriesAmong(tokens: Token[]): JsonEntry[] {
    const entries: JsonEntry[] = [];
    for (const token of tokens) {
      if (!entry && token.name === 'keyValue') key = token.value;
      else if (!entry && token.name.startsWith('end')) path.pop();
      else if (entry || (path.length === collection.length && path.every((step, i) => step === collection[i]))) {
        firstToken ??= token.name;
        entry = (entry ?? new Assembler()).consume(token);
        if (!entry.done) continue;
        read++;
        entries.push({ key, value: entry.current });
        [entry, key] = [undefined, undefined];
      } else {
        if (path.length === collection.length) {
          remember(others, path.at(-1)!, () => ({ firstToken: token.name, values: 0 })).values++;
        }
        if (token.name.startsWith('start')) path.push(key ?? '');
        key = undefined;
      }
    }
    return entries;
  }

  let heldBytes = 0;
  const decoder = new TextDecoder();
  for await (const piece of inPieces(chunks)) {
    const entries = entriesAmong(tokensOf(decoder.decode(piece, { stream: true })));
    heldBytes = entries.length > 0 ? 0 : heldBytes + piece.length;
    if (heldBytes > MAX_HELD_BYTES) throw file.tooLarge('an entry');
    yield entries;
  }
  if (entry || path.length > 0) throw invalid(file.name, 'it ends too soon');
  const lists = [...others].filter(([, other]) => other.firstToken === firstToken);
  if (lists.length === 0) return;
  const name = quote(collection.at(-1)!);
  const names = lists
    .map(([other]) => quote(other))
    .slice(0, 5)
    .join(', ');
  const step = 'Save each list that you need as a file.';
  // A few numbers beside a long list are more likely its statistics.
  if (lists.every(([, { values }]) => values < read / 10))
    return file.warn(`only ${name} was read, and not ${names}. ${step}`);
  throw inputError(`${file.name} holds several lists: ${name}, ${names}.`, step);
}
