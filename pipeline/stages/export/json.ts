import { createHash } from 'node:crypto';

/** The field that has one item on each line, which reads well and makes small diffs. */
export interface JsonList {
  field: string;
  items: readonly unknown[];
}

/** Ends in a digest of what came before. The manifest repeats it, so a reader can tell the files of two builds apart. */
export function stampedJson(fields: object, list?: JsonList): { text: string; stamp: string } {
  const head = JSON.stringify(fields).slice(0, -1);
  const lines = list?.items.map((item) => `\n${JSON.stringify(item)}`);
  const body = list ? `${head},"${list.field}":[${lines}\n]` : head;
  const stamp = createHash('sha256').update(body).digest('hex').slice(0, 12);
  return { text: `${body},"stamp":"${stamp}"}\n`, stamp };
}
