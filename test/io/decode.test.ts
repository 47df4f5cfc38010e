import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { read, refusal } from '../support/read.ts';

const ASCII = 'la casa es roja. '.repeat(20_000);
const latin1 = (text) => Buffer.from(text, 'latin1');

test('a file that is not UTF-8 is refused with the --encoding that is usual for its language', async () => {
  const bytes = latin1(`${ASCII}el niño llegó`);
  expect(await refusal(bytes)).toMatch(
    /not UTF-8 text: it has "ni\uFFFDo".*--encoding windows-1252, which is usual for Spanish/,
  );
  expect(await refusal(bytes, { lang: 'ru' })).toMatch(/--encoding windows-1251.*try koi8-r/);
  expect(await refusal(bytes, { lang: 'sw' })).toMatch(/Name its --encoding/);
  const { counts, report } = await read(bytes, { encoding: 'windows-1252' });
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
    /not UTF-8 text: it has "a\uFFFDo".*--encoding/,
  ],
  ['a wrong --encoding', latin1('niño 5\n'), { encoding: 'utf-8' }, /not UTF-8/],
  ['a code page for a file in UTF-8', 'niño 5\n', { encoding: 'windows-1252' }, /is UTF-8, and would be garbled/],
  ['a file that ends inside a character', Buffer.from('la niñ').subarray(0, -1), {}, /not UTF-8 text/],
  ['UTF-16 without its mark', Buffer.from('casa 5\n', 'utf16le'), {}, /--encoding utf-16le/],
  ['a zero byte far in', `${ASCII}\0`, {}, /binary data/],
  ['a 7z archive', latin1('7z\xbc\xaf\x27\x1c\0\x04'), {}, /is a 7Z or RAR archive.*Unpack/],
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
  const { rows, report } = await read(iconv.encode(TEXTS[lang], encoding), { lang, encoding });
  expect(rows).toEqual((await read(TEXTS[lang], { lang })).rows);
  expect(report.warnings).toEqual([]);
});

test.each([
  ['XML', latin1('<?xml version="1.0" encoding="ISO-8859-1"?><s>niño</s>'), {}],
  ['XML that is not the UTF-16 that it claims', '<?xml version="1.0" encoding="utf-16"?><s>niño</s>', {}],
  ['HTML', latin1('<html><head>\n<meta charset=latin1></head>niño'), {}],
  ['older HTML', latin1('<html><meta http-equiv="Content-Type" content="text/html; charset=windows-1252">niño'), {}],
  ['a byte order mark, which wins over --encoding', '\ufeffniño', { encoding: 'windows-1252' }],
])('the encoding is declared by %s', async (_, bytes, options) => {
  expect((await read(bytes, options)).counts).toEqual({ niño: 1 });
});

test.each(['koi8-r', 'x-mac-cyrillic', 'utf-16be'])('--encoding %s wins, without a warning', async (encoding) => {
  const { counts, report } = await read(iconv.encode('дом 5\n', encoding.replace('x-', '')), { encoding });
  expect([counts, report.warnings]).toEqual([{ дом: 5 }, []]);
});
