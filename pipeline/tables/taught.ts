/** A teacher's table of words and meanings, with or without headings. */
import { inputError } from '../errors.ts';
import { plural, quote } from '../format.ts';
import type { Language } from '../language/languages.ts';
import { baseCode } from '../language/lookup.ts';
import { hasLetter } from '../language/word.ts';
import type { TaughtRow } from '../model/glossary.ts';
import { share, type TableKind } from './find-table.ts';
import { roleOf, simplify } from './headings.ts';
import type { UserTable } from './read-tables.ts';
import { type Separator, USUAL_SEPARATORS } from './sheet.ts';
import { refuseOverlongWords, unclearColumns } from './word-list.ts';

const HEADINGS = {
  term: /^(front|question|vocabulary|headword|expression|vocabulario|vocabulaire|vokabel|termino|terme|termine|termo)$/,
  meaning:
    /^(meanings?|definitions?|translations?|gloss|back|answer|significado|significato|signification|sens|definicion|definizione|definicao|traduccion|traduction|traduzione|traducao|bedeutung|ubersetzung|значение|перевод)$/,
  lemma: /^(lemma|lema|lemme|dictionary form)$/,
  pos: /^(pos|part of speech)$/,
  language: /^(language|lang|idioma|langue|lingua|sprache|язык)$/,
  example: /^(examples?|(example )?sentences?|context|ejemplo|exempl[eo]|esempio|beispiel(satz)?|пример)$/,
};
/** A column of meanings is often headed by their language. */
const CLASSROOM_LANGUAGES = 'en es fr de it pt ru nl pl sv tr uk'.split(' ');
const NO_COLUMN = -1;
/** What people type between a word and its meaning, and what Quizlet lets them choose. Some need spaces around them. */
const SPACED_MARK = /[-–—•·→*_]|[^\p{L}\p{N}\s()[\].…]{2,4}/u.source;
const TIGHT_MARK = /(?:=>?|::?|[$~^\\])(?![^()]{0,40}\))/u.source;
const TYPED_SEPARATOR = new RegExp(`(?<=\\S)(?: +(?:${SPACED_MARK}) +| *${TIGHT_MARK} *| {2,}(?=[^\\s#]))`, 'u');
const SENTENCE = /^\S+ \S+ .*[.!?]["”»]?$/s;
/** `f`, `adj.` and `/ˈɡaʁtn̩/` stand beside a word, and are not its meaning. */
const GRAMMAR = /^(\p{L}{1,2}\.?|\p{L}{3,4}\.|der|die|das|noun|verb|adj(ective)?|adv(erb)?|[/[].*[/\]])$/iu;

export const ADD_HEADINGS = 'Add a line of headings above the words, such as word, example and meaning.';

type Columns = Partial<Record<keyof typeof HEADINGS, number>>;

export interface TaughtTable {
  name: string;
  /** Without titles and headings. */
  cells: string[][];
  /** Where each part of a row is, by the headings or else by order. */
  columns: Columns & { term: number };
  /** Further columns that could hold words or meanings. */
  spare: number[];
  /** Whether headings say which is the word and which the meaning. */
  isLabelled: boolean;
}

function namesOf(code: string): string[] {
  const nameIn = (locale: string): string => new Intl.DisplayNames([locale], { type: 'language' }).of(code) ?? code;
  return [code, ...CLASSROOM_LANGUAGES].map((locale) => simplify(nameIn(locale)));
}

function headingFinder(language: Language): (cells: readonly string[]) => Columns {
  const code = baseCode(language.code);
  const [own, others] = [namesOf(code), CLASSROOM_LANGUAGES.filter((other) => other !== code).flatMap(namesOf)];
  return (cells) => {
    const headings = cells.map(simplify);
    const find = (...tests: ((heading: string) => boolean)[]): number | undefined =>
      tests.map((test) => headings.findIndex(test)).find((index) => index >= 0);
    const headed = (column: keyof Columns) => (heading: string) => HEADINGS[column].test(heading);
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
      language: find(headed('language')),
      example: find(headed('example')),
    };
  };
}

function splitTyped(line: string): string[] {
  const found = TYPED_SEPARATOR.exec(line);
  return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
}

const TYPED: Separator = { mark: ' - ', split: splitTyped };
const isTyped = (line: string): boolean => TYPED_SEPARATOR.test(line.replace(/([\t;,|]| # ).*/, ''));
const holdsForMost = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  items.length > 0 && share(items, test) > 0.5;

export function taughtKind(language: Language): TableKind {
  const findHeadings = headingFinder(language);
  return {
    // `ventana - window, pane` must not be cut at its comma.
    separators: (lines) => (holdsForMost(lines.filter(hasLetter), isTyped) ? [TYPED] : [...USUAL_SEPARATORS, TYPED]),
    headingsIn(cells) {
      const { term, meaning, lemma } = findHeadings(cells);
      const headings = cells.map(simplify);
      if (term !== undefined && (meaning ?? lemma) !== undefined) return headings[term] === 'word' ? 2 : 1;
      // `mot, word` is a row of a French lesson, so not every word that could be a heading makes a row of them.
      return Number(headings.includes('meaning') || (cells.length > 1 && headings[0] === 'word'));
    },
  };
}

export async function readTaughtTable(table: UserTable, language: Language): Promise<TaughtTable> {
  const { name } = table.file;
  let cells = await table.held();
  let headed = headingFinder(language)(table.header ?? []);
  // `{ "ventana": "window", … }` comes as one record, with the words for its names.
  const isWordMap =
    table.label === 'JSON' && cells.length === 1 && !table.header?.some((it) => /^(word|meaning)$/i.test(it));
  if (isWordMap && table.header) [cells, headed] = [table.header.map((word, i) => [word, cells[0]![i] ?? '']), {}];
  // A workbook may hold typed lines in its one column.
  if (table.width === 1 && holdsForMost(cells, ([first = '']) => isTyped(first))) {
    cells = cells.map(([first = '']) => splitTyped(first));
  }
  refuseCardsOnOneLine(name, cells);
  if (headed.language !== undefined) cells = rowsInLanguage(cells, headed.language, language, table);

  const filled = (column: number): string[] => cells.flatMap((row) => row[column] || []);
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  const taken = [headed.term, headed.meaning, headed.lemma, headed.pos, headed.language, headed.example];
  // A column of numbers is neither words nor meanings.
  const free = [...Array(width).keys()].filter((at) => !taken.includes(at) && holdsForMost(filled(at), hasLetter));
  const term = headed.term ?? free.shift() ?? headed.lemma ?? NO_COLUMN;
  const [meaning, ...spare] = headed.meaning === undefined ? likelyMeanings(name, cells, term, free) : [headed.meaning];
  refuseOverlongWords(name, headed.term === undefined ? cells.flat() : filled(term));
  const isLabelled = (headed.term ?? headed.meaning) !== undefined;
  return { name, cells, columns: { ...headed, term, meaning }, spare, isLabelled };
}

/** The columns that may hold the meanings, in their order. Sentences beside plain words could be definitions or examples. */
function likelyMeanings(name: string, cells: string[][], term: number, free: number[]): number[] {
  const rowsWith = (column: number): string[][] => cells.filter((row) => row[column]);
  const holds = (column: number, pattern: RegExp): boolean =>
    holdsForMost(rowsWith(column), (row) => pattern.test(row[column]!));
  const holdsTags = (column: number): boolean =>
    new Set(rowsWith(column).map((row) => row[column])).size * 2 <= rowsWith(column).length;
  const texts = free.length > 1 ? free.filter((column) => !holds(column, GRAMMAR) && !holdsTags(column)) : free;
  const [first = NO_COLUMN, ...further] = texts;
  const plain = further.filter((column) => !holds(column, SENTENCE));
  const usesTerm = holdsForMost(rowsWith(first), (row) => {
    const stems = simplify(row[term] ?? '').match(/\p{L}{4}/gu) ?? [];
    return row[first]!.split(' ').length > 2 && stems.some((stem) => simplify(row[first]!).includes(stem));
  });
  const isProse = holds(first, SENTENCE);
  if (plain.length === 0 || !(isProse || usesTerm)) return texts;
  if (plain.length === 1 && isProse && usesTerm) return plain;
  throw unclearColumns(name, rowsWith(first)[0]!, ADD_HEADINGS);
}

function refuseCardsOnOneLine(name: string, [first = [], second]: string[][]): void {
  const marks =
    first
      .flatMap((cell) => cell.split(TYPED_SEPARATOR))
      .join('\t')
      .match(/[\t,;]/g) ?? [];
  const alternate = marks.length > 2 && marks[0] !== marks[1] && marks.every((mark, i) => mark === marks[i % 2]);
  if (second || !alternate) return;
  throw inputError(
    `${name} seems to have all its cards on one line: ${quote(first.join(' | '))}.`,
    'Export it again, with a tab between term and definition, and a new line between cards.',
  );
}

/** An app's export may hold the words of every language that its user learns. */
function rowsInLanguage(cells: string[][], column: number, language: Language, { file }: UserTable): string[][] {
  const code = baseCode(language.code);
  const names = [code, ...namesOf(code)];
  const named = [...new Set(cells.flatMap((row) => row[column] || []))];
  const others = named.filter((name) => !names.includes(simplify(name).replace(/[ (-].*/, '')));
  if (named.length < 2 || others.length === 0) return cells;
  const listed = others.slice(0, 5).map(quote).join(', ');
  if (others.length === named.length) {
    throw inputError(
      `${file.name} has ${listed} in its column of languages, and no ${language.name}.`,
      'Check --lang.',
    );
  }
  const own = cells.filter((row) => !others.includes(row[column] ?? ''));
  file.warn(`left out ${plural(cells.length - own.length, 'row')} whose language is ${listed}.`);
  return own;
}

export function taughtRows({ cells, columns }: TaughtTable): TaughtRow[] {
  return cells.map((row) => {
    const cell = (column: keyof Columns): string => row[columns[column] ?? NO_COLUMN] ?? '';
    // Below a card's word stands an example, and below its meaning another.
    const firstLine = (column: keyof Columns): string => cell(column).split('\n')[0]!;
    return {
      term: firstLine('term'),
      meaning: cell('meaning').replace(/([,;:.])?\n/g, (_, mark = ';') => `${mark} `),
      lemma: firstLine('lemma') || undefined,
      pos: firstLine('pos') || undefined,
    };
  });
}
