import { createHash } from 'node:crypto';

export interface JsonList {
  field: string;
  /** Pieces of JSON that have one item on each line, which reads well and makes small diffs. */
  lines: string[];
}

export function listOf(field: string, items: readonly unknown[]): JsonList {
  return { field, lines: items.map((item) => JSON.stringify(item)) };
}

/** Each text has one word on each line. No word has a character that JSON would escape. */
export function listOfWords(field: string, texts: readonly string[]): JsonList {
  return { field, lines: texts.filter(Boolean).map((text) => `"${text.replaceAll('\n', '",\n"')}"`) };
}

export function linesIn(text: string): number {
  let lines = text ? 1 : 0;
  for (let at = 0; at < text.length; at++) if (text[at] === '\n') lines++;
  return lines;
}

/** An object without its closing brace. */
function* openJson(fields: object, list: JsonList | undefined): Generator<string> {
  yield JSON.stringify(fields).slice(0, -1);
  if (!list) return;
  yield `,"${list.field}":[`;
  for (const [index, line] of list.lines.entries()) yield `${index > 0 ? ',' : ''}\n${line}`;
  yield '\n]';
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
