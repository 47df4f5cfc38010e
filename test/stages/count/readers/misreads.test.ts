/** Files that are easily read as something else, or refused though they are sound. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { xlsx, zip } from '../../../support/archives.ts';
import { succeed } from '../../../support/cli.ts';
import { tempDir, wordCounts } from '../../../support/files.ts';
import { read, refusal } from '../../../support/read.ts';

const bytesOf = (name) => readFileSync(join(import.meta.dirname, 'misreads', name));
const readCase = (name, options = {}) => read(bytesOf(name), { name, ...options });
const once = (words) => Object.fromEntries(words.split(' ').map((word) => [word, 1]));
const wordsIn = async (content, options = {}) => Object.keys((await read(content, options)).counts).join(' ');
const warningsOf = async (content, options = {}) => (await read(content, options)).report.warnings.join('\n');

const COLUMNS = { garden: 120, apple: 30, constructor: 17, window: 12 };
const REPEATED = { green: 20_000, garden: 20_000, apple: 20_000, tree: 20_000, is: 40_000, here: 40_000 };

test.each(
  Object.entries({
    'auto-captions.srt': once('green garden apple tree open window'),
    'columns.json': COLUMNS,
    'pandas-default.json': COLUMNS,
    'endnote-field.docx': once('plants need water daily'),
    'indented.docx': once('garden apple'),
    'prefix.docx': once('green garden apple tree'),
    'epub2-guide.epub': once('green garden'),
    'fixed-layout.epub': once('the lantern is lit'),
    'marks.odt': once('the gardens window'),
    'no-declaration.xml': once('green garden and apple tree'),
    'sentences.xml': once('green garden apple tree'),
    'part-case.xlsx': { garden: 120, apple: 30 },
    'rel-prefix.xlsx': { garden: 120, apple: 30 },
    'ruby.vtt': once('garden apple'),
    'padded.bz2': REPEATED,
    'telegram-result.json': once('good morning bring candles'),
  }),
)('%s gives its counts, and no warning', async (name, expected) => {
  const { counts, report } = await readCase(name, { lang: 'en' });
  expect([counts, report.warnings]).toEqual([expected, []]);
});

test.each([
  ['sha.xz', /SHA-256 .* not supported.*xz -dk/],
  ['wiki-dump.xml', /a dump of a wiki.*WikiExtractor/],
  ['wikitable.txt', /source of a wiki page.*into a spreadsheet/],
  ['messages.po', /gettext catalogue.*msgexec/],
  ['memory.tmx', /TMX translation memory.*lang\('es'\)/],
  ['chat-android.txt', /chat export.*cut -d: -f3- /],
  ['chat-ios.txt', /chat export.*cut -d: -f4- /],
])('%s is refused as what it is, with a step', async (name, message) => {
  const text = await refusal(bytesOf(name), { name });
  expect(text).toMatch(message);
  expect(text).not.toMatch(/corrupt/);
});

test.each([
  ['booleans-es.xlsx', {}, /turned 2 words into the booleans/],
  ['frequency-classes.txt', { lang: 'de' }, /look like ranks or frequency classes.*--format ranked/],
  ['glossary-bullets.csv', {}, /"•" after its first words.*glossary/],
  ['side-by-side.csv', { wordColumn: '1', countColumn: '2' }, /further words stand in column 6.*"naranja"/],
])('%s is warned of', async (name, options, warning) => {
  expect((await readCase(name, options)).report.warnings).toEqual([expect.stringMatching(warning)]);
});

test('booleans are words only in English', async () => {
  expect((await readCase('booleans-es.xlsx')).counts).toEqual({ casa: 120, perro: 9 });
  expect((await readCase('booleans-es.xlsx', { lang: 'en-GB' })).counts).toMatchObject({ true: 40, false: 30 });
});

test('a sheet that is only formatted is not the one that is read', async () => {
  const formatted = Array(300).fill(['', '', '']);
  const { counts, report } = await read(xlsx({ Lista: [['casa', 2]], Vacía: formatted }));
  expect([counts, report.warnings]).toEqual([{ casa: 2 }, []]);
  const notes = [['nota '.repeat(500)]];
  expect(await wordsIn(xlsx({ Notas: notes, Lista: [['casa', 2]] }))).toBe('casa');
});

test("a picture in an archive, and Word's note that a file is open, are passed over", async () => {
  const { counts, passedOver } = await readCase('chat-with-media.zip', { lang: 'en', format: 'text' });
  expect([counts.lantern, passedOver]).toEqual([6, ['chat-with-media.zip/00000001-PHOTO.jpg']]);

  const dir = tempDir({ 'texts/story.docx': bytesOf('story.docx'), 'texts/~$story.docx': Buffer.alloc(162) });
  const { stderr } = await succeed(dir, 'build --lang en --input texts --until count');
  expect(stderr).toMatch(/Passed over texts.~\$story.docx/);
  expect(Object.fromEntries(wordCounts(join(dir, 'out/en')))).toEqual(once('green garden'));
});

test('an unclosed <sup> ends with its paragraph, and other unclosed elements are warned of', async () => {
  expect((await readCase('unclosed-sup.html.gz')).counts).toMatchObject(once('ventana camino botella'));
  expect(await warningsOf(`<html><body><nav>Inicio${'<p>La casa es roja.</p>'.repeat(20)}</body>`)).toMatch(
    /<nav> is never closed/,
  );
});

test('a <nav> is left out, unless it is left open around the text', async () => {
  const story = '<p>La casa es roja.</p>'.repeat(5000);
  expect(await wordsIn(`<html><nav><p>Inicio</nav>${story}<div><nav>Volver</div>`)).toBe('casa es la roja');
  expect((await read(`<html><nav><script>var</script>${story}`)).counts).toEqual({
    casa: 5000,
    es: 5000,
    la: 5000,
    roja: 5000,
  });
});

test('XML that is cut short is refused, unless it is asked for as text', async () => {
  const cut = '<?xml version="1.0"?><text><s>La casa</s><s>es ro';
  expect(await refusal(cut)).toMatch(/ends before its <text> is closed.*--format text/);
  expect(await warningsOf(cut, { format: 'text' })).toMatch(/cut short/);
});

test("XML is told by its namespace too, but Wikicorpus's markup is no XML", async () => {
  expect(await wordsIn('<t:TEI xmlns:t="x"><t:teiHeader>Autor</t:teiHeader><t:u>ca<t:hi>sa</t:hi></t:u></t:TEI>')).toBe(
    'casa',
  );
  expect(await wordsIn('<doc id="1" title="Faro">\nuno < dos\n', { name: 'wiki.xml' })).toBe('dos uno');
});

test('subtitles that do not scroll keep what is said twice', async () => {
  const cues = ['Corre', 'Corre', 'Corre\nya'].map(
    (text, i) => `${i + 1}\n00:00:0${i},000 --> 00:00:0${i},900\n${text}\n\n`,
  );
  expect((await read(cues.join(''))).counts).toEqual({ corre: 3, ya: 1 });
});

test('a book keeps a page of which the contents are only a part', async () => {
  const book = zip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<rootfile full-path="book.opf"/>',
    'book.opf': `<p>${['a', 'b'].map((id) => `<item id="${id}" href="${id}.html" media-type="text/html"/><itemref idref="${id}"/>`).join('')}<reference type="toc" href="a.html#toc"/></p>`,
    'a.html': '<p>casa</p>',
    'b.html': '<p>roja</p>',
  });
  expect(await wordsIn(book)).toBe('casa roja');
});

/** Commonest first, and so the shortest first. */
const RANKED = Array.from({ length: 260 }, (_, i) => String.fromCharCode(97 + (i % 26)).repeat(2 + Math.floor(i / 26)));

test('a long list of classes is refused, and counts that are sorted upwards are read', async () => {
  const classes = RANKED.map((word, i) => `${word} ${Math.floor(Math.log2(i + 1))}\n`).join('');
  expect(await refusal(classes)).toMatch(/frequency classes.*--format ranked.*--count-column 2/);
  expect(await warningsOf(classes, { countColumn: '2' })).toBe('');
  const { counts } = await read(classes, { format: 'ranked' });
  expect(counts.aa).toBeGreaterThan(counts.aaa);
  const upwards = RANKED.map((word, i) => `${word} ${Math.ceil(900 / (i + 1))}\n`).reverse();
  expect(await warningsOf(upwards.join(''))).toBe('');
});

test('timestamps are never counts', async () => {
  const log = JSON.stringify(['sol', 'mar'].map((said, i) => ({ said, date: 1_709_287_200 + 60 * i })));
  expect(await refusal(log)).toMatch(/no column of counts/);
  expect((await read('the 1709287200\nof 1209287200\n')).counts).toEqual({ the: 1_709_287_200, of: 1_209_287_200 });
});

test('blocks without a header are noticed, and a column of lemmas is no block', async () => {
  expect(await warningsOf('casa,9,,sol,3\nmar,8,,luz,2\n', { wordColumn: '1', countColumn: '2' })).toMatch(/column 4/);
  expect(await warningsOf('word,count,lemma,total\ncasas,9,casa,30\nmares,8,mar,20\n')).toBe('');
});

test("Google's tags in a list are tallied as tags", async () => {
  const { counts, report } = await read('ngram,freq\n_NOUN_,90\n_._,80\nde,70\nde_ADP,69\ncasa_NOUN,5\ncasa,5\n');
  expect([counts, report.skipped.tagged, report.warnings]).toEqual([{ de: 70, casa: 5 }, 4, []]);
  expect(await warningsOf('casa_NOUN,5\nde_ADP,3\n')).toMatch(/remove the tags/);
});

test('JSON with arrays is not always made of columns', async () => {
  expect((await read('{"casa": ["NOUN", 12], "azul": ["ADJ", 3], "sol": ["NOUN", 2]}')).counts).toEqual({
    casa: 12,
    azul: 3,
    sol: 2,
  });
  expect(await wordsIn('{"words": ["casa", "sol", "mar"], "language": "es"}')).toBe('casa mar sol');
});
