/** A teacher's table of words and meanings, with or without headings. */
import type { Language } from '../language/languages.ts';
import { baseCode } from '../language/lookup.ts';
import { hasLetter } from '../language/word.ts';
import { plainText, type TaughtRow } from '../model/glossary.ts';
import { roleOf, simplify } from './headings.ts';
import type { UserTable } from './read-tables.ts';

type Column = keyof TaughtRow;

const HEADINGS: Record<Column, RegExp> = {
  term: /^(front|question|vocabulary|headword|expression|vocabulario|vocabulaire|vokabel|termino|terme|termine|termo)$/,
  meaning:
    /^(meanings?|definitions?|translations?|gloss|back|answer|significado|significato|signification|sens|definicion|definizione|definicao|traduccion|traduction|traduzione|traducao|bedeutung|ubersetzung|значение|перевод)$/,
  lemma: /^(lemma|lema|lemme|dictionary form)$/,
  pos: /^(pos|part of speech)$/,
};
/** A column of meanings is often headed by their language. */
const CLASSROOM_LANGUAGES = 'en es fr de it pt ru nl pl sv tr uk'.split(' ');
/** So many titles may stand above the headings. */
const TITLE_ROWS = 4;
const NO_COLUMN = -1;
/** What people type between a word and its meaning, and what Quizlet offers. */
const TYPED_SEPARATOR = / [-–—•] | ?= ?|: /;

/** The table's reader is told of no other heading. It would drop the rows above any lesson's `mot, word`. */
export const isHeading = (heading: string): boolean => heading === 'meaning';

export interface TaughtTable {
  /** Without titles and headings. */
  cells: string[][];
  /** Where each part of a row is, by the headings or else by order. */
  columns: Partial<Record<Column, number>> & { term: number };
  /** Whether headings say which is the word and which the meaning. */
  isLabelled: boolean;
}

function namesOf(code: string): string[] {
  const nameIn = (locale: string): string => new Intl.DisplayNames([locale], { type: 'language' }).of(code) ?? code;
  return [code, ...CLASSROOM_LANGUAGES].map((locale) => simplify(nameIn(locale)));
}

function headingFinder(language: Language): (cells: readonly string[]) => Partial<Record<Column, number>> {
  const code = baseCode(language.code);
  const [own, others] = [namesOf(code), CLASSROOM_LANGUAGES.filter((other) => other !== code).flatMap(namesOf)];
  return (cells) => {
    const headings = cells.map(simplify);
    const find = (...tests: ((heading: string) => boolean)[]): number | undefined =>
      tests.map((test) => headings.findIndex(test)).find((index) => index >= 0);
    const headed = (column: Column) => (heading: string) => HEADINGS[column].test(heading);
    return {
      term: find(
        (it) => it === 'word',
        (it) => own.includes(it),
        headed('term'),
        (it) => roleOf(it) === 'word',
      ),
      meaning: find(headed('meaning'), (it) => others.includes(it)),
      lemma: find(headed('lemma')),
      pos: find(headed('pos')),
    };
  };
}

const holdsForMost = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length > items.length / 2;

export async function readTaughtTable(table: UserTable, language: Language): Promise<TaughtTable> {
  let cells: string[][] = table.header ? [table.header] : [];
  for await (const rows of table.batches) for (const row of rows) cells.push(row.cells.map(plainText));
  const findHeadings = headingFinder(language);
  // `{ "ventana": "window", … }` comes as one record, with the words for its headings.
  const isWordMap =
    table.header &&
    cells.length === 2 &&
    !table.header.map(simplify).some((it) => HEADINGS.meaning.test(it) || it === 'word');
  if (isWordMap) cells = cells[0]!.map((word, column) => [word, cells[1]![column] ?? '']);
  const isTyped = holdsForMost(cells, ([first = '']) => TYPED_SEPARATOR.test(first));
  if (isTyped) cells = cells.map(splitTyped);

  // `mot, word` is a row of a French lesson, so one word that could be a heading does not make a row of headings.
  const headerAt = cells.slice(0, TITLE_ROWS + 1).findIndex((row, index) => {
    const { term, meaning, lemma } = findHeadings(row);
    if (index === 0 && ((table.header && !isWordMap) || (row.length > 1 && simplify(row[0]!) === 'word'))) return true;
    const isBelowTitles = cells.slice(0, index).every((above) => above.length < row.length);
    return isBelowTitles && term !== undefined && (meaning ?? lemma) !== undefined;
  });
  const headed = headerAt < 0 ? {} : findHeadings(cells[headerAt]!);
  cells = cells.slice(headerAt + 1);

  // A column of numbers is neither words nor meanings.
  const filled = (column: number): string[] => cells.map((row) => row[column] ?? '').filter(Boolean);
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  const free = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !Object.values(headed).includes(column) && holdsForMost(filled(column), hasLetter),
  );
  const term = headed.term ?? free.shift() ?? headed.lemma ?? NO_COLUMN;
  return { cells, columns: { ...headed, term, meaning: headed.meaning ?? free[0] }, isLabelled: headerAt >= 0 };
}

/** The table's reader may have cut `ventana - window, pane` at its comma. */
function splitTyped(row: string[]): string[] {
  const line = row.join(', ');
  const separator = TYPED_SEPARATOR.exec(line);
  return separator ? [line.slice(0, separator.index), line.slice(separator.index + separator[0].length)] : [line];
}

export function taughtRows({ cells, columns }: TaughtTable): TaughtRow[] {
  return cells.map((row) => {
    const cell = (column: Column): string => row[columns[column] ?? NO_COLUMN] ?? '';
    return {
      term: cell('term'),
      meaning: cell('meaning'),
      lemma: cell('lemma') || undefined,
      pos: cell('pos') || undefined,
    };
  });
}
