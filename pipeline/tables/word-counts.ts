/** A table of words and their counts that is small enough to hold. */
import { inputError } from '../errors.ts';
import { quote } from '../format.ts';
import { share } from './find-table.ts';
import { roleOf, TOTAL_ROW } from './headings.ts';
import { CountParser, isNumeric } from './numbers.ts';
import { readTables, type TableOptions, type UserTable } from './read-tables.ts';
import { tableOfCounts } from './table-of-counts.ts';
import { refuseOverlongWords } from './word-list.ts';

function columnsOf({ header, width, sample }: UserTable): [word: number, count: number] | undefined {
  const roles = header?.map(roleOf) ?? [];
  if (roles.includes('word') && roles.includes('count')) return [roles.indexOf('word'), roles.indexOf('count')];
  if (width !== 2 || roles.includes('rank') || roles.includes('rate')) return undefined;
  return share(sample, ([, second = '']) => isNumeric(second)) > 0.5 ? [0, 1] : [1, 0];
}

/** The words are as they are written. */
export async function readWordCounts(path: string, options: TableOptions): Promise<[word: string, count: number][]> {
  const step = `Give ${options.flag} a table with a column headed "word", and one of whole numbers headed "count".`;
  const counts: [string, number][] = [];
  for await (const table of readTables(path, tableOfCounts(), options)) {
    const [wordAt, countAt] = columnsOf(table) ?? [];
    if (wordAt === undefined || countAt === undefined) {
      throw inputError(`It is not clear which columns of ${path} hold the words and their counts.`, step);
    }
    const parser = new CountParser();
    let sum = 0;
    for (const cells of await table.held()) {
      const [word, count] = [cells[wordAt] ?? '', parser.parse(cells[countAt] ?? '')];
      if (typeof count === 'string') throw inputError(`In ${path}, the count of ${quote(word)} is ${count}.`, step);
      if (count === 0 || (count === sum && counts.length > 1 && TOTAL_ROW.test(word))) continue;
      counts.push([word, count]);
      sum += count;
    }
  }
  if (counts.length === 0) throw inputError(`${path} holds no words with counts.`, step);
  const words = counts.map(([word]) => word);
  refuseOverlongWords(path, words);
  return counts;
}
