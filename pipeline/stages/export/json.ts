import { createHash } from 'node:crypto';

export type Piece = string | Buffer;

/** A list has one item on each line, which reads well and makes small diffs. */
export interface JsonList {
  field: string;
  items: Piece[];
}

const LINE_FEED = 10;

export function listOf(field: string, items: readonly unknown[]): JsonList {
  return { field, items: [items.map((item) => `\n${JSON.stringify(item)}`).join()] };
}

/** No word has a character that JSON would escape, so a million of them need never become strings. */
export function listOfWords(field: string, joinedBy: (separator: string) => Buffer[]): JsonList & { length: number } {
  const runs = joinedBy('",\n"');
  let length = runs.length;
  for (const run of runs) for (let at = 0; at < run.length; at++) if (run[at] === LINE_FEED) length++;
  return { field, length, items: runs.flatMap((run, index) => [index > 0 ? ',\n"' : '\n"', run, '"']) };
}

/** An object without its closing brace. */
function openJson(fields: object, list: JsonList | undefined): Piece[] {
  const head = JSON.stringify(fields).slice(0, -1);
  return list ? [`${head},"${list.field}":[`, ...list.items, '\n]'] : [head];
}

/** Ends in a digest of what came before. The manifest repeats it, so a reader can tell the files of two builds apart. */
export function* stampedJson(
  fields: object,
  list: JsonList | undefined,
  onStamp: (stamp: string) => void,
): Generator<Piece> {
  const hash = createHash('sha256');
  for (const piece of openJson(fields, list)) {
    hash.update(piece);
    yield piece;
  }
  const stamp = hash.digest('hex').slice(0, 12);
  onStamp(stamp);
  yield `,"stamp":"${stamp}"}\n`;
}
