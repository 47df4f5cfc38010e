import { expect, test } from 'vitest';
import { read } from '../../../support/read.ts';

const WORDS = ['de', 'casa', 'perro', 'azul', 'mesa', 'gato', 'sol', 'luna'];
const each = (render) => WORDS.map((word, i) => `${render(word, i + 1)}\n`).join('');
const warningsOf = async (text, options = {}) => (await read(text, options)).report.warnings.join('\n');

test.each(
  [
    [
      'a log',
      each((word, i) => `[10:0${i}] usuario dijo que hay una ${word} por aquí`),
      /"usuario", "dijo".*same place.*--text-column/,
    ],
    [
      'the wrong column',
      each((word, i) => `noun,${word},${90 % i}`),
      /no word but "noun".*--word-column/,
      { wordColumn: '1' },
    ],
    [
      'phrases',
      each((word, i) => `${i < 3 ? '' : 'la '}${word}\t${90 - i}`),
      /6 of its 8 rows were skipped.*"la perro"/,
    ],
    [
      'a list that turns into prose',
      `${'casa\nperro\ngato\nsol\nluz\nmar\n'.repeat(400)}${'Era de noche, y llovía mucho.\n'.repeat(200)}`,
      /running text from line 2401 on.*1,200 words.*--format text/,
    ],
    ['tagged words', each((word, i) => `${word}\t${i % 2 ? 'NOUN' : 'ADJ'}`), /has columns.*--word-column/],
    [
      'counts joined to words',
      each((word, i) => word + i),
      /8 of its 8 tokens are numbers or codes, such as "[a-z]+\d"/,
    ],
    ['a bare list', each((word) => word), /every line counts 1.*--vocabulary/],
    ['an alphabetical list', WORDS.toSorted().join('\n'), /alphabetical order/, { format: 'ranked' }],
    [
      'many languages',
      '1\tspa\tHola, amigo mío.\n2\teng\tHello there, friend.\n'.repeat(3),
      /several languages \("spa", "eng"\)/,
    ],
  ].map(([kind, text, warning, options]) => [kind, text, warning, options ?? {}]),
)('%s is warned of, with the evidence', async (_, text, warning, options) => {
  expect(await warningsOf(text, options)).toMatch(warning);
});

test('ordinary files give no warning', async () => {
  expect(
    await warningsOf(
      each((word) => word),
      { format: 'ranked' },
    ),
  ).toBe('');
  expect(await warningsOf(each((word, i) => `${word},${90 - i}`))).toBe('');
  expect(await warningsOf(each((word, i) => `${'Y así '.repeat(i % 3)}${word} llegó el día ${i} de mayo.`))).toBe('');
});
