import { tell } from './output.ts';

/** Small enough that the first lines come at once. */
const CHARACTERS_PER_WRITE = 16_384;

/** Resolves once the text is on its way, so that a slow reader holds the search back. False means that it has gone. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

/** Prints more than fits in memory. */
export async function streamText(pieces: Iterable<string>): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < CHARACTERS_PER_WRITE) continue;
    if (!(await write(text))) return;
    text = '';
  }
  await write(text);
}

/** Results one on each line, or as JSON. */
export async function streamResults<Row>(
  rows: Iterable<Row>,
  json: boolean | undefined,
  toLine: (row: Row) => string,
): Promise<void> {
  let isFirst = true;
  function* pieces(): Generator<string> {
    for (const row of rows) {
      const before = isFirst ? '[' : ',';
      isFirst = false;
      yield json ? `${before}\n${JSON.stringify([row], null, 2).slice(2, -2)}` : `${toLine(row)}\n`;
    }
    if (json) yield isFirst ? '[]\n' : '\n]\n';
  }
  await streamText(pieces());
  if (isFirst) tell('Nothing was found.');
}
