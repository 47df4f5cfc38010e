import { createHash } from 'node:crypto';

export interface JsonList {
  field: string;
  items: Iterable<unknown>;
  /** Counted up as the items are written. */
  written: number;
}

const ITEMS_PER_PIECE = 10_000;

/** An object without its closing brace. A list has one item on each line, which reads well and makes small diffs. */
function* openJson(fields: object, list: JsonList | undefined): Generator<string> {
  yield JSON.stringify(fields).slice(0, -1);
  if (!list) return;
  let piece = `,"${list.field}":[`;
  for (const item of list.items) {
    piece += `${list.written++ > 0 ? ',' : ''}\n${JSON.stringify(item)}`;
    if (list.written % ITEMS_PER_PIECE > 0) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}\n]`;
}

/** Ends in a digest of what came before. The manifest repeats it, so a reader can tell the files of two builds apart. */
export function* stampedJson(
  fields: object,
  list: JsonList | undefined,
  onStamp: (stamp: string) => void,
): Generator<string> {
  const hash = createHash('sha256');
  for (const piece of openJson(fields, list)) {
    hash.update(piece);
    yield piece;
  }
  const stamp = hash.digest('hex').slice(0, 12);
  onStamp(stamp);
  yield `,"stamp":"${stamp}"}\n`;
}
