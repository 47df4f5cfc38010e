/** The files in written/ were made from story.md, and from the list below, by pandoc and LibreOffice. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { xlsx, zip } from '../../../support/archives.ts';
import { read, refusal } from '../../../support/read.ts';

const written = (name) => readFileSync(join(import.meta.dirname, 'written', name));
const wordsIn = async (content, options = {}) => Object.keys((await read(content, options)).counts).join(' ');

const LINES = [
  'El faro',
  'La niña subió al faro, y vio un pingüino teórico-práctico.',
  '«¡Qué frío!», dijo — y O’Brien calló.',
  'Pan & queso. Té caliente',
  'Mañana Noche sol luna',
  'Fin del cuento. Nota breve.',
];
const each = (render) => LINES.map(render).join('');

test.each(
  Object.entries({
    'story.srt': each(
      (line, i) => `${i + 1}\r\n00:00:0${i},000 --> 00:00:0${i},900 X1:10\r\n{\\an8}<i>${line}</i>\r\n\r\n`,
    ),
    'story.vtt': `\ufeffWEBVTT El título\n\nNOTE no\ncuenta\n\n${each((line, i) => `escena\n00:0${i}.000 --> 00:0${i}.900 line:0\n<v Ana María>${line.replace('&', '&amp;')}\n\n`)}`,
    'story.ass': `[Script Info]\n[Events]\nFormat: Start, Style, Text\nComment: 0,Alto,no cuenta\n${each((line) => `Dialogue: 0,Alto,{\\p1}m 0 0 l 1 1{\\p0}{nota}${line.replace(' ', '\\N')}\n`)}`,
    'story.jsonl': each(
      (line, i) =>
        `${JSON.stringify({ id: i, url: 'https://example.org/a', title: 'Un faro', text: line.replace(' ', '\n') })}\n`,
    ),
    'story.csv': `author,text\n${each((line, i) => `${'abcdef'[i]}na,"${line.replace(' ', '\n')}"\n`)}`,
    'story.xml': `<?xml version="1.0"?><TEI><teiHeader>Autor</teiHeader>${each((line) => `<l n="a">${line.replace('&', '&amp;')}</l>`)}</TEI>`,
    ...Object.fromEntries(
      [
        'pandoc.docx',
        'pandoc.epub',
        'pandoc.html.gz',
        'libreoffice.docx',
        'libreoffice.odt',
        'libreoffice.html.gz',
      ].map((name) => [name, written(name)]),
    ),
  }),
)('%s has the counts of the plain text', async (name, content) => {
  const { rows, report } = await read(content, { name, sizes: [61] });
  expect(rows).toEqual((await read(LINES.join('\n'))).rows);
  expect(report.warnings).toEqual([]);
});

const LIST = [
  ['de', 1_200_000],
  ['Casa', 45_678],
  ['niño', 1234],
  ['true', 20],
  ["l'eau", 12],
  ['casa', 5],
];
const RECORDS = LIST.map(([word, count]) => ({ word, count }));
const json = JSON.stringify;

test.each(
  Object.entries({
    "LibreOffice's workbook": written('libreoffice.xlsx'),
    'a workbook with an empty sheet first': xlsx({ Hoja1: [], Hoja2: LIST }),
    'a JSON object': json(Object.fromEntries(LIST)),
    'a JSON object of records': json(Object.fromEntries(LIST.map(([word, freq], i) => [word, { rank: i + 1, freq }]))),
    'JSON pairs': json(LIST, null, 2),
    'JSON pairs with the count first': json(LIST.map((pair) => pair.toReversed())),
    'JSON records': json(RECORDS),
    'JSON records with other names': json(LIST.map(([w, c]) => ({ w, stats: { c: String(c) } }))),
    'JSON records in a wrapper': json({ language: 'es', tags: ['a b'], data: { words: RECORDS }, total: 6 }),
    'a JSON object in a wrapper': json({ name: 'faro', words: Object.fromEntries(LIST) }),
    'JSON with escapes': json(RECORDS).replace('ñ', '\\u00f1'),
    'JSON lines': RECORDS.map((record) => json(record)).join('\r\n'),
    'JSON lines of pairs': LIST.map((pair) => `${json(pair)}\n`).join(''),
    'JSON lines of one word each': LIST.map(([word, count]) => `${json({ [word]: count })}\n`).join(''),
    'JSON records one after another': RECORDS.map((record) => json(record, null, 1)).join('\n'),
  }),
)('%s has the counts of the CSV', async (_, content) => {
  const { rows, report } = await read(content, { sizes: [13], lang: 'en' });
  expect(rows).toEqual((await read(LIST.join('\n'), { lang: 'en' })).rows);
  expect(report.warnings).toEqual([]);
});

test('JSON far longer than its sample is read to the end', async () => {
  const words = Array.from(
    { length: 20_000 },
    (_, i) => `ñ${i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`,
  );
  const counts = Object.fromEntries(words.map((word, i) => [word, (i % 7) + 1]));
  expect((await read(json({ words: counts }), { sizes: [4099] })).counts).toEqual(counts);
  const book = 'La casa es roja. '.repeat(80_000);
  expect((await read(`${json({ id: 1, text: book })}\n`.repeat(2))).counts.casa).toBe(160_000);
});

test('JSON and sheets know a fraction from a thousand, and words from programming', async () => {
  expect((await read('{"casa": 1.234, "perro": 2.125}')).report.isEstimated).toBe(true);
  expect(
    (
      await read(
        xlsx({
          a: [
            ['casa', 1.234],
            ['perro', 2.125],
          ],
        }),
      )
    ).report.isEstimated,
  ).toBe(true);
  expect((await read('{"constructor": 4, "word": 3, "count": 2, "null": 1}')).rows.join(' ')).toBe(
    'constructor,4,4 count,2,2 null,1,1 word,3,3',
  );
});

test('a JSON array of words can be ranked, and one of sentences is text', async () => {
  expect((await read('["word", "de", "casa"]', { format: 'ranked' })).counts).toEqual(
    (await read('word\nde\ncasa\n', { format: 'ranked' })).counts,
  );
  expect(await wordsIn('["Hola, amigo.", "Ven a casa."]')).toBe('a amigo casa hola ven');
});

test('what was left unread is named', async () => {
  const sheets = await read(xlsx({ Notas: [['Hecho en casa']], Lista: LIST }));
  expect(sheets.report.warnings).toEqual([expect.stringContaining('and not "Notas"')]);
  const nouns = Array(8).fill(RECORDS).flat();
  expect(await refusal(json({ nouns, verbs: nouns.slice(24) }))).toMatch(/several lists: "nouns", "verbs"/);
  const lists = await read(json({ nouns, verbs: nouns.slice(-1) }));
  expect(lists.report.warnings).toEqual([expect.stringContaining('only "nouns" was read, and not "verbs"')]);
});

test('bad JSON and bad cells are refused by their place', async () => {
  const lines = '{"word":"casa","count":3}\n{"word":"perro","count":2}\n{"word":\n';
  expect(await refusal(lines)).toMatch(/line 3: .* is not JSON.*--skip-bad-rows/);
  expect((await read(lines, { skipBadRows: true })).counts).toEqual({ casa: 3, perro: 2 });
  expect(await refusal('// Exported\n{"casa": 3}')).toMatch(/JSON can have no comment/);
  expect(await refusal('{"casa": 3, "perro": 2')).toMatch(/not valid JSON \(it ends too soon\)/);
  expect(await refusal('{"casa": 3, "perro": null}')).toMatch(/entry 2: the count of "perro"/);
  expect(await refusal(xlsx({ a: [...LIST, [], ['gato', 'x']] }))).toMatch(/row 8: the count of "gato"/);
});

test('Word keeps a word whole across its runs, and leaves out deletions and field codes', async () => {
  const run = (tag, text) => `<w:r><w:${tag}>${text}</w:${tag}></w:r>`;
  const body = `<w:p>${run('t', 'ca')}<w:del>${run('delText', 'x')}</w:del>${run('t', 'sa')}<w:tab/>${run('instrText', 'PAGE')}${run('t', 'ex')}<w:noBreakHyphen/>${run('t', 'rey')}</w:p>`;
  expect(await wordsIn(zip({ 'word/document.xml': body }))).toBe('casa ex-rey');
});

test('what a reader would have to hold has a limit', async () => {
  expect(await refusal(`<html><!--${'a'.repeat(17e6)}`)).toMatch(/a tag or a comment .* limit of 16 MB/);
  expect(await refusal(`[["a", "${'a'.repeat(17e6)}`)).toMatch(/an entry .* limit of 16 MB/);
  expect(await refusal(`<html>${'<b>'.repeat(21_000)}`)).toMatch(/nested too deeply/);
});

test('slides and a copy-protected book are refused', async () => {
  expect(await refusal(zip({ '[Content_Types].xml': 'x', 'ppt/a.xml': 'x' }))).toMatch(/such as slides/);
  const book = {
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<rootfile full-path="b/book.opf"/>',
    'b/book.opf': '<p><item id="a" href="a%20b.html" media-type="application/xhtml+xml"/><itemref idref="a"/></p>',
    'b/a b.html': '<p>casa</p>',
  };
  expect(await wordsIn(zip(book))).toBe('casa');
  expect(await refusal(zip({ ...book, 'META-INF/encryption.xml': '<e:CipherReference URI="b/a%20b.html"/>' }))).toMatch(
    /DRM/,
  );
});

const page = (title) => `<!DOCTYPE html><title>${title}</title><script>var a = "<p>no"</script><p>ca<b>sa</b><td>roja`;

test.each(['404 Not Found', 'Error 503', 'Page not found · Docs', 'Sign in - Accounts', 'Just a moment...'])(
  'a page titled %j is refused, unless it is asked for as text',
  async (title) => {
    expect(await refusal(page(title), { name: 'a.html' })).toMatch(/error page/);
    expect(await wordsIn(page(title), { name: 'a.html', format: 'text' })).toBe('casa roja');
  },
);

test.each(['Forbidden Planet', '500 Miles', 'The Comedy of Errors'])('a page titled %j is read', async (title) => {
  expect(await wordsIn(page(title))).toBe('casa roja');
});

test("any page under a data file's name is refused, and so is a storage server's error", async () => {
  expect(await refusal(page('Wi-Fi'), { name: 'words.csv' })).toMatch(/is an HTML page/);
  expect(await refusal('<?xml version="1.0"?><Error><Code>NoSuchKey</Code></Error>')).toMatch(/error page/);
});
