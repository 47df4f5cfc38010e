import { styleText } from 'node:util';
import { printable } from '../format.ts';

type Style = Parameters<typeof styleText>[0];

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text) : text;
}

export function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

/** A remark that is not a result. */
export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** A heading, and its lines below it. They may hold outside text. */
export function section(heading: string, lines: readonly string[]): string[] {
  return [paint('bold', heading), ...lines.map((line) => `  ${printable(line)}`)];
}

/** Pads cells so that their columns line up. */
export function alignColumns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))));
  return padded.map((row) => row.join('  ').trimEnd());
}
