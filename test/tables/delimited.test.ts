import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserFile } from '../../pipeline/io/user-file.ts';
import { delimitedRows, trimCells } from '../../pipeline/tables/delimited.ts';
import { inChunks } from '../support/read.ts';

async function rowsOf(text, sizes, limit = undefined) {
  const file = new UserFile('list.csv', () => {});
  const layout = { delimiter: ',', isQuoted: true, linesAbove: 0 };
  const rows = [];
  for await (const batch of delimitedRows(inChunks(Buffer.from(text), sizes), layout, file, limit)) rows.push(...batch);
  return rows.map(({ cells, line }) => [trimCells(cells), line]);
}

function parsedWhole(text) {
  const options = { relax_quotes: true, relax_column_count: true, ltrim: true, record_delimiter: '\n', info: true };
  return parse(text, options).map(({ record }, i, all) => [trimCells(record), (all[i - 1]?.info.lines ?? 0) + 1]);
}

test('however a file is cut, it has the rows and line numbers that csv-parse finds in the whole', async () => {
  const texts = fc.array(fc.constantFrom('a', 'ñ', ' ', ',', ',', '\n', '\n', '"', '""', '"b"', '"b"'), {
    size: 'medium',
  });
  const sizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
  const agrees = async (pieces, cuts) => {
    const text = `${pieces.join('')}\n`;
    const expected = await (async () => parsedWhole(text))().catch(() => 'unclosed');
    expect(await rowsOf(text, cuts).catch(({ message }) => /none closes/.test(message) && 'unclosed')).toEqual(
      expected,
    );
  };
  await fc.assert(fc.asyncProperty(texts, sizes, agrees), { seed: 1, numRuns: 500 });
});

test('an open quotation mark is reported by its line, without reading on to the end', async () => {
  const text = `a,1\n"b,2\n${'c,3\n'.repeat(100)}d",4\n`;
  await expect(rowsOf(text, [16], 100)).rejects.toThrow(/line 2: a quotation mark opens a cell/);
});
