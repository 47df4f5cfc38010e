import { expect, test } from 'vitest';
import { UsualSense } from '../../../pipeline/stages/meanings/choosing/usual-sense.ts';
import { buildWith, entry, tagged } from './support.ts';

/** The meaning of a word of that rank. A sense may be just its gloss. */
function glossAt(
  rank,
  senses,
  { lang = 'es', glossLanguage = 'en', words = 30_000, count = 50, usage = 'everyday' } = {},
) {
  return new UsualSense(lang, () => ({ rank, count }), words).glossOf('palabra', {
    lemma: 'palabra',
    usage,
    senses: senses.map((gloss) => (typeof gloss === 'string' ? { gloss, usage: 'everyday' } : gloss)),
    volume: { glossLanguage },
  });
}

test.each([
  ['a common word gains its common sense', 200, ['silver', 'money, cash'], 'money; silver'],
  ['a rarer word keeps its first sense', 2500, ['silver', 'money, cash'], 'silver'],
  ['a first sense that is too common stays alone', 9000, ['worry', 'marigold'], 'worry'],
  ['a verb is weighed without its "to" and its aside', 500, ['to redden', 'to burn (of skin)'], 'to burn; to redden'],
  ['one common synonym clears the first sense', 200, ['lucre, money', 'house'], 'lucre, money'],
  ['a phrase is as rare as its rarest word', 200, ['silver coin', 'money'], 'money; silver coin'],
  ['a phrase with little words may be added', 500, ['confronted with', 'in front of'], 'in front of; confronted with'],
  ['any other phrase cannot be weighed', 200, ['silver', 'old money'], 'silver'],
  ['slang is not added', 200, ['silver', { gloss: 'money', usage: 'slang' }], 'silver'],
  ['a sense that is not to be shown is not added', 200, ['silver', { usage: 'everyday' }], 'silver'],
  ['a fourth sense is not added', 200, ['silver', 'pewter', 'tinsel', 'money'], 'silver'],
])('%s', (_, rank, senses, gloss) => expect(glossAt(rank, senses)).toBe(gloss));

test('a rare sense explains a rare word, and not a common one', () => {
  expect([5000, 500].map((rank) => glossAt(rank, ['demeanour'], { usage: 'rare' }))).toEqual(['demeanour', undefined]);
});

test('a long meaning does not grow', () => {
  const long = 'silver (a soft white metal, used in coins and in mirrors)';
  expect(glossAt(200, [long, 'money'])).toBe(long);
});

test.each([
  ['a small corpus', { words: 500 }],
  ['a list with no counts', { count: 1 }],
  ['glosses in another language', { glossLanguage: 'fr' }],
  ["a teacher's table", { glossLanguage: null }],
  ['English words', { lang: 'en-GB' }],
])('the first sense stands alone with %s', (_, options) => {
  expect(glossAt(200, ['silver', 'money'], options)).toBe('silver');
});

test("a build weighs the senses by the corpus's ranks, and a form by its lemma's", async () => {
  const letter = (digit) => `${'bcdfglmnpr'[digit]}a`;
  const filler = Array.from({ length: 10_100 }, (_, i) => `${[...`${i + 10}`].map(letter).join('')}=${20_000 - i}`);
  const entries = [
    entry('plata', 'noun', ['silver', tagged('love', 'vulgar'), 'money'], ['platas']),
    entry('argento', 'noun', ['silver', 'money']),
  ];
  const { meanings } = await buildWith(entries, `${filler.join(' ')} plata=19800 platas=50 argento=50`);
  expect(['plata', 'platas', 'argento'].map((word) => meanings[word][2])).toEqual([
    'money; silver',
    'money; silver',
    'silver',
  ]);
});
