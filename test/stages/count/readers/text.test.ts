import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Reading } from '../../../../pipeline/stages/count/readers/reading.ts';
import { readText } from '../../../../pipeline/stages/count/readers/text/text.ts';
import { tokensOf } from '../../../../pipeline/stages/count/readers/text/tokens.ts';
import { foldNaively } from '../../../support/ngrams.ts';
import { inChunks, read, refusal, smallTally } from '../../../support/read.ts';

test.each([
  ["«L’homme», dit-il—aujourd'hui…", "aujourd'hui dit-il l'homme"],
  ["'tis the dogs' _bone_--yes", 'bone dogs the tis yes'],
  ['ca\u00adsa ﬁnal cafe\u0301 cœur', 'café casa cœur final'],
  ['see https://a.example/b?c=d, www.foo.es or bar.com/x; mail ana.ruiz@correo.es now', 'mail now or see'],
  ['canci&oacute;n Espa&#241;a c&oelig;ur l&#x27;eau R&D', "canción cœur d españa l'eau r"],
  ['tod@s l@s amig@s, niñ@ de @ana', 'ana de'],
  ['mp3 in 1990 was fin.Es', 'es fin in was'],
  ['<i>hola</i> tú &amp; yo, a < b', 'a b hola tú yo'],
  [
    '<doc id="1" title="El "a>b" raro" nonfiltered="1" processed="1" dbindex="7">\nTexto.\nENDOFARTICLE.\n</doc>\n',
    'texto',
  ],
])('%j has the words %s', async (text, words) => {
  expect(Object.keys((await read(text, { format: 'text' })).counts).join(' ')).toBe(words);
});

test.each([
  'Tengo 3 gatos.\n',
  'Capítulo 1\n\nEra una noche oscura, y el 3 de mayo llovía.\nNadie salió.\n\nCapítulo 2\n\nAmaneció sobre la ciudad.\nTodos dormían aún.\n',
  '1\n00:00:01,000 --> 00:00:04,000\nHola, amigo.\n\n2\n00:00:05,000 --> 00:00:06,000\nAdiós.\n',
  'Tengo 3 gatos.\nVeo 2 perros.\nHay 5 casas.\nSon 4 días.\n',
  'sale sol hoy\ncae agua mansa\nhay 3 nubes\nsopla aire frío\nya es tarde\n',
  'por la palabra\nviene un día\ny se va\n',
  'uno, dos, tres\ncuatro, cinco, seis\n',
])('%j is taken for running text', async (text) => {
  expect((await read(text)).report.format).toBe('text');
});

test('the byte scanner agrees with the tokeniser over any chunk boundaries', async () => {
  const pieces = [
    ..."aÉñж×-'’“”«.,:_1@/—\u00ad\u0301\u00a0ﬁ中😀·צ׳״",
    ' ',
    ' ',
    ' ',
    '\n',
    'casa',
    'www',
    'com',
    'http://',
  ];
  const texts = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 3000, size: 'max' });
  await fc.assert(
    fc.asyncProperty(texts, fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 }), async (text, sizes) => {
      const { tally, rows } = smallTally();
      await readText(
        inChunks(Buffer.from(text), sizes),
        new Reading('text', { lang: 'es' }, { code: 'es', name: 'Spanish' }, tally),
      );
      expect(rows()).toEqual(foldNaively(tokensOf(text).map((token) => [token, 1])));
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('markup and words survive being cut by chunks', async () => {
  const text = '<doc id="1" title="un título" dbindex="2">\r\nniño pequeño\r\nENDOFARTICLE.\r\n</doc>\r\n'.repeat(3000);
  expect((await read(text, { sizes: [997, 13] })).counts).toEqual({ niño: 3000, pequeño: 3000 });
});

test('a word that print has broken at the end of a line is whole, however the file is cut', async () => {
  const text = 'La can-\r\nción de Castilla-\nLa Mancha, ma\u00ad\n  ñana o ja- \nmás -\nno. '.repeat(3000);
  const words = ['canción', 'castilla', 'de', 'jamás', 'mancha', 'mañana', 'no', 'o'];
  const { counts } = await read(text, { sizes: [101, 7] });
  expect(counts).toEqual({ la: 6000, ...Object.fromEntries(words.map((word) => [word, 3000])) });
});

test.each([' ', ',', '\u00a0'])('a file that is one huge line of %j works', async (gap) => {
  expect((await read(`casa${gap}niño${gap}`.repeat(250_000))).counts).toEqual({ casa: 250_000, niño: 250_000 });
});

test('an overlong word is skipped, and an endless one refused', async () => {
  expect((await read(`la ${'a'.repeat(5000)} casa.`)).report.skipped).toEqual({ 'too-long': 1 });
  expect(await refusal('a'.repeat(3e6), { format: 'text' })).toMatch(/limit for a word is 1000 bytes/);
  expect(await refusal('a'.repeat(3e6))).toMatch(/limit/);
});

test.each([
  ['ca', 'La novel·la, la noveŀla i la novel‧la · fi', { la: 3, novel·la: 3, i: 1, fi: 1 }],
  ['he', "צ׳יפס טעים, ׳טעים׳ צ'יפס", { "צ'יפס": 2, טעים: 2 }],
])('a mark inside a word of %s keeps it whole', async (lang, text, counts) => {
  expect((await read(`${text} ${'.'.repeat(20)}\n`, { lang })).counts).toEqual(counts);
});

test('Project Gutenberg books lose their licences, also when joined or with a long title', async () => {
  const book = (text) =>
    `The Project Gutenberg EBook of X\r\n*** START OF THIS PROJECT GUTENBERG EBOOK A LONG\r\nTITLE ***\r\n${text}\r\n` +
    `End of the Project Gutenberg EBook of X\r\n*** END OF THIS PROJECT GUTENBERG EBOOK X ***\r\nLicence terms.\r\n`;
  const { counts } = await read(book('la casa. '.repeat(20_000)) + book('La luna.'), { sizes: [5003] });
  expect(counts).toEqual({ la: 20_001, casa: 20_000, luna: 1 });
});

test("automatic captions' scrolling lines count once", async () => {
  const cues = [' \nla<00:00:00.500><c> casa</c>', 'la casa\n ', 'la casa\nes<00:00:01.500><c> roja</c>', 'es roja'];
  const text = `WEBVTT\n\n${cues.map((cue) => `00:00:00.000 --> 00:00:01.000\n${cue}\n\n`).join('')}`;
  expect((await read(text)).counts).toEqual({ la: 1, casa: 1, es: 1, roja: 1 });
});

test('a treebank counts words as they were written', async () => {
  const token = (id, form, misc = '_') => `${id}\t${form}\t_\t_\t_\t_\t_\t_\t_\t${misc}\n`;
  const tokens = [
    token('1-2', 'Du'),
    token(1, 'De'),
    token(2, 'le'),
    token(3, "l'", 'SpaceAfter=No'),
    token(4, 'eau'),
    token('4.1', 'x'),
  ];
  expect((await read(`${tokens.join('')}\n${token(1, 'Oui')}`)).counts).toEqual({ du: 1, "l'eau": 1, oui: 1 });
});

test.each([
  ['a header', 'id,text\n1,La casa es roja\n2,El perro duerme\n'],
  ['titles', 'sep=,\nMis frases,\n\nid,text\n1,La casa es roja\n2,El perro duerme\n'],
  ['comments', '```tsv\n# Exported\n1\tspa\tLa casa es roja.\n2\tspa\tEl perro duerme.\n```\n'],
  [
    'a first row without its number',
    '\tspa\tLa casa es roja.\n2\tspa\tEl perro duerme.\n'.concat('3\tspa\tLa casa.\n'.repeat(9)),
  ],
  ['bare quotation marks', '1\tspa\t"La casa es roja.\tana\n2\tspa\tEl perro duerme.\tana\n'],
  ['an unquoted comma', '1,La casa es.\n2,Es.\n3,Roja.\n4,El.\n5,Perro, duerme.\n'],
])('sentences in a table with %s are read without the other columns', async (_, text) => {
  expect(Object.keys((await read(text)).counts).join(' ')).toBe('casa duerme el es la perro roja');
});

test('--text-column chooses between two columns of sentences', async () => {
  const pairs = '1\tLa casa es roja.\t7\tThe house is red.\n2\tVen.\t9\tCome.\n';
  expect(await refusal(pairs)).toMatch(/column 2 or column 4.*--text-column/);
  expect(Object.keys((await read(pairs, { textColumn: '4' })).counts).join(' ')).toBe('come house is red the');
  const records = '{"t": {"es": "hola", "en": "hi"}}\n{"t": {"es": "ven", "en": "come"}}\n';
  expect((await read(records, { textColumn: 't.es' })).counts).toEqual({ hola: 1, ven: 1 });
  expect(await refusal(records, { textColumn: 'fr' })).toMatch(/no column "fr".*"t\.es"/);
});
