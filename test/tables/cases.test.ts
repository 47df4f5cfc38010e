/** One small file of each kind that is easily misread: decks, word lists and corpora. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { buildIn, corpusOf, refusalOf } from '../stages/meanings/support.ts';
import { tempDir } from '../support/files.ts';
import { read, refusal } from '../support/read.ts';

const bytesOf = (name) => readFileSync(join(import.meta.dirname, 'cases', name));

/** Each also has the words that a misreading would find, as a real corpus does. */
const CORPORA = {
  es: `ventana espejo cocina armario alfombra hombre sol pain grande blanco profesor trabajador actor rojo niño llamarse
    levantarse pensar jugar dónde estudiante ora dora triz span class nbsp`,
  de: `garten fenster kerze teller tomaten winter hotel garden window warm apfel baum buch kind lehrerin zimmer köchin
    fahren singen tisch tische warten auf nen ist`,
  en: 'window mirror house glass word category phrase',
};

function buildWith(option, file, lang, options = {}, corpus = CORPORA[lang]) {
  const dir = tempDir({ 'corpus.csv': corpusOf(corpus), [file]: bytesOf(file) });
  return buildIn(dir, { lang, minLength: 3, keepOffensive: true, [option]: file, ...options });
}

async function cardsOf(file, lang = 'es', option = 'vocabulary') {
  const { dir, examples, said } = await buildWith(option, file, lang);
  const rows = parse(readFileSync(join(dir, 'cards.csv')), { comment: '#', comment_no_infix: true });
  return { cards: Object.fromEntries(rows), examples, said };
}

const ROOM = { ventana: 'window', espejo: 'mirror', cocina: 'kitchen' };

test.each(['vocabulary', 'glossary'])('as a %s, a column of examples is not the meanings', async (option) => {
  const { cards, examples } = await cardsOf('vocab-sentence-column.tsv', 'de', option);
  expect(cards).toEqual({ Garten: 'garden', Fenster: 'window', Kerze: 'candle', Teller: 'plate' });
  if (option === 'vocabulary') expect(examples).toEqual(['fenster', 'garten', 'kerze', 'teller']);
});

test.each([
  ['vocab-hash-separator.txt', { ...ROOM, armario: 'wardrobe' }],
  ['two-sheets.xlsx', { ...ROOM, hombre: 'man' }],
  ['anki-html.txt', { ...ROOM, ventana: 'window; pane', espejo: 'mirror; looking glass', armario: 'wardrobe' }],
  [
    'anki-no-header.txt',
    { ...ROOM, ventana: 'window (ben-TAH-nah)', cocina: 'kitchen; cooker', armario: 'wardrobe & cupboard' },
  ],
])('%s gives its cards, and no other example', async (file, expected) => {
  const { cards, examples } = await cardsOf(file);
  expect([cards, examples]).toEqual([expected, Object.keys(expected).sort()]);
});

test("an app's rows of another language are left out and tallied", async () => {
  const { cards, said } = await cardsOf('lute-export.csv');
  expect(cards).toEqual({ ...ROOM, sol: 'sun' });
  expect(said).toContain('left out 2 rows whose language is "French"');
});

test.each([
  [
    'vocab-spanish-marks.csv',
    'es',
    'actor,dónde,espejo,estudiante,jugar,levantarse,llamarse,niño,pensar,profesor,rojo,trabajador,ventana',
  ],
  [
    'vocab-german-forms.csv',
    'de',
    'Apfel,Baum,Buch,Garten,Kind,Köchin,Lehrerin,Tisch,Tische,Zimmer,fahren,singen,warten auf',
  ],
])('in %s, no mark of grammar is on a card', async (file, lang, fronts) => {
  expect(Object.keys((await cardsOf(file, lang)).cards).sort()).toEqual(fronts.split(','));
});

test('cards that are all on one line are refused with the separators to export with', async () => {
  expect(await refusalOf(cardsOf('quizlet-one-line.txt'))).toMatch(
    /on one line.*a tab between.*new line between cards/,
  );
});

test('a table of words and reasons denies, hides or allows only its words', async () => {
  const others = ['category', 'glass', 'house', 'phrase', 'word'];
  const denied = await buildWith('deny', 'hide-table.csv', 'en');
  expect(CORPORA.en.split(' ').filter(denied.accepts).sort()).toEqual(others);
  expect((await buildWith('hide', 'hide-table.csv', 'en')).examples).toEqual(others);
  const allowed = await buildWith('allow', 'hide-table.csv', 'en', {}, 'phrase');
  expect(CORPORA.en.split(' ').filter(allowed.accepts)).toEqual(['window', 'mirror', 'phrase']);
});

test('lines that are no words are counted in a warning, and the rest of the list works', async () => {
  const { examples, said } = await buildWith('hide', 'hide-with-phrase.txt', 'en');
  expect(examples).toEqual(['category', 'glass', 'house', 'phrase', 'word']);
  expect(said).toMatch(/Skipped 2 lines of .* "bad phrase", "w1ndow"/);
});

test('an entry without its accents stands for the word that has them', async () => {
  const corpus = 'canción murciélago ventana';
  const { accepts, said } = await buildWith('deny', 'deny-unaccented.txt', 'es', {}, corpus);
  expect([corpus.split(' ').filter(accepts), said]).toEqual([['ventana'], expect.stringContaining('2 entries.')]);
  expect((await buildWith('hide', 'deny-unaccented.txt', 'es', {}, corpus)).examples).toEqual(['ventana']);
});

test('a denied word does not score as its accented twin, which is still right', async () => {
  const corpus = 'bastardo bastardó camino caminó';
  const { accepts } = await buildWith('deny', 'deny-accent-twin.txt', 'es', {}, corpus);
  expect(corpus.split(' ').filter(accepts)).toEqual(['bastardó', 'caminó']);
});

test.each([
  ['blocks-uneven.csv', { árbol: 40, casa: 90, perro: 70, ventana: 20, zapato: 10 }],
  [
    'line-end-hyphens.txt',
    {
      constitución: 1,
      importante: 1,
      presidente: 1,
      palabra: 1,
      ventana: 1,
      la: 3,
      de: 2,
      es: 1,
      el: 1,
      habla: 1,
      y: 1,
    },
  ],
  [
    'gutenberg-old-markers.txt',
    { el: 2, perro: 1, duerme: 1, junto: 1, a: 1, la: 2, ventana: 1, y: 1, gata: 1, mira: 1, espejo: 1 },
  ],
])('%s gives its counts, and no warning', async (name, expected) => {
  const { counts, report } = await read(bytesOf(name), { name });
  expect([counts, report.warnings]).toEqual([expected, []]);
});

test('the text after an unclosed <nav> is counted', async () => {
  const name = 'unclosed-nav.html.gz';
  expect((await read(bytesOf(name), { name })).counts).toMatchObject({ casa: 1, perro: 1, ventana: 1 });
});

test.each([
  ['two-lists.json.gz', /several lists: "nouns", "verbs"/],
  ['three-decimals.csv', /Zipf values or thousands/],
])('%s is refused as ambiguous', async (name, message) => {
  expect(await refusal(bytesOf(name), { name })).toMatch(message);
});
