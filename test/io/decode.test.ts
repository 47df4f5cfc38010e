import { expect, test } from 'vitest';
import { read, refusal } from '../support/read.ts';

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
  ['Latin-1 and then UTF-8', Buffer.concat([latin1(`niño ${ASCII}`), Buffer.from('año x')]), {}, /mixes encodings/],
  ['a Mac file', latin1('la canci\x97n del ni\x96o est\x87n aqu\x92'), {}, /--encoding/],
  ['a Russian code page', latin1('\xe4\xee\xec 5\n'), { lang: 'ru' }, /not UTF-8.*windows-1251/],
  ['a wrong --encoding', latin1('niño 5\n'), { encoding: 'utf-8' }, /not UTF-8/],
  ['a zero byte far in', `${ASCII}\0`, {}, /binary data/],
  ['a PDF', '%PDF-1.7 obj', {}, /is a PDF.*pdftotext/],
  ['an HTML page', '\n<!DOCTYPE html><title>Not found</title>', {}, /is an HTML page/],
  ["Google's totals", ' \t1490,2698,11,1\t1491,132,675,1\t', {}, /yearly totals/],
])('%s is refused', async (_, bytes, options, message) => {
  expect(await refusal(bytes, options)).toMatch(message);
});

test('--encoding reads other code pages', async () => {
  expect((await read(latin1('\xe4\xee\xec 5\n'), { lang: 'ru', encoding: 'windows-1251' })).counts).toEqual({ дом: 5 });
});

test('a Mac file that could pass for Windows-1252 is warned of', async () => {
  expect((await read(latin1('el ni\x96o y la canci\x97n'))).report.warnings).toEqual([
    expect.stringContaining('--encoding macintosh'),
  ]);
});
