import { join } from 'node:path';
import { expect, test } from 'vitest';
import { succeed } from '../support/cli.ts';
import { query, tempDir } from '../support/files.ts';

async function build(file, lang, options) {
  const dir = tempDir();
  const input = join(import.meta.dirname, 'cases', file);
  const { stderr } = await succeed(dir, ['build', '--lang', lang, '--input', input, ...options.split(' ')]);
  const counts = (table, key = 'word') =>
    Object.fromEntries(query(join(dir, 'out', lang), `SELECT ${key}, count FROM ${table}`));
  return { counts, stderr };
}

test.concurrent.each([
  ['catalan-middle-dot.txt', 'ca', { la: 2, novel·la: 2, és: 1, excel·lent: 1, i: 1, el: 1, goril·la: 1, llegeix: 1 }],
  ['catalan-middle-dot.csv', 'ca', { finestra: 90, novel·la: 70, col·legi: 60, camisa: 20 }],
  ['persian-zwnj.csv', 'fa', { پنجره: 90, کتابها: 70, میخوانم: 60, درخت: 20 }],
  ['romanian-cedilla.txt', 'ro', { orașul: 3, și: 2, fereastra: 1 }],
  ['gender-at.txt', 'es', { hola: 1, a: 1, del: 1, barrio: 1 }],
])('%s is counted in whole words', async (file, lang, expected) => {
  const { counts } = await build(file, lang, '--until count');
  expect(counts('word_counts')).toEqual(expected);
});

test.concurrent.each([
  ['ukrainian-apostrophe.txt', 'uk', { "пам'ять": 3, і: 1, знову: 1 }],
  ['russian-stress.txt', 'ru', { дорога: 3, длинная: 1, и: 1, пустая: 1, а: 1, домой: 1, короткая: 1 }],
  ['hebrew-points.txt', 'he', { שלום: 2, "צ'יפס": 2, לכולם: 1, לכם: 1, טעים: 1, חם: 1 }],
  ['greek-second-accent.csv', 'el', { αυτοκίνητο: 1000, πρόσωπο: 50, πρωτεΐνη: 20 }],
  ['french-oe.csv', 'fr', { fenêtre: 9000, jardin: 8000, manœuvre: 1000, sœurs: 800, rancœur: 300 }],
])('%s keeps each word in one spelling', async (file, lang, expected) => {
  const { counts } = await build(file, lang, '--until prune');
  expect(counts('unigrams')).toEqual(expected);
});

test.concurrent.each([
  ['russian-yo.csv', 'ru', { 'акт[её]ры': [1000] }],
  ['english-accents.csv', 'en', { 'clich[eé]': [90], 'fianc[eé]e': [90], 'na[iï]ve': [70] }],
])('%s makes one word of two spellings', async (file, lang, expected) => {
  const kept = Object.entries((await build(file, lang, '--until prune')).counts('unigrams'));
  const countsOf = (spellings) => kept.filter(([word]) => word.match(spellings)).map(([, count]) => count);
  expect(Object.keys(expected).map(countsOf)).toEqual(Object.values(expected));
});

test.concurrent('Swedish folds é, and keeps å, ä and ö', async () => {
  const { counts, stderr } = await build('swedish-fold.csv', 'sv', '--until prune --fold-accents');
  expect(counts('trigraph_counts', 'trigraph')).toMatchObject({ smö: 90, gås: 90, fön: 70, afe: 20 });
  expect(stderr).not.toMatch(/every accent is dropped/);
});

test.concurrent('the halves of split contractions do not pass for common words', async () => {
  const kept = (await build('split-contractions.txt', 'en', '--until prune')).counts('unigrams');
  expect(kept).toMatchObject({ window: 900, garden: 100 });
  expect((kept.haven ?? 0) + (kept.don ?? 0)).toBeLessThan(kept.garden);
});
