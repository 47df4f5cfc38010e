import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Decoder } from '../../pipeline/io/decode.ts';
import { inChunks, read, refusal } from '../support/read.ts';

const ASCII = 'la casa es roja. '.repeat(20_000);
const latin1 = (text) => Buffer.from(text, 'latin1');

test('a Latin-1 byte far into a plain file switches the encoding', async () => {
  const { counts, report } = await read(latin1(`${ASCII}el niño llegó`));
  expect([counts.niño, counts.llegó, report.encoding]).toEqual([1, 1, 'windows-1252']);
});

test('characters that a chunk cuts in two stay whole', async () => {
  const text = 'niño 中文 𐐨𐐨 y\r\n'.repeat(12_000);
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    expect((await read(bytes, { sizes: [101] })).counts).toEqual({ niño: 12_000, 中文: 12_000, 𐐨𐐨: 12_000, y: 12_000 });
  }
});

test.each([
  [
    'UTF-8 and then Latin-1',
    Buffer.concat([Buffer.from(`niño ${ASCII}`), latin1('año x')]),
    {},
    /byte 340,008 is not UTF-8.*--encoding/,
  ],
  ['a wrong --encoding', latin1('niño 5\n'), { encoding: 'utf-8' }, /not UTF-8/],
  ['a zero byte far in', `${ASCII}\0`, {}, /binary data/],
  ['a 7z archive', latin1('7z\xbc\xaf\x27\x1c\0\x04'), {}, /is a 7Z file.*Unpack/],
  ['a PDF', '%PDF-1.7 obj', {}, /is a PDF.*pdftotext/],
  ['an HTML page', '\n<!DOCTYPE html><title>Not found</title>', {}, /is an HTML page/],
  ["Google's totals", ' \t1490,2698,11,1\t1491,132,675,1\t', {}, /yearly totals/],
])('%s is refused', async (_, bytes, options, message) => {
  expect(await refusal(bytes, options)).toMatch(message);
});

const TEXTS = {
  fr: 'Le cœur de ma sœur est à Noël près de la forêt, où l’été dernier un garçon déjà âgé rêvait.'.replace('’', "'"),
  de: 'Die Wiese ist grün, und über der Straße hängen schöne Äpfel für die müden Gäste.',
  ru: 'Вечером мы долго сидели у окна, и старый дом тихо скрипел под холодным ветром.',
};

test.each([
  ...['utf-16', 'windows-1252', 'iso-8859-15', 'macintosh'].map((encoding) => ['fr', encoding]),
  ...['windows-1252', 'macintosh'].map((encoding) => ['de', encoding]),
  ...['utf-16', 'windows-1251', 'koi8-r'].map((encoding) => ['ru', encoding]),
])('%s text in %s has the counts that it has in UTF-8', async (lang, encoding) => {
  const { rows, report } = await read(iconv.encode(TEXTS[lang], encoding), { lang });
  expect(rows).toEqual((await read(TEXTS[lang], { lang })).rows);
  expect(report.warnings).toEqual(encoding === 'utf-16' ? [] : [expect.stringContaining(`taken for ${encoding}`)]);
});

test.each(['café', 'aún 5\nmío 4\n', 'BMW 5\nniño 2\n'])(
  '%j is too short to score, and still Windows-1252',
  async (text) => {
    expect((await read(latin1(text))).rows).toEqual((await read(text)).rows);
  },
);

test.each(['koi8-r', 'x-mac-cyrillic', 'utf-16be'])('--encoding %s wins, without a warning', async (encoding) => {
  const { counts, report } = await read(iconv.encode('дом 5\n', encoding.replace('x-', '')), { encoding });
  expect([counts, report.warnings]).toEqual([{ дом: 5 }, []]);
});

test("an unknown code page in a language's record is named", async () => {
  const decoder = new Decoder('a.txt', { code: 'xx', name: 'X', encodings: ['klingon'] });
  await expect(buffer(decoder.decode(inChunks(latin1('niño y'))))).rejects.toThrow(/"encodings" has .* klingon/);
});
