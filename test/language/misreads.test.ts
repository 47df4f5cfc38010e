/** Corpora and dictionaries that once lost good words without saying why. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkGuess } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/index.ts';
import { succeed, trigraphs } from '../support/cli.ts';
import { query, tempDir, wordCounts } from '../support/files.ts';

const inCases = (name) => join(import.meta.dirname, 'misreads', name);

async function build(lang, input, dictionary = 'none', { files = {}, more = ['--until', 'prune'] } = {}) {
  const dir = tempDir(files);
  const options = ['--lang', lang, '--input', input, '--dictionary', dictionary, '--keep-offensive', ...more];
  const { stderr } = await succeed(dir, ['build', ...options]);
  const results = join(dir, 'out', lang);
  return { stderr, results, kept: query(results, 'SELECT word FROM unigrams ORDER BY rank').join(' ') };
}

const EXPORTED = ['--levels', '1'];

test.concurrent.each(['ky', 'ml', 'so', 'ur'])('the alphabet of %s drops none of its words', async (lang) => {
  const { kept, results, stderr } = await build(lang, inCases(`alphabet-${lang}.csv`));
  expect(kept.split(' ')).toHaveLength(wordCounts(results).length);
  expect(stderr).not.toMatch(/outside the/);
});

test.concurrent('the build names a common word that the alphabet drops, and no rare one', async () => {
  const common = Array.from(
    { length: 100 },
    (_, i) => `ka${'bcdfghjklm'[i % 10]}o${'bcdfghjklm'[Math.floor(i / 10)]}a`,
  );
  const files = { 'list.txt': `kāna 60\n${common.map((word) => `${word} 50\n`).join('')}mōja 9\n` };
  const { stderr } = await build('sw', 'list.txt', 'none', { files });
  expect(stderr).toMatch(/outside the Swahili alphabet, and are dropped \(kāna\)\. .*--any-letters/);
});

test.concurrent('Swiss German names its own dictionary', async () => {
  const { stderr } = await build('de-CH', inCases('swiss.csv'), 'auto');
  expect(stderr).toMatch(/npm install dictionary-de-ch/);
});

test.concurrent('Swedish drops one of three equal letters', async () => {
  const { kept, results } = await build('sv', inCases('triple.csv'), inCases('triple.dic'), { more: EXPORTED });
  const pack = await readPack(results);
  expect(kept).toBe('glasskål');
  const guesses = ['glasskål', 'glassskål', 'skålglasskål', 'skålglassskål'];
  expect(guesses.filter((guess) => checkGuess(pack, 'gla', guess).ok)).toEqual(['glasskål', 'skålglasskål']);
});

test.concurrent('a list without accents admits those of the corpus', async () => {
  const tiles = inCases('tiles-unaccented.txt');
  const { kept, results } = await build('fr', inCases('corpus-fr.csv'), tiles, { more: EXPORTED });
  const pack = await readPack(results);
  expect(kept).toBe('fenêtre jardin élève garçon bateau');
  expect(checkGuess(pack, 'fen', 'fenetre')).toEqual({ ok: true, word: 'fenêtre' });
  expect(checkGuess(pack, 'nua', 'nuage').ok).toBe(true);
});

test.concurrent.each([
  ['without accents', 'cancion esta que una del los', 'canción está que esta una del los'],
  ['with accents', 'canción esta que una del los', 'canción que esta una del los'],
])('a list %s keeps a plain word, and drops a slip', async (_, entries, right) => {
  const corpus = 'canción está que esta una del los cancion'.split(' ');
  const files = {
    'list.txt': corpus.map((word, rank) => `${word} ${900 - rank}\n`).join(''),
    'tiles.txt': entries.replaceAll(' ', '\n'),
  };
  expect((await build('es', 'list.txt', 'tiles.txt', { files })).kept).toBe(right);
});

test.concurrent.each([
  [inCases('tiles-with-definitions.txt'), ''],
  ['own.txt', 'window\tan opening, shining\r\ngarden: a plot\r\n"kettle","a pot, planet"\r\nlantern - a lamp\r\n'],
  ['own.txt', 'window, garden, ice cream\nkettle, lantern\n'],
])('the definitions in a list are no words: %#', async (dictionary, text) => {
  const { kept } = await build('en', inCases('corpus-en.csv'), dictionary, { files: { 'own.txt': text } });
  expect(kept).toBe('window garden kettle lantern');
});

test.concurrent("the user's dictionary is named when it lacks the corpus's words", async () => {
  const { stderr } = await build('en', inCases('corpus-en.csv'), 'own.txt', { files: { 'own.txt': 'lantern\n' } });
  expect(stderr).toMatch(/own\.txt lacks some of the commonest words of .*\(window, garden.*needs every form/);
});

test.concurrent.each([
  [{ clitics: "^(a+)+'" }, /"clitics": the pattern .* is too slow on "a+b'c"/],
  [{ offensive: { roots: '^(\\p{L}+)+ñ' } }, /"offensive.roots": the pattern .* is too slow/],
])('a pattern that would hang the build is refused: %j', async (traits, message) => {
  const dir = tempDir({ 'own.json': JSON.stringify(traits), 'list.txt': `${'a'.repeat(45)}b'c 9\nabc 5\n` });
  const { status, stderr } = await trigraphs(dir, 'build --lang qaa --language-file own.json --input list.txt');
  expect(stderr).toMatch(message);
  expect(status).not.toBe(0);
});
