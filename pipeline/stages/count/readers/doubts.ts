/** Warnings for a file that does not look like what it was taken for. Each gives its evidence and an option. */
import { formatCount, plural, quote } from '../../../format.ts';
import { TOKEN } from '../../../language/word.ts';
import type { Reading } from './reading.ts';

/** What a workbook's FALSE and TRUE are read as, where they cannot be taken for words. */
export const TRUTH_VALUES: readonly string[] = ['=FALSE', '=TRUE'];

const FEWEST_LINES = 5;
const LINES_COMPARED = 40;
/** A label, a language code or a field's name stands among a line's first tokens. */
const LEADING_TOKENS = 8;
/** A mark that stands apart, after no more than four words. */
const ENTRY_MARK = /^\P{L}*\p{L}\S*?(?: \S+?){0,3}?(: | (?:[•·=|/~→–—-]|::?|[=-]>) )/u;

function linesToCompare(sample: readonly string[]): string[] {
  return [...new Set(sample.slice(0, LINES_COMPARED))].filter((line) => line.trim() !== '');
}

/** Text has no columns, and no word that stands in the same place on every line. Records do. */
export function doubtText(sample: readonly string[], reading: Reading): void {
  const lines = linesToCompare(sample);
  if (lines.length < FEWEST_LINES) return;
  const wordsOf = (line: string): string[] => line.slice(0, 120).replace(/\d+/g, ' ').match(TOKEN) ?? [];
  const [second, last] = [wordsOf(lines[1]!), wordsOf(lines.at(-1)!)];
  const repeated = second
    .slice(0, LEADING_TOKENS)
    .filter(
      (word, i) => word === last[i] && lines.filter((line) => wordsOf(line)[i] === word).length >= lines.length * 0.8,
    );
  const hasColumns = lines.filter((line) => /\S\t/.test(line)).length >= lines.length * 0.8;
  if (repeated.length === 0 && !hasColumns) {
    doubtEntries(lines, reading);
    return;
  }
  const sign = hasColumns ? 'columns' : `${repeated.slice(0, 3).map(quote).join(', ')} in the same place`;
  reading.warn(
    `it was read as running text, but nearly every line has ${sign}, as in ${quote(lines[1]!)}. If it is a table, name its --text-column or --word-column.`,
  );
}

/** A glossary or a play has the same mark on every line, with a translation or a speaker on one side of it. */
export function doubtEntries(sample: readonly string[], reading: Reading): void {
  const lines = linesToCompare(sample);
  if (lines.length < FEWEST_LINES) return;
  const marks = lines.map((line) => ENTRY_MARK.exec(line.slice(0, 80))?.[1]?.trim());
  const mark = marks.find((one) => one && marks.filter((other) => other === one).length >= lines.length * 0.8);
  if (!mark) return;
  reading.warn(
    `it was read as running text, but nearly every line has ${quote(mark)} after its first words, as in ${quote(lines[marks.indexOf(mark)]!)}. ` +
      'If it is a glossary or a dialogue, its translations or speakers were counted too. Remove them first.',
  );
}

/** `words` are a list's first entries. */
export function doubtWords(words: readonly string[], reading: Reading): void {
  if (words.length < FEWEST_LINES) return;
  const distinct = [...new Set(words)];
  if (distinct.length <= Math.min(FEWEST_LINES, words.length / FEWEST_LINES)) {
    reading.warn(
      `its first ${formatCount(words.length)} rows have no word but ${distinct.map(quote).join(', ')}. Try --word-column or --text-column.`,
    );
  } else if (reading.options.format === 'ranked' && isAlphabetical(words)) {
    reading.warn(
      `its rows are in alphabetical order (${distinct.slice(0, 3).map(quote).join(', ')}…), not commonest first, so --format ranked makes up their counts. ` +
        'Sort it by frequency, or name a --count-column.',
    );
  }
}

function isAlphabetical(words: readonly string[]): boolean {
  const { compare } = new Intl.Collator('en');
  const inOrder = words.filter((word, i) => i === 0 || compare(words[i - 1]!, word) <= 0);
  return inOrder.length > words.length * 0.85;
}

/** What the tallies of a whole file suggest. */
export function doubtTallies({ format, counted, skipped, firstSkipped, truthValues, language, warn }: Reading): void {
  if (format === 'ngram') return;
  if (truthValues > 0) {
    warn(
      `Excel has turned ${plural(truthValues, 'word')} into the booleans TRUE or FALSE, which were skipped. ` +
        `Type the ${language.name} words for true and false again, each with an apostrophe in front.`,
    );
  }
  const { tagged = 0, 'not-a-word': others = 0 } = skipped;
  // Google has fewer than two tagged tokens to each plain one.
  if (tagged > counted * 4) {
    warn(
      `${formatCount(tagged)} of its rows have a tag such as _NOUN, and were skipped as repeats of the plain word. If they repeat nothing, remove the tags.`,
    );
  }
  if (others < 3 || others < counted * (format === 'text' ? 0.8 : 1)) return;
  const share = `${formatCount(others)} of its ${formatCount(others + counted)}`;
  const example = firstSkipped ? `, such as ${quote(firstSkipped)}` : '';
  warn(
    format === 'text'
      ? `it was read as running text, but ${share} tokens are numbers or codes${example}. If it is a list, give it one word and count to a line, and add --format list.`
      : `${share} rows were skipped, since they hold no single word${example}. Try --word-column, --text-column or --format text.`,
  );
}
