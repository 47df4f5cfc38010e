import { inputError } from '../../../../errors.ts';
import { formatCount, quote } from '../../../../format.ts';
import type { Chunks } from '../../../../io/chunks.ts';
import { forEachLine } from '../../../../io/lines.ts';
import { MAX_LINE_BYTES } from '../../../../io/user-file.ts';
import { hasLetter } from '../../../../language/word.ts';
import { stackBlocks } from '../../../../tables/blocks.ts';
import { isComment, type Table } from '../../../../tables/find-table.ts';
import { roleOf, TOTAL_ROW } from '../../../../tables/headings.ts';
import { CountParser, isNumeric } from '../../../../tables/numbers.ts';
import type { Cut } from '../../../../tables/sheet.ts';
import { doubtWords } from '../doubts.ts';
import type { Reading } from '../reading.ts';
import { doubtBlocks, doubtRisingCounts } from './column-doubts.ts';
import { type Column, describeColumn, findCountColumn, findWordColumn, holdsRates } from './columns.ts';
import { rateParser } from './rates.ts';

const IF_TEXT = 'If the file is running text, add --format text.';
const SAMPLED_WORDS = 2000;

export async function readTable(found: Table, reading: Reading): Promise<void> {
  const { format, wordColumn, countColumn, skipBadRows } = reading.options;
  const goesByPlace = format === 'ranked' || [wordColumn, countColumn].some((column) => Number(column) > 0);
  const table = goesByPlace ? found : stackBlocks(found);
  const { separator, width, sample } = table;
  const words = findWordColumn(table, reading);
  const lacksNumbers = sample.length > 0 && !countColumn && !sample.flat().some(isNumeric);
  const counts = format === 'ranked' || lacksNumbers ? undefined : findCountColumn(table, words, reading);
  reading.layout = `${table.label} list, words in ${describeColumn(words)}`;
  doubtWords(words.cells, reading);
  doubtBlocks(table, words, counts, reading);
  if (counts) doubtRisingCounts(counts, words, reading);
  const parser = new CountParser();
  const add = counts ? countedAdder(counts, parser, reading) : uncountedAdder(reading);

  function addRow(cells: string[], line: number): void {
    const word = cells[words.index] ?? '';
    if (isComment(cells)) reading.passOver(1);
    else if (!separator) add(word, cells, line);
    else if (word.includes('\n') || (skipBadRows && /^"[^"]+$/.test(word))) {
      reading.badRow(line, `the quoted cell ${quote(word)} does not end on its line.`, 'Close its quotation marks.');
    } else if (cells.length <= width) add(word, cells, line);
    else if (isOverflowingNonWord(cells, table)) reading.record('not-a-word');
    else {
      reading.badRow(
        line,
        `${quote(cells.join(separator))} has ${cells.length} cells, and the other rows have ${width}.`,
        `A count such as "1,234" needs its quotes in a comma-separated file. ${IF_TEXT}`,
      );
    }
  }
  for await (const rows of table.rows()) for (const { cells, line } of rows) addRow(cells, line);

  if (counts && !countColumn && !reading.isEstimated && parser.mayBeZipf) {
    throw inputError(
      `${reading.name} has numbers such as ${quote(counts.cells[0]!)} in ${describeColumn(counts)}, which may be Zipf values or thousands.`,
      `Give the column the heading zipf, or add --count-column ${counts.index + 1} if they are whole counts.`,
    );
  }
  if (parser.doubtful) {
    reading.warn(
      `counts such as ${parser.doubtful} were read as thousands. If they are fractions, all are 1,000 times too large.`,
    );
  }
}

function countedAdder(
  counts: Column,
  parser: CountParser,
  reading: Reading,
): (word: string, cells: string[], line: number) => void {
  reading.isEstimated = holdsRates(counts);
  reading.layout += `, counts ${reading.isEstimated ? 'estimated from the rates ' : ''}in ${describeColumn(counts)}`;
  const parse = reading.isEstimated ? rateParser(counts.heading, counts.cells) : (cell: string) => parser.parse(cell);
  let sum = 0;
  return (word, cells, line) => {
    const cell = cells[counts.index] ?? '';
    const count = parse(cell);
    if (typeof count === 'string') {
      if (!cells.some(hasLetter)) return reading.record('not-a-word');
      const problem = cell === '' ? 'is missing' : `is ${quote(cell)}, which is ${count}`;
      return reading.badRow(line, `the count of ${quote(word)} in ${describeColumn(counts)} ${problem}.`, IF_TEXT);
    }
    // Rounded rates do not add up exactly.
    const isSum = Math.abs(count - sum) <= (reading.isEstimated ? sum / 100 : 0);
    if (isSum && reading.counted > 1 && TOTAL_ROW.test(word)) return reading.record('not-data');
    sum += count;
    reading.add(word, count);
  };
}

/** Each word counts once, or by its rank with `--format ranked`. */
function uncountedAdder(reading: Reading): (word: string) => void {
  const isRanked = reading.options.format === 'ranked';
  reading.layout += isRanked ? ', counts estimated from rank' : ', each counted once';
  if (isRanked) return (word) => reading.addRanked(word);
  reading.warn(
    'it has no counts, so every line counts 1, and the levels cannot tell common words from rare ones. ' +
      'To keep a game to these words, pass the file as --vocabulary. If the commonest come first, add --format ranked.',
  );
  return (word) => reading.add(word, 1);
}

/** An entry that holds the separator itself: `,` in a CSV without quotes, or `new york` between spaces. */
function isOverflowingNonWord(cells: string[], { separator, width }: Table): boolean {
  return !cells.some(hasLetter) || (separator === ' ' && cells.filter(isNumeric).length === width - 1);
}

/** One word on each line. */
export async function readBareList(cut: Cut, reading: Reading): Promise<void> {
  const isText = cut.separator !== undefined;
  reading.layout = `${isText ? '' : `${cut.label} `}list of words`;
  const add = uncountedAdder(reading);
  // Elsewhere a first line that says `word` is a word like any other.
  let mayBeHeader = isText ? /\.[ct]sv\b/i.test(reading.name) : !cut.names;
  const firstWords: string[] = [];
  const prose = { line: 0, words: 0 };
  for await (const rows of cut.rowsBelow(0, 1, MAX_LINE_BYTES)) {
    for (const { cells, line } of rows) {
      const entry = bareEntry(cut.names?.length ? cells[0]! : cells.join(' '));
      const isFiller = entry === '' || isComment([entry]);
      if (isFiller || (mayBeHeader && roleOf(entry) === 'word')) reading.passOver(1);
      else if (/^\p{L}+[ \t,;]+\d+$/u.test(entry) && reading.counted > 0) {
        reading.badRow(line, `${quote(entry)} has a count, and the lines above it have none.`, IF_TEXT);
      } else {
        if (firstWords.length < SAMPLED_WORDS) firstWords.push(entry);
        const words = entry.split(' ').length;
        if (words > 3) [prose.line, prose.words] = [prose.line || line, prose.words + words];
        add(entry);
      }
      mayBeHeader &&= isFiller;
    }
  }
  doubtWords(firstWords, reading);
  if (prose.words > reading.counted / 4) {
    reading.warn(
      `it begins as a list of words, but has running text from ${reading.placeOf(prose.line)} on, and ${formatCount(prose.words)} words of that were skipped. ${IF_TEXT}`,
    );
  }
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
    else reading.badRow(lineNumber, `${quote(line)} is not "form (POS) # count".`, IF_TEXT);
  });
}
