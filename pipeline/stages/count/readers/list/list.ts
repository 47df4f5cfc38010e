import { quote } from '../../../../format.ts';
import type { Chunks } from '../../../../io/chunks.ts';
import { hasLetter } from '../../../../language/word.ts';
import { forEachLine, type Reading } from '../reading.ts';
import { describeColumn, FRACTIONS_HINT, findCountColumn, findWordColumn } from './columns.ts';
import { CountParser, isNumeric } from './counts.ts';
import { roleOf } from './headings.ts';
import { rankedAdder } from './ranked.ts';
import { forEachRow } from './rows.ts';
import { DELIMITER_NAMES, isFiller, type Table } from './table.ts';

const MEND_THE_LINE = 'Mend or remove that line. If the file is running text, add --format text.';
const TOTAL_ROW = /^((grand )?totale?|sum|suma|soma|somme|summe|gesamt|итого):?$/i;

export async function readTable(chunks: Chunks, table: Table, reading: Reading): Promise<void> {
  const words = findWordColumn(table, reading);
  const counts = reading.options.format === 'ranked' ? undefined : findCountColumn(table, words, reading);
  reading.layout =
    `${DELIMITER_NAMES[table.delimiter]}-separated list, words in ${describeColumn(words)}, ` +
    (counts ? `counts in ${describeColumn(counts)}` : 'counts estimated from rank');

  const addRanked = rankedAdder(reading);
  const parser = new CountParser();
  const headerText = table.header?.join();
  let sum = 0;

  await forEachRow(chunks, table, reading, (cells, line) => {
    // Files that were joined end to end repeat their header.
    if (isFiller(cells) || (cells[0] === table.header?.[0] && cells.join() === headerText)) {
      return reading.record('not-data');
    }
    const word = cells[words.index] ?? '';
    if (word.includes('\n')) {
      throw reading.errorAt(
        line,
        `the quoted cell ${quote(word)} runs over several lines.`,
        'Close its quotation marks.',
      );
    }
    if (cells.length > table.width) {
      if (isOverflowingNonWord(cells, table)) return reading.record('not-a-word');
      throw reading.errorAt(
        line,
        `${quote(cells.join(table.delimiter))} has ${cells.length} cells, and the other rows have ${table.width}.`,
        `A count such as "1,234" needs its quotes in a comma-separated file. ${MEND_THE_LINE}`,
      );
    }
    if (!counts) return addRanked(word);

    const cell = cells[counts.index] ?? '';
    const count = parser.parse(cell);
    if (typeof count === 'string') {
      if (!cells.some(hasLetter)) return reading.record('not-a-word');
      const problem = cell === '' ? 'is missing' : `is ${quote(cell)}, which is ${count}`;
      throw reading.errorAt(
        line,
        `the count of ${quote(word)} in ${describeColumn(counts)} ${problem}.`,
        count === 'a fraction' ? FRACTIONS_HINT : MEND_THE_LINE,
      );
    }
    if (count === sum && reading.counted > 1 && TOTAL_ROW.test(word)) return reading.record('not-data');
    sum += count;
    reading.add(word, count);
  });

  if (parser.doubtful) {
    reading.warnings.push(
      `counts such as ${parser.doubtful} were read as thousands. If they are fractions, all are 1,000 times too large.`,
    );
  }
}

/** An entry that holds the delimiter itself: `,` in a CSV without quotes, or `new york` between spaces. */
function isOverflowingNonWord(cells: string[], { delimiter, width }: Table): boolean {
  return !cells.some(hasLetter) || (delimiter === ' ' && cells.filter(isNumeric).length === width - 1);
}

/** One word on each line: each counts once, or by its rank with `--format ranked`. */
export async function readBareList(chunks: Chunks, reading: Reading): Promise<void> {
  const isRanked = reading.options.format === 'ranked';
  reading.layout = `list of words, ${isRanked ? 'counts estimated from rank' : 'each counted once'}`;
  const add = isRanked ? rankedAdder(reading) : (word: string): void => reading.add(word, 1);
  // Elsewhere a first line that says `word` is a word like any other.
  let mayBeHeader = /\.[ct]sv\b/i.test(reading.name);
  await forEachLine(chunks, reading, (line, lineNumber) => {
    const entry = bareEntry(line);
    if (entry === '' || isFiller([entry])) return reading.record('not-data');
    if (/^\p{L}+[ \t,;]+\d+$/u.test(entry) && reading.counted > 0) {
      throw reading.errorAt(
        lineNumber,
        `${quote(entry)} has a count, and the lines above it have none.`,
        MEND_THE_LINE,
      );
    }
    if (mayBeHeader && roleOf(entry) === 'word') reading.record('not-data');
    else add(entry);
    mayBeHeader = false;
  });
}

export function bareEntry(line: string): string {
  return line
    .trim()
    .replace(/(?<![,;])[,;]+$/, '')
    .replace(/^"(.*)"$/, '$1');
}

const CLUL_FORM = /^\s*([^@\s].*?) \([^()]*\) +# +(\d{1,15})\s*$/;

export function isClulLine(line: string): boolean {
  return CLUL_FORM.test(line) || /^\s*@.* # +\d+\s*$/.test(line);
}

/** The CLUL lexicon: `form (POS) # count`, under lemma totals that begin with `@`. */
export async function readClul(chunks: Chunks, reading: Reading): Promise<void> {
  reading.layout = 'CLUL lexicon';
  await forEachLine(chunks, reading, (line, lineNumber) => {
    const [, form, count] = CLUL_FORM.exec(line) ?? [];
    if (form) reading.add(form.trim(), Number(count));
    else if (/^\s*([@#]|$)/.test(line) || (reading.counted === 0 && !line.includes('#'))) reading.record('not-data');
    else throw reading.errorAt(lineNumber, `${quote(line)} is not "form (POS) # count".`, MEND_THE_LINE);
  });
}
