import { expect, test } from 'vitest';
import { tempDir } from '../../support/files.ts';
import { buildIn, corpusOf } from '../meanings/support.ts';

const WORDS = 'divorce lottery lotteries monkey monkeys window garden';

test('each list says what it did, also when a rebuild has nothing to prune', async () => {
  const dir = tempDir({
    'corpus.csv': corpusOf(WORDS),
    'words.txt': WORDS.replaceAll(' ', '\n'),
    'hide.txt': 'divorse\nlotteries\nwindow\n',
    'deny.txt': 'monkey\ngar\n',
    'allow.txt': 'cat\nzorbing\n',
  });
  const lists = { dictionary: 'words.txt', hide: 'hide.txt', deny: 'deny.txt', allow: 'allow.txt' };
  for (const _ of ['fresh', 'again']) {
    const { said } = await buildIn(dir, { lang: 'en', keepOffensive: true, ...lists });
    expect(said.match(/^--(allow|deny|hide) .*/gm)).toEqual([
      '--allow allow.txt: 2 entries, 1 too short for --min-length 5: cat',
      '--deny deny.txt: 2 entries.',
      '--hide hide.txt: 3 entries, 1 matched nothing: divorse',
      expect.stringMatching(/^--deny deny.txt leaves .* examples: monkeys\./),
      expect.stringMatching(/^--hide hide.txt leaves .* examples: lottery\./),
    ]);
  }
});

test('a refused word does not score as an innocent twin', async () => {
  const dir = tempDir({
    'corpus.csv': corpusOf('salope salopè fenêtre'),
    'words.txt': 'salope\nsalopè\nfenêtre\n',
  });
  const { accepts } = await buildIn(dir, { lang: 'fr', dictionary: 'words.txt', refuseOffensive: true });
  expect(['salope', 'salopè', 'fenetre'].filter(accepts)).toEqual(['salopè', 'fenetre']);
});
