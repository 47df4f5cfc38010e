import { expect, test } from 'vitest';
import { read, refusal } from '../../../support/read.ts';

const ROWS = [
  ['de', 1_200_000],
  ['Casa', 45_678],
  ['niño', 1234],
  ['œuvre', 999],
  ["l'eau", 12],
  ['casa', 5],
] as const;
const CLEAN = [
  ['casa', 45_683, 5],
  ['de', 1_200_000, 1_200_000],
  ["l'eau", 12, 12],
  ['niño', 1234, 1234],
  ['œuvre', 999, 999],
];

const lines = (render, end = '\n') => ROWS.map(([word, count], i) => render(word, count, i + 1) + end).join('');
const grouped = (count, mark) => count.toLocaleString('en').replaceAll(',', mark);
const csv = lines((word, count) => `${word},${count}`);
const spaced = lines((word, count) => `${word} ${count}`);
const windows1252 = (text) => Buffer.from(text.replaceAll('œ', '\x9c'), 'latin1');

test.each(
  Object.entries({
    commas: csv,
    semicolons: lines((word, count) => `${word};${count}`),
    tabs: lines((word, count) => `${word}\t${count}`),
    spaces: spaced,
    'padded cells': lines((word, count) => ` ${word} , ${count} `),
    'quoted cells': lines((word, count) => `"${word}","${count}"`),
    'quoted cells after a space': lines((word, count) => `${count}, "${word}"`),
    'quoted cells between tabs': lines((word, count) => `"${word}"\t"${count}"`),
    'a header': `word,count\n${csv}`,
    'a header in capitals': `WORD,COUNT\n${csv}`,
    'a header in Spanish': `Palabra;Frecuencia\n${csv.replaceAll(',', ';')}`,
    'a header in an unknown language': `sana,lukumäärä\n${csv}`,
    'a header between spaces': `word count\n${spaced}`,
    'a repeated header': `word,count\n${csv.replace('niño', 'word,count\nniño')}`,
    'a title': `My "best word list,,\nExported,2024\n\nword,count\n${csv}`,
    'a title without a header': `Frequency list of 2024\n${spaced}`,
    'a title that looks like a row': `Top 100\nword count\n${spaced}`,
    comments: `# made in 2024\n# words 6\n${spaced}# the end\n`,
    "Excel's sep line": `sep=;\n${csv.replaceAll(',', ';')}`,
    'empty rows': lines((word, count) => `${word},${count}\n,\n`),
    'trailing delimiters': lines((word, count) => `${word},${count},,`),
    'a total': `${csv}Total,1247928\n`,
    'uniq -c output': lines((word, count) => `${String(count).padStart(7)} ${word}`),
    'a rank first': lines((word, count, rank) => `${rank},${word},${count}`),
    'ranks like #1, and a broken one': lines(
      (word, count, rank) => `${rank === 2 ? '#N/A' : `#${rank}`},${word},${count}`,
    ),
    colons: lines((word, count) => `${word}:${count}`),
    'equals signs': lines((word, count) => `${word} = ${count}`),
    dashes: lines((word, count) => `${word} - ${count}`),
    'example sentences': lines((word, count) => `${word}\t${count}\tAquí se ve un uso de ${word}.`),
    'all on one line': lines((word, count) => `${word}:${count}`, '; '),
    "a Python Counter's form": `Counter({${lines((word, count) => `'${word}': ${count}`, ', ')}})\n`,
    'counts in brackets': lines((word, count) => `${word} (${count})`),
    'a title that looks like a row, and no header': `Top 100\n${spaced}`,
    'rates and no header': lines((word, count) => `${word},${count},${count / 7}`),
    'a rank last': lines((word, count, rank) => `${word} ${count} ${rank}`),
    'a rank with a full stop': lines((word, count, rank) => `${rank}. ${word} ${count}`),
    'a part of speech': lines((word, count, rank) => `${rank % 2 ? 'noun' : 'verb'}\t${word}\t${count}`),
    'a column per million': `word,per million,count\n${lines((word, count) => `${word},${count / 7},${count}`)}`,
    'a column of documents': `word,documents,freq\n${lines((word, count) => `${word},${count % 7},${count}`)}`,
    'notes in some rows': `word,count,note\n${lines((word, count, rank) => `${word},${count},${rank === 2 ? '"see\nabove, twice"' : ''}`)}`,
    '1,234 in quotes': lines((word, count) => `${word},"${grouped(count, ',')}"`),
    '1,234 between spaces': lines((word, count) => `${word} ${grouped(count, ',')}`),
    '1,234 between tabs': lines((word, count) => `${word}\t${grouped(count, ',')}`),
    '1.234': lines((word, count) => `${word};${grouped(count, '.')}`),
    '1 234': lines((word, count) => `${word};${grouped(count, ' ')}`),
    '1 234 with a narrow space': lines((word, count) => `${word},${grouped(count, '\u202f')}`),
    '1 234 between spaces': lines((word, count) => `${word} ${grouped(count, ' ')}`),
    '12.0': lines((word, count) => `${word},${count}.0`),
    '12,00': lines((word, count) => `${word};${grouped(count, '.')},00`),
    '1.2E+06': csv.replace('1200000', '1.2E+06'),
    'repeated words': `${csv.replace('999', '990')}œuvre,9\n`,
    'curly apostrophes and decomposed accents': csv.replace("'", '’').normalize('NFD'),
    'the CLUL lexicon': lines((word, count) => `@ ${word} (N) # ${count}\n   ${word} (N) # ${count}`),
    "Leipzig's words file": `1\t"\t50\n2\tde la\t7\n${lines((word, count, rank) => `${100 + rank}\t${word}\t${count}`)}107\t"\t3\n`,
    "Leipzig's older words file": lines((word, count, rank) => `${rank}\t${word}\t${word}\t${count}`),
    'a byte order mark': `\ufeff${csv}`,
    CRLF: csv.replaceAll('\n', '\r\n'),
    CR: csv.replaceAll('\n', '\r'),
    'no final line end': csv.trimEnd(),
    'UTF-16': Buffer.from(`\ufeff${csv}`, 'utf16le'),
    'UTF-16, big-endian': Buffer.from(`\ufeff${csv}`, 'utf16le').swap16(),
  }),
)('a list with %s gives the clean counts', async (_, content) => {
  expect((await read(content)).rows).toEqual(CLEAN);
});

test.each([
  ['utf-16le', Buffer.from(csv, 'utf16le')],
  ['windows-1252', windows1252(csv)],
])('a list in %s gives the clean counts with its --encoding', async (encoding, content) => {
  expect((await read(content, { encoding })).rows).toEqual(CLEAN);
});

test('words that programs take for something else stay words', async () => {
  expect((await read('null,4\nNaN,3\ntrue,2\nword,1\ntotal,7\ne,5\n')).counts).toEqual({
    null: 4,
    nan: 3,
    true: 2,
    word: 1,
    total: 7,
    e: 5,
  });
});

test('a bare list counts each word once, and a ranked one by rank', async () => {
  expect((await read('uno\ndos\n\ntres\ndos\n')).counts).toEqual({ uno: 1, dos: 2, tres: 1 });
  const { counts } = await read('uno\ndos\ntres\n', { format: 'ranked' });
  expect(counts.uno).toBeGreaterThan(counts.dos);
  expect(counts.dos).toBeGreaterThan(counts.tres);
  expect((await read('rank,word\n1,uno\n2,dos\n3,tres\n', { format: 'ranked' })).counts).toEqual(counts);
});

test('a part file with only its header holds no words', async () => {
  expect((await read('word,count\n')).counts).toEqual({});
});

test.each([
  ['1999,5\n', {}],
  ['nueva york,5\n', {}],
  ['word count\ncasa 3 234\nperro 2 100\ngato 1 050\n', { casa: 3234, perro: 2100, gato: 1050 }],
  ['1,casa,100\n2,perro,99\n3,gato,98\n', { casa: 100, perro: 99, gato: 98 }],
])('the short list %j is not misread', async (text, counts) => {
  expect((await read(text)).counts).toEqual(counts);
});

test('options settle what detection cannot', async () => {
  const text = 'es,en,books,films\ncasa,house,10,70\nperro,dog,8,20\ngato,cat,3,90\n';
  expect(await refusal(text)).toMatch(/column 1 \("es"\) or column 2 \("en"\).*--word-column/);
  expect(await refusal(text, { wordColumn: 'EN' })).toMatch(/"books".*"films".*--count-column/);
  expect(await refusal(text, { wordColumn: '9' })).toMatch(/has no column "9"/);
  expect((await read(text, { wordColumn: 'EN', countColumn: '4' })).counts).toEqual({ house: 70, dog: 20, cat: 90 });
});

test('counts that might all be fractions are read with a warning', async () => {
  const { counts, report } = await read('casa;12.345\nperro;1.500\n');
  expect(counts).toEqual({ casa: 12_345, perro: 1500 });
  expect(report.warnings[0]).toMatch(/12\.345 were read as thousands/);
});

test('numbers that may be Zipf values are refused, until a heading or an option settles it', async () => {
  const rows = 'casa,5.912\nperro,4\ngato,3.001\n';
  expect(await refusal(rows)).toMatch(/"5\.912" in column 2.*Zipf values or thousands.*heading zipf.*--count-column 2/);
  expect((await read(`word,zipf\n${rows}`)).counts.perro).toBe(10_000);
  expect((await read(rows, { countColumn: '2' })).counts).toEqual({ casa: 5912, perro: 4, gato: 3001 });
});

test('blocks side by side are all read, each by the same columns', async () => {
  const block = 'Word,Freq. count,Freq. per million';
  const text = `${block},,${block},,${block}\nabeja,120,2.9,,luz,900,21.6,,sol,7,0.2\ncasa,2100,50.4,,mar,310,7.4\n`;
  const { counts, report } = await read(text);
  expect([counts, report.warnings]).toEqual([{ abeja: 120, casa: 2100, luz: 900, mar: 310, sol: 7 }, []]);
});

const LONG = 'casa,10\n'.repeat(30_000);

test.each([
  ['a fraction among counts', `${LONG}perro,2.5\n`, /line 30001: .*"2\.5", which is a fraction/],
  ['only logarithms', 'word,log freq\ncasa,3.5\nperro,2.1\n', /logarithms.*--format ranked/],
  ['numbered lines', '1. de\n2. que\n', /ranks.*--format ranked/],
  ['ranks with gaps', Array.from({ length: 30 }, (_, i) => `${1 + i * 40},casa\n`).join(''), /ranks.*--format ranked/],
  ['ranks and no counts', 'rank,word\n1,casa\n2,perro\n', /ranks.*--format ranked/],
  ['unquoted thousands', 'de,1,234\ncasa,999\nperro,12\n', /line 1: .*3 cells/],
  ['a count that is no number', 'casa,12\nperro,abc\n', /line 2: .*not a number/],
  ['a negative count', 'casa 12\nperro -3\n', /line 2: .*negative/],
  ['a count beyond 2^53', 'casa,12\nperro,9007199254740993\n', /line 2: .*too large/],
  ['a missing count far down', `word,count\n${LONG}perro\n`, /line 30002: .*missing/],
  ['an unclosed quote', `${LONG}"perro,3\ngato,2\n`, /line 30001: a quotation mark/],
  ['an endless line', `${LONG}${'x'.repeat(1_100_000)}`, /longer than the limit of 1\.0 MB/],
])('a list with %s is refused by name', async (_, text, message) => {
  expect(await refusal(text)).toMatch(message);
});

test.each([
  ['a decimal point', 'casa,12.5\nperro,3.25\n'],
  ['a decimal comma', 'casa;12,5\nperro;3,25\n'],
  ['another number beside them', 'word,per million,length\ncasa,12.5,4\nperro,3.25,5\n'],
  ['their logarithm beside them', 'word,log freq,fpmw\ncasa,1.1,12.500\nperro,0.51,3.250\n'],
  ['a total', 'casa,12.5\nperro,3.25\nTotal,15.8\n'],
  ['shares', 'casa,1.25e-5\nperro,0.00000325\n'],
  ['per cents', 'casa;0,00125 %\nperro;0,000325 %\n'],
  ['Zipf values', 'word,zipf\ncasa,4.09691\nperro,3.51188\n'],
])('rates with %s become estimated counts per billion', async (_, text) => {
  const { counts, report } = await read(text);
  expect([counts, report.isEstimated]).toEqual([{ casa: 12_500, perro: 3250 }, true]);
});

test.each(['perro,abc', 'perro', 'perro,1,234', '"perro,3', 'perro,-3'])('the row %j can be skipped', async (row) => {
  const text = `word,count\n"casa",3\n${row}\ngato,2\nsol,1\n`;
  expect(await refusal(text)).toMatch(/line 3: .*--skip-bad-rows/);
  const { counts, report } = await read(text, { skipBadRows: true });
  expect([counts, report.skipped['bad-row']]).toEqual([{ casa: 3, gato: 2, sol: 1 }, 1]);
});

test('a glossary without counts is read once its column is named', async () => {
  const text = 'español,inglés\ncasa,house\nperro,dog\n';
  expect(await refusal(text, { name: 'a.csv' })).toMatch(/--word-column/);
  expect((await read(text, { wordColumn: 'español' })).counts).toEqual({ casa: 1, perro: 1 });
});
