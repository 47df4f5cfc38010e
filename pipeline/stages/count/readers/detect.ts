import { inputError } from '../../../errors.ts';
import { hasLetter, isWord, tidy } from '../../../language/word.ts';
import { bareEntry, isClulLine } from './list/list.ts';
import { findTable, isFiller, type Table } from './list/table.ts';
import type { Reading } from './reading.ts';

export type Shape = { kind: 'table'; table: Table } | { kind: 'clul' | 'bare-list' | 'text' };

/** No row of a list is this long, and detection need not look at prose. */
const LONGEST_SAMPLED_LINE = 4000;

const JSON_START = /^\s*(\[\s*)*(\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*,)/;

function share(lines: readonly string[], test: (line: string) => boolean): number {
  return lines.filter(test).length / Math.max(1, lines.length);
}

/** `Page 3 follows` splits into words and a number, but a line or two of that kind make no table. */
function isSentence({ delimiter, header, rows }: Table): boolean {
  const hasSeveralWords = (row: string[]): boolean => row.filter(hasLetter).length > 1;
  return delimiter === ' ' && !header && rows.length < 3 && rows.some(hasSeveralWords);
}

/** Tells lists from running text by their first lines. Where they could be either, it asks. */
export function detectShape(sample: readonly string[], reading: Reading): Shape {
  const { name, options } = reading;
  if (options.format === 'text') return { kind: 'text' };
  const lines = sample.map((line) => line.slice(0, LONGEST_SAMPLED_LINE));
  const content = lines.filter((line) => bareEntry(line) !== '' && !isFiller([line]));
  const mustBeList = Boolean(options.format ?? options.wordColumn ?? options.countColumn) || /\.[ct]sv\b/i.test(name);

  if (JSON_START.test(lines.slice(0, 3).join(''))) {
    throw inputError(
      `${name} is JSON.`,
      'Save its words and counts as CSV, or add --format text to count all that it holds.',
    );
  }
  if (share(content, isClulLine) > 0.5) return { kind: 'clul' };

  const table = findTable(lines);
  if (table) {
    const isList = table.fit >= 0.6 || table.regularity >= 0.8;
    if (mustBeList || (isList && !isSentence(table))) return { kind: 'table', table };
    if (table.fit >= 0.3 && table.rows.length >= 3) {
      throw inputError(
        `${name} looks partly like a list of counts, and partly like running text.`,
        'Add --format list to find the lines that do not fit, or --format text.',
      );
    }
  }

  const isBare = (line: string): boolean => isWord(tidy(bareEntry(line)));
  if (share(content, isBare) >= (mustBeList ? 0.5 : 0.9) || !content.some(hasLetter)) return { kind: 'bare-list' };
  if (!mustBeList) return { kind: 'text' };
  throw inputError(
    `${name} has no rows with a word and a count.`,
    'A list has lines such as "casa,120", or one word on each line. If this is running text, add --format text.',
  );
}
