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
  'uno, dos, tres\ncuatro, cinco, seis\n',
])('%j is taken for running text', async (text) => {
  expect((await read(text)).report.format).toBe('text');
});

test('the byte scanner agrees with the tokeniser over any chunk boundaries', async () => {
  const pieces = [
    ..."aÉñж×-'’“”«.,:_1@/—\u00ad\u0301\u00a0ﬁ中😀",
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

test.each([' ', ',', '\u00a0'])('a file that is one huge line of %j works', async (gap) => {
  expect((await read(`casa${gap}niño${gap}`.repeat(250_000))).counts).toEqual({ casa: 250_000, niño: 250_000 });
});

test('an overlong word is skipped, and an endless one refused', async () => {
  expect((await read(`la ${'a'.repeat(5000)} casa.`)).report.skipped).toEqual({ 'too-long': 1 });
  expect(await refusal('a'.repeat(3e6), { format: 'text' })).toMatch(/limit for a word is 1000 bytes/);
  expect(await refusal('a'.repeat(3e6))).toMatch(/limit/);
});
