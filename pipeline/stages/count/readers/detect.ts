import { inputError } from '../../../errors.ts';
import { hasLetter, isWord, tidy } from '../../../language/word.ts';
import { roleOf } from '../../../tables/headings.ts';
import type { Column } from './list/columns.ts';
import { findGrid } from './list/grid.ts';
import { bareEntry, isClulLine } from './list/list.ts';
import { isLineOfPairs } from './list/pairs.ts';
import { findTable, isFiller, type Origin, type Table } from './list/table.ts';
import type { Reading } from './reading.ts';
import { findTextColumn } from './text/text-column.ts';

export type Shape =
  | { kind: 'table'; table: Table }
  | { kind: 'text-column'; table: Table; column: Column }
  | { kind: 'clul' | 'pairs' | 'bare-list' | 'text' };

/** No row of a list is this long, and detection need not look at prose. */
const LONGEST_SAMPLED_LINE = 4000;

const THREE_WORDS = /[^\s\d] [^\s\d]+ [^\s\d]/;
/** A tab, a number in a cell of its own, or a header. */
const SIGN_OF_CELLS = /\t|(^|[,;|])"?\d+"?([,;|]|$)|^[\w"]*([,;|][\w"]+)+$/;

function share(lines: readonly string[], test: (line: string) => boolean): number {
  return lines.filter(test).length / Math.max(1, lines.length);
}

/** `Page 3 follows.` splits into words and a number, but lines of that kind make no table. */
function isSentence({ delimiter, header, rows }: Table): boolean {
  const hasSeveralWords = (row: string[]): boolean => row.filter(hasLetter).length > 1;
  if (delimiter !== ' ' || header) return false;
  const sentences = rows.filter((row) => hasSeveralWords(row) && (rows.length < 3 || /[.,;!?]$/.test(row.at(-1)!)));
  return sentences.length > 0 && sentences.length * 2 >= rows.length;
}

/** Tells lists from running text by their first lines. Where they could be either, it asks. */
export function detectShape(sample: readonly string[], reading: Reading, origin?: Origin): Shape {
  const { name, options } = reading;
  const { format, textColumn, wordColumn, countColumn } = options;
  if (format === 'text' && !textColumn && !origin) return { kind: 'text' };
  const isNamedList = format !== 'text' && Boolean(format ?? wordColumn ?? countColumn);
  const mustBeTable = isNamedList || Boolean(textColumn ?? origin) || /\.[ct]sv\b/i.test(name);
  const lines = sample.map((line) => line.slice(0, LONGEST_SAMPLED_LINE));
  const content = lines.filter((line) => bareEntry(line) !== '' && !isFiller([line]));
  const phrases = share(content, (line) => THREE_WORDS.test(line));
  const hasCells = mustBeTable || content.slice(0, 3).some((line) => SIGN_OF_CELLS.test(line));

  // Messages may be too short to look like prose.
  const namesText = origin?.hasHeader && lines[0]!.split('\t').some((heading) => roleOf(heading) === 'text');

  if (textColumn || (!isNamedList && hasCells && (phrases > 0 || namesText))) {
    const table = findGrid(sample, reading, origin);
    const column = findTextColumn(table, mustBeTable, reading);
    if (table && column) return { kind: 'text-column', table, column };
  }
  if (format === 'text') return { kind: 'text' };
  if (share(content, isClulLine) > 0.5) return { kind: 'clul' };
  if (content.length === 1 && isLineOfPairs(content[0]!)) return { kind: 'pairs' };
  // Most small files are plain prose, and the search for a table would cost more than counting them.
  if (!mustBeTable && phrases > 0.5 && share(content, (line) => /\d/.test(line)) < 0.3) return { kind: 'text' };

  const table = findTable(lines, origin);
  if (table) {
    // A sentence can pass for a header, as one with `por` and `vez` does. Then no row follows it.
    const isProse = phrases > 0 && table.rows.length === 0;
    const isList = !isProse && (table.fit >= 0.6 || table.regularity >= 0.8);
    if (mustBeTable || (isList && !isSentence(table))) return { kind: 'table', table };
    if (table.fit >= 0.3 && table.rows.length >= 3 && !isSentence(table)) {
      throw inputError(
        `${name} looks partly like a list of counts, and partly like running text.`,
        'Add --format list to find the lines that do not fit, or --format text.',
      );
    }
  }

  const isBare = (line: string): boolean => isWord(tidy(bareEntry(line), reading.language));
  if (share(content, isBare) >= (mustBeTable ? 0.5 : 0.9) || !content.some(hasLetter)) return { kind: 'bare-list' };
  if (!mustBeTable) return { kind: 'text' };
  const grid = wordColumn && findGrid(sample, reading, origin);
  if (grid) return { kind: 'table', table: grid };
  throw inputError(
    `${name} has no rows with a word and a count.`,
    'A list has lines such as "casa,120", or one word on each line. Name a --word-column or a --text-column, or add --format text.',
  );
}
