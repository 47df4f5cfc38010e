import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, succeed } from '../../support/cli.ts';
import { QUICK } from '../../support/corpus.ts';
import { query, tempDir } from '../../support/files.ts';

const LINES = [
  'the\t1900,7,1\t2000,1000,1',
  'and\t2000,400,1',
  'other\t2000,50,1',
  'stand\t2000,20,1',
  'then\t2000,1,1',
];
const dir = tempDir({ 'shard.tsv': `${LINES.join('\n')}\n` });
await succeed(dir, `build --lang en --input shard.tsv --years 1950-2019 --min-word-count 5 ${QUICK} --levels 1`);
const results = join(dir, 'out/en');

test('all_trigraphs counts every kept word, and trigraphs only those that are long enough to be answers', () => {
  const countsIn = (table) => query(results, `SELECT count FROM ${table} WHERE trigraph IN ('and', 'the') ORDER BY 1`);
  expect(countsIn('all_trigraphs').flat()).toEqual([420, 1050]);
  expect(countsIn('trigraphs').flat()).toEqual([20, 50]);
});

test("the manual's query gives the commonest trigraphs", () => {
  const rows = query(results, readFileSync(join(ROOT, 'sql/examples/commonest-trigraphs.sql'), 'utf8'));
  expect(rows.slice(0, 2)).toEqual([
    ['the', 1050, 65.22],
    ['and', 420, 26.09],
  ]);
});

test('build_info says how the database was built', () => {
  expect(Object.fromEntries(query(results, 'SELECT name, value FROM build_info'))).toMatchObject({
    lang: 'en',
    source: expect.any(String),
    years: '1950-2019',
    occurrences: 1471,
    minWordCount: 5,
    minTrigraphCount: 1,
    minLength: 5,
    levels: 1,
  });
});
