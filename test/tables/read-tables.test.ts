import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { textOfField } from '../../pipeline/tables/anki.ts';
import { readTables } from '../../pipeline/tables/read-tables.ts';
import { zip } from '../support/archives.ts';
import { tempDir } from '../support/files.ts';

async function read(content) {
  const warnings = [];
  const kind = { headingsIn: (cells) => cells.filter((cell) => ['word', 'meaning', 'count'].includes(cell)).length };
  const options = { flag: '--glossary', warn: (text) => warnings.push(text) };
  for await (const table of readTables(`${tempDir({ table: content })}/table`, kind, options)) {
    const rows = [];
    for await (const batch of table.rows()) rows.push(...batch);
    const places = rows.map(({ line }) => table.file.placeOf(line));
    return {
      header: table.header,
      cells: rows.map(({ cells }) => cells.map((cell) => textOfField(cell))),
      places,
      warnings,
    };
  }
}

const CSV = 'word,meaning\nfenêtre,"window, pane"\nété,summer\n';
const CELLS = [
  ['fenêtre', 'window, pane'],
  ['été', 'summer'],
];
const RECORDS = CELLS.map(([word, meaning]) => ({ word, meaning }));

test.each([
  ['CSV', CSV, 'line 3'],
  ['a Markdown fence', `\`\`\`csv\n${CSV}\`\`\`\n`, 'line 4'],
  ['gzip', gzipSync(CSV), 'line 3'],
  ['UTF-16', Buffer.from(`\ufeff${CSV.replaceAll('\n', '\r\n')}`, 'utf16le'), 'line 3'],
  ['tabs', 'word\tmeaning\nfenêtre\twindow, pane\nété\tsummer', 'line 3'],
  [
    'titles',
    'sep=;\n"Word;\n\nword;meaning;\nfenêtre; window, pane;\n;;\n# Unit 2\nword;meaning\nété;summer\n',
    'line 9',
  ],
  ['JSON', JSON.stringify(RECORDS), 'entry 2'],
  ['JSON lines', RECORDS.map((record) => JSON.stringify(record)).join('\n'), 'entry 2'],
])('the same table is read from %s', async (_, content, lastPlace) => {
  const { header, cells, places } = await read(content);
  expect([header, cells, places[1]]).toEqual([['word', 'meaning'], CELLS, lastPlace]);
});

test.each([
  ['a code page', Buffer.from(CSV, 'latin1'), /"fen\uFFFDtre/, /^Open it, and save it again as UTF-8/],
  [
    "Anki's package",
    zip({ 'collection.anki21b': 'x', media: '{}' }),
    /table is an Anki package/,
    /Notes in Plain Text/,
  ],
])('%s is refused with a step that works', async (_, content, message, hint) => {
  await expect(read(content)).rejects.toMatchObject({
    message: expect.stringMatching(message),
    hint: expect.stringMatching(hint),
  });
});

test('a field of JSON is read however late it first appears', async () => {
  const records = [...Array(20_000).fill({ word: 'mot' }), RECORDS[1]];
  const { header, cells } = await read(JSON.stringify(records));
  expect([header, cells.at(-1)]).toEqual([['word', 'meaning'], CELLS[1]]);
});

test('without a header every row is given, and a heading further down is a word', async () => {
  expect(await read('fenêtre;window, pane\nété;summer\n')).toMatchObject({ header: undefined, cells: CELLS });
  expect((await read('apple\nword\npear\n')).cells).toEqual([['apple'], ['word'], ['pear']]);
});

test('below a header, a row may begin with #', async () => {
  expect((await read('word,meaning\n#tag,label\n# Unit 2, verbs\n#end\n')).cells).toEqual([['#tag', 'label']]);
});

test('a workbook is read by rows', async () => {
  const { places } = await read(readFileSync('test/stages/count/readers/written/libreoffice.xlsx'));
  expect(places[0]).toMatch(/^row \d$/);
});

test("Anki's settings are obeyed", async () => {
  const notes =
    'Basic\tfen<b>ê</b>tre&nbsp;[sound:a.mp3]\twindow,&nbsp;pane<br>\tunit\nBasic\tété\t"<i class=""x"">summer</i>"\t\n';
  const table = await read(`#separator:tab\n#html:true\n#notetype column:1\n#tags column:4\n${notes}`);
  expect(table).toMatchObject({ header: undefined, cells: CELLS, places: ['line 5', 'line 6'] });
});

test('rows keep their line numbers past the first quotation mark and past a cell of several lines', async () => {
  const plain = 'mot,word\n'.repeat(3000);
  const content = `word,meaning\n${plain}a,"one\ntwo"\n${plain}`;
  const { places } = await read(content);
  expect([places[3000], places[3001], places.at(-1)]).toEqual(['line 3002', 'line 3004', 'line 6003']);
  await expect(read(`${content}b,"open\n${plain}`)).rejects.toThrow(/line 6004: a quotation mark opens a cell/);
});

test('an empty file has no table', async () => {
  expect(await read('')).toBeUndefined();
});
