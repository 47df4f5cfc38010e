/** A whole list on one line: `casa 12, perro 3, gato 2`, or a Python `Counter` as it prints. */
import { quote } from '../../../../format.ts';
import type { Chunks } from '../../../../io/chunks.ts';
import { linesOf } from '../../../../io/lines.ts';
import { MAX_HELD_BYTES } from '../../../../io/user-file.ts';
import { hasLetter } from '../../../../language/word.ts';
import type { Reading } from '../reading.ts';

const FEWEST_PAIRS = 3;
const PAIRS_CHECKED = 50;
const COUNT = /^\d{1,15}$/;

function piecesOf(line: string): string[] {
  const pieces = line.replace(/^\w+\(/, '').match(/[^\s,;:=|"{}()[\]]+/g) ?? [];
  return pieces.map((piece) => piece.replace(/^'(.+)'$/, '$1'));
}

export function isLineOfPairs(line: string): boolean {
  const pieces = piecesOf(line).slice(0, 2 * PAIRS_CHECKED);
  if (pieces.length < 2 * FEWEST_PAIRS || pieces.length % 2 === 1) return false;
  return pieces.every((piece, i) => (i % 2 === 0 ? hasLetter(piece) : COUNT.test(piece)));
}

export async function readPairs(chunks: Chunks, reading: Reading): Promise<void> {
  reading.layout = 'list on one line';
  for await (const { lines, first } of linesOf(chunks, reading, MAX_HELD_BYTES)) {
    for (const [i, line] of lines.entries()) {
      const pieces = piecesOf(line);
      for (let at = 0; at < pieces.length; at++) {
        if (COUNT.test(pieces[at + 1] ?? '')) reading.add(pieces[at]!, Number(pieces[++at]));
        else reading.badRow(first + i, `${quote(pieces[at]!)} has no count after it.`);
      }
    }
  }
}
