/** Finds the separator, the titles and the headings of a table, from the first rows of a sheet. */
import { MAX_HELD_BYTES } from '../io/user-file.ts';
import { type Row, trimCells } from './delimited.ts';
import { isNumeric } from './numbers.ts';
import { type Cut, type Separator, type Sheet, USUAL_SEPARATORS } from './sheet.ts';

/** How far down a header or the first row may be, not counting comments and empty rows. */
const MAX_TITLES = 20;
/** A rank such as `#1`, or a spreadsheet's `#N/A`, begins no comment. A Markdown fence counts as one. */
const COMMENT = /^(#(?!\d+$|N\/A$|[A-Z/0]+[!?]$)|\/\/|```)/;

/** What a caller is looking for. */
export interface TableKind {
  /** How many of these cells it knows for headings. One is enough only where nothing but titles stands above. */
  headingsIn(cells: string[], below: string[][], separator?: string): number;
  /** The ones to try, likeliest first. */
  separators?(lines: readonly string[]): readonly Separator[];
  /** Where a row can be told by its shape, whatever stands above the first is a title. */
  isRow?(cells: string[], separator?: string): boolean;
  /** Scores that choose between separators, weightiest first. Nothing rules one out. */
  merit?(table: Table): number[] | undefined;
  /** Its cells are prose, so a row may end in empty ones, or begin with `#`. */
  holdsText?: boolean;
  maxRowBytes?: number;
}

export interface Table extends Pick<Cut, 'label' | 'separator'> {
  header: string[] | undefined;
  /** How many cells a row has. */
  width: number;
  /** The first rows below the titles and the header, without comments. */
  body: string[][];
  /** Those of them that are well formed. */
  sample: string[][];
  /** All rows below the titles and the header, but for empty ones and repeats of the header. Comments stay. */
  rows(): AsyncIterable<Row[]>;
}

export function isComment(cells: readonly string[]): boolean {
  return COMMENT.test(cells[0] ?? '');
}

export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 1 : items.filter(test).length / items.length;
}

export function findTable(sheet: Sheet, kind: TableKind): Table | undefined {
  const { merit = usualMerit } = kind;
  const candidates = sheet.cuts(kind.separators?.(sheet.lines ?? []) ?? USUAL_SEPARATORS).flatMap((cut) => {
    const table = tableIn(cut, kind, sheet);
    const scores = table && merit(table);
    return scores ? [{ table, scores }] : [];
  });
  return candidates.sort((a, b) => a.scores.map((score, i) => b.scores[i]! - score).find(Boolean) ?? 0)[0]?.table;
}

/** A header of several cells settles it. Otherwise most rows must have the separator. */
function usualMerit({ header = [], body }: Table): number[] {
  const split = share(body, (cells) => cells.length > 1);
  return [Number(header.length > 1), Math.min(split, 0.8)];
}

function tableIn(cut: Cut, kind: TableKind, { file }: Sheet): Table | undefined {
  const tidy = (cells: string[]): string[] => (kind.holdsText ? cells.map((cell) => cell.trim()) : trimCells(cells));
  const isRemark = (cells: string[]): boolean => isComment(cells) && !(kind.holdsText && cells.length > 1);
  const isRow = (cells: string[]): boolean => kind.isRow?.(cells, cut.separator) ?? true;
  const filled = cut.sample
    .map((row) => ({ ...row, cells: tidy([...row.cells]) }))
    .filter(({ cells }) => cells.some(Boolean));
  const named = cut.names?.length ? { cells: cut.names, line: 0 } : headerAmong(filled, kind, cut.separator);
  const below = filled.filter(({ cells, line }) => line > (named?.line ?? 0) && !isRemark(cells));
  const width =
    named?.cells.length ?? commonest(below.filter(({ cells }) => isRow(cells)).map(({ cells }) => cells.length));
  if (width === undefined) return undefined;

  const fits = (cells: string[]): boolean => isRow(cells) && (named ? cells.length <= width : cells.length === width);
  // A row that is only too wide, like `de,1,234`, must not pass for a title.
  const isFirst = ({ cells }: Row): boolean =>
    fits(cells) || (isRow(cells) && cells.filter((cell) => !isNumeric(cell)).length === 1);
  const titles = named || !kind.isRow ? 0 : below.findIndex(isFirst);
  const body = below.slice(titles).map(({ cells }) => cells);
  const sample = body.filter(fits);
  if (titles > Math.min(MAX_TITLES, sample.length + 1)) return undefined;

  // Headings in an unknown language are known by their place.
  const lastTitle = below[titles - 1]?.cells;
  const isHeader = width > 1 && lastTitle?.length === width && !lastTitle.some(isNumeric);
  const header = named?.cells ?? (isHeader ? lastTitle : undefined);
  const linesAbove = named?.line ?? below[titles - 1]?.line ?? 0;
  // Files that were joined end to end repeat their header.
  const repeatsHeader = (cells: string[]): boolean =>
    cells.length > 1 && cells.length === header?.length && header.every((heading, i) => heading === cells[i]);

  async function* rows(): AsyncIterable<Row[]> {
    file.passOver(linesAbove);
    for await (const batch of cut.rowsBelow(linesAbove, width!, kind.maxRowBytes ?? MAX_HELD_BYTES)) {
      for (const row of batch) row.cells = tidy(row.cells);
      const data = batch.filter(({ cells }) => cells.some(Boolean) && !repeatsHeader(cells));
      file.passOver(batch.length - data.length);
      yield data;
    }
  }
  return { label: cut.label, separator: cut.separator, header, width, body, sample, rows };
}

/** The row with the most known headings. Further down a list, `word` is a word like any other. */
function headerAmong(filled: readonly Row[], { headingsIn }: TableKind, separator?: string): Row | undefined {
  const all = filled.map(({ cells }) => cells);
  const titles: string[][] = [];
  let [best, mostKnown] = [-1, 0];
  for (let at = 0; at < all.length && titles.length <= MAX_TITLES; at++) {
    const cells = all[at]!;
    const known = headingsIn(cells, all.slice(at + 1), separator);
    const isPlausible = known > 1 || titles.every((title) => title.length < cells.length);
    if (isPlausible && known > mostKnown) [best, mostKnown] = [at, known];
    if (!isComment(cells)) titles.push(cells);
  }
  return filled[best];
}

/** The smallest of the values that occur most often. */
function commonest(values: readonly number[]): number | undefined {
  const tallies = new Map<number, number>();
  for (const value of values) tallies.set(value, (tallies.get(value) ?? 0) + 1);
  return [...tallies].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0];
}
