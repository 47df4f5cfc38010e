import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { termsOf } from '../../../pipeline/tables/terms.ts';
import { tempDir } from '../../support/files.ts';
import { buildIn, corpusOf, entry, jsonLines } from '../meanings/support.ts';

const saved = (name) => readFileSync(join(import.meta.dirname, 'cases', name));
const FRENCH = corpusOf('fenêtre jardin bateau pomme terre about business');

function teach(list, corpus = FRENCH, options = {}) {
  const dump = jsonLines([entry('jardin', 'noun', ['garden'], [], { lang_code: 'fr' })]);
  const dir = tempDir({ 'corpus.csv': corpus, 'class.txt': list, 'dump.jsonl': dump });
  return buildIn(dir, { lang: 'fr', vocabulary: 'class.txt', keepOffensive: true, ...options });
}
const glossesOf = ({ examples, meanings }) => Object.fromEntries(examples.map((word) => [word, meanings[word]?.[2]]));

test.each([
  ['cards.txt', { fenêtre: 'window', jardin: 'a large garden' }],
  ['anki-export.txt', { bateau: 'boat', fenêtre: 'window', jardin: expect.stringMatching(/^garden.+a large place$/) }],
])('in %s, the translations are meanings and never examples', async (name, glosses) => {
  expect(glossesOf(await teach(saved(name), saved('corpus-fr.csv')))).toEqual(glosses);
});

test.each([
  ['translations that are French words too', 'fenêtre,about\njardin,business\n', ['about', 'business']],
  ['the words in the second column', 'window\tla fenêtre\ngarden\tle jardin\n', ['window', 'garden']],
  ['a third column', 'fenêtre;window;f\njardin;garden;m\n', ['window', 'garden']],
  [
    'numbers, a soft hyphen and a missing accent',
    '1,fe\u00adnetre,window\n2,jar\u00addin,garden\n',
    ['window', 'garden'],
  ],
  ['a word twice', 'fenêtre = window\njardin = garden\njardin = yard\n', ['window', 'garden; yard']],
  [
    'no meanings',
    'la fe\u00adnêtre, le jardin, la fenêtre # bateau\njardin, fenêtre, jardin\n',
    [undefined, undefined],
  ],
])('a list may have %s', async (_, list, [fenêtre, jardin]) => {
  expect(glossesOf(await teach(list))).toStrictEqual({ fenêtre, jardin });
});

test('each row makes one card, a phrase too, and a glossary fills the gaps', async () => {
  const list = 'word,meaning\nla pomme de terre,potato\nle bateau,boat\nle jardin,\n';
  const { dir, manifest } = await teach(list, FRENCH, { glossary: 'dump.jsonl' });
  const cards = readFileSync(join(dir, 'cards.csv'), 'utf8').trim().split('\n').slice(3);
  expect(cards).toEqual([
    'bateau,boat,fr level-01',
    'jardin,garden,fr level-01 noun',
    'pomme de terre,potato,fr level-01',
  ]);
  expect(manifest.glossary.sources.map(({ name }) => name)).toEqual(['class.txt', 'dump.jsonl']);
});

test.each([
  ['es', '1. El perro / la perra (m/f)', ['perro', 'perra']],
  ['es', 'el/la estudiante', ['estudiante']],
  ['es', 'alto/a', ['alto']],
  ['fr', 'l’école, f.', ['école']],
  ['de', 'das Ei, -er', ['Ei']],
])('in %s, %j has the headwords %j', (lang, term, headwords) => {
  expect(termsOf(term, findLanguage(lang)).map(({ headword }) => headword)).toEqual(headwords);
});
