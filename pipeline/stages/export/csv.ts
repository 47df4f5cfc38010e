type Cell = string | number | null;

function formatCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet would run `-foo` as a formula. A leading apostrophe keeps it text.
  const inert = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",\n\r]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function* csvLines<Row>(header: string, rows: Iterable<Row>, cellsOf: (row: Row) => Cell[]): Generator<string> {
  yield `${header}\n`;
  for (const row of rows) yield `${cellsOf(row).map(formatCell).join(',')}\n`;
}
