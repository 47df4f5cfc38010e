import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldNaively } from '../../support/ngrams.ts';
import { smallTally } from '../../support/read.ts';

const TRICKY = [..."abAIİıißẞǰJéÉeñΣσςЖжёאªº×-'’_1 ſKȺ𐐀ｚ中", '\u0301', '\u030c', '\u0374', '\u0387'];
const tokens = fc.array(
  fc.tuple(fc.string({ unit: fc.constantFrom(...TRICKY), maxLength: 5 }), fc.integer({ min: 0, max: 2 ** 34 })),
  {
    maxLength: 400,
    size: 'max',
  },
);

test.each(['en', 'tr'])('bytes, text and the naive rule agree in %s, across spills', (locale) => {
  fc.assert(
    fc.property(tokens, (entries) => {
      const [bytes, text] = [smallTally(locale, 32), smallTally(locale, 512)];
      for (const [token, count] of entries) {
        const padded = Buffer.from(`x${token}é`);
        bytes.tally.addBytes(padded, 1, padded.length - 2, count);
        text.tally.addText(token, count);
      }
      const expected = foldNaively(entries, locale);
      expect(bytes.rows()).toEqual(expected);
      expect(text.rows()).toEqual(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('long words with one beginning sort and merge across blocks', () => {
  const { tally, rows } = smallTally('en', 4096);
  const entries = Array.from({ length: 3000 }, (_, i) => ['a'.repeat(1 + ((i * 7) % 900)) + 'bcd'[i % 3], i + 1]);
  for (const [word, count] of entries) tally.addText(word, count);
  expect(rows()).toEqual(foldNaively(entries));
});

test('a tally of full size fills by its words and by their length, and sorts words that end together', () => {
  const { tally, rows } = smallTally('en', 2 ** 30);
  const letters = (i) => i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyé'[digit]);
  const entries = Array.from({ length: 80_000 }, (_, i) => [`${i < 70_000 ? '' : 'un'.repeat(150)}${letters(i)}`, 1]);
  for (const [word, count] of entries) tally.addText(word, count);
  expect(rows().join('\n')).toBe(foldNaively(entries).join('\n'));
});

test('a middle dot counts between two ls, as bytes and as text', () => {
  const { tally, rows } = smallTally('ca');
  for (const token of ['novel·la', 'a·b']) {
    tally.addBytes(Buffer.from(token), 0, Buffer.byteLength(token), 1);
    tally.addText(token, 10);
  }
  expect(rows()).toEqual([['novel·la', 11, 11]]);
});

test('says why a token is not counted', () => {
  const { tally } = smallTally();
  const add = (bytes) => tally.addBytes(bytes, 0, bytes.length, 1);
  expect(
    [Buffer.from('a'.repeat(1000)), Buffer.from('a'.repeat(1001)), Buffer.from('año', 'latin1'), Buffer.from('--')].map(
      add,
    ),
  ).toEqual(['counted', 'too-long', 'not-utf8', 'not-a-word']);
});
