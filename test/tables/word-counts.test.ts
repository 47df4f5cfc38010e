import { expect, test } from 'vitest';
import { readWordCounts } from '../../pipeline/tables/word-counts.ts';
import { tempDir } from '../support/files.ts';

test('a row of totals is no word, and the word total is one', async () => {
  const dir = tempDir({ 'list.csv': 'word,count\ncasa,9\nsol,5\ntotal,2\nTotal,16\n' });
  const counts = await readWordCounts(`${dir}/list.csv`, { flag: '--everyday', warn() {} });
  expect(Object.fromEntries(counts)).toEqual({ casa: 9, sol: 5, total: 2 });
});
