import { tell } from './output.ts';

/** Small enough that the first lines come at once. */
const CHARACTERS_PER_WRITE = 16_384;

/** Resolves once the text is on its way, so that a slow reader holds the search back. False means that it has gone. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

/** As `printResults`, for more results than fit in memory. */
export async function streamResults<Row>(
  rows: Iterable<Row>,
  json: boolean | undefined,
  toLine: (row: Row) => string,
): Promise<void> {
  let text = '';
  let isFirst = true;
  for (const row of rows) {
    if (json) text += `${isFirst ? '[' : ','}\n${JSON.stringify([row], null, 2).slice(2, -2)}`;
    else text += `${toLine(row)}\n`;
    isFirst = false;
    if (text.length < CHARACTERS_PER_WRITE) continue;
    if (!(await write(text))) return;
    text = '';
  }
  if (json) text += isFirst ? '[]\n' : '\n]\n';
  await write(text);
  if (isFirst) tell('Nothing was found.');
}
