import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWords, readPrompts } from '../../pipeline/games/puzzles/find.ts';
import { solveInsert } from '../../pipeline/games/puzzles/insert.ts';
import { solvePhrase } from '../../pipeline/games/puzzles/phrase.ts';
import { showableWords } from '../../pipeline/games/puzzles/showable.ts';
import { makeTarget, solveTarget, wordsOnTiles } from '../../pipeline/games/puzzles/target.ts';
import { graphOf } from '../../pipeline/graph/graph-builder.ts';
import { accentFoldingOf, findLanguage } from '../../pipeline/language/lookup.ts';

/** `words` are attested, commonest first. `byRule` are only accepted. */
function known(words, lang = 'en', { byRule = [], ranked = [...new Set(words)] } = {}) {
  const language = findLanguage(lang);
  return showableWords({
    language,
    rules: { accentFolding: accentFoldingOf(language), variants: language.variants },
    accepted: graphOf([...words, ...byRule]),
    showable: graphOf(words),
    ranked,
    familiar: words,
  });
}
const wordsOf = (found) => Array.from(found, ({ word }) => word);
const text = (minLength, maxLength, letters = 'ab') =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });

test('solve insert finds what trying every trigram finds', () => {
  const trigrams = ['aaa', 'aab', 'aba', 'abb', 'baa', 'bab', 'bba', 'bbb'];
  fc.assert(
    fc.property(fc.array(text(1, 7), { minLength: 12, maxLength: 30 }), text(1, 4), (words, letters) => {
      const isSolution = (whole) =>
        trigrams.some((t) =>
          [...whole.matchAll(new RegExp(`(?=${t})`, 'g'))].some(({ index: i }, _, all) =>
            all.some(
              ({ index: j }) => j > i + 3 && whole.slice(0, i) + whole.slice(i + 3, j) + whole.slice(j + 3) === letters,
            ),
          ),
        );
      const expected = words.flatMap((a) => words.filter((b) => isSolution(a + b)).map((b) => `${a} ${b}`));
      expect(new Set(solveInsert(known(words), letters).map(({ phrase }) => phrase))).toEqual(new Set(expected));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('solve insert ranks by the rarer word', () => {
  expect(solveInsert(known(['cold', 'cake', 'bake', 'bold']), 'cb').map(({ phrase }) => phrase)).toEqual([
    'cake bake',
    'cold bold',
  ]);
});

test('solve phrase counts overlaps, in any case, and never across words', () => {
  expect(solvePhrase('BANANA an a\nbanal, ana-na', ['ana:2'], 2, { code: 'en' })).toEqual([
    'BANANA an',
    'banal, ana-na',
  ]);
});

test('the plural rule needs a singular, and a language that has one', () => {
  const solve = (words, lang) =>
    solveTarget(known(words, lang), 'citxsesbo', { plurals: false }).map(({ word }) => word);
  expect(solve(['boss', 'bos', 'box', 'boxes', 'obsce', 'tics', 'tic', 'cities', 'bies', 'cots'])).toEqual([
    'bies',
    'boss',
    'cots',
    'obsce',
  ]);
  expect(() => solve(['case'], 'it')).toThrow(/Italian plurals/);
});

test('find lists the counted words and then the rest, as a scan does, whatever the size of its batches', () => {
  const prompts = fc.array(text(2, 3, 'abé'), { minLength: 1, maxLength: 2 });
  const lists = fc.uniqueArray(text(1, 9, 'abé'), { minLength: 20, maxLength: 60 });
  fc.assert(
    fc.property(lists, prompts, fc.integer({ min: 1, max: 9 }), (words, wanted, batchSize) => {
      const ranked = words.slice(0, 10);
      const expected = [...ranked, ...words.slice(10).sort()].filter((word) => wanted.every((p) => word.includes(p)));
      expect(wordsOf(findWords(known(words, 'es', { ranked }), wanted, { batchSize }))).toEqual(expected);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test('find gives its first words before it searches the graph', () => {
  const attested = { matching: () => expect.unreachable() };
  const [first, second] = findWords({ ...known(['sing', 'ring', 'king'], 'es'), attested }, ['ing']);
  expect([first.word, second.word]).toEqual(['sing', 'ring']);
});

test('a form that only a rule makes scores, and is listed by nothing but find --all', () => {
  const spanish = known(['tren', 'contraste'], 'es', { byRule: ['trencotas', 'recon'] });
  expect(wordsOnTiles(spanish, [...'trncetaos'])).toContain('trencotas');
  expect(wordsOf(solveTarget(spanish, 'trncetaos'))).toEqual(['tren', 'contraste']);
  expect([false, true].map((all) => wordsOf(findWords(spanish, ['ren'], { all })))).toEqual([
    ['tren'],
    ['tren', 'trencotas'],
  ]);
  expect(solveInsert(known(['ring'], 'en', { byRule: ['finger'] }), 'rfer')).toEqual([]);
});

test('solve insert forgives a missing accent, but neither a wrong one nor a missing ñ', () => {
  const solve = (typed) =>
    solveInsert(known(['cantó', 'manta', 'añosa', 'cosa'], 'es'), typed).map(({ phrase }) => phrase);
  expect(['coma', 'cóma', 'cómá', 'añc', 'anc'].map(solve)).toEqual([
    ['cantó manta'],
    ['cantó manta'],
    [],
    ['añosa cosa'],
    [],
  ]);
});

test.each([
  [['ion:2'], {}, []],
  [['ion:2'], { ó: 'o' }, ['canción canciones']],
  [['ión:1'], { ó: 'o' }, ['Una canción', 'canción canciones']],
  [['can: 2, ión :1'], {}, ['canción canciones']],
  [['can:', '2'], {}, ['canción canciones']],
])('solve phrase reads %j, forgiving %j, through soft hyphens', (has, forgiven, phrases) => {
  expect(solvePhrase('Una can\u00adci\u00adón ca\u00adnciones', has, 2, { code: 'es' }, forgiven)).toEqual(phrases);
});

test.each([[''], ['ing:'], ['ing:4:2']])('solve phrase refuses %j', (has) => {
  expect(() => solvePhrase('sing', [has], 1, { code: 'en' })).toThrow(expect.objectContaining({ code: 'usage' }));
});

test('solve target lists what laying each word on the tiles lists', () => {
  const fits = (word, tiles) => [...word].every((letter) => word.split(letter).length <= tiles.split(letter).length);
  fc.assert(
    fc.property(fc.array(text(2, 10, 'abcd'), { minLength: 40, maxLength: 80 }), text(9, 9, 'abcd'), (words, tiles) => {
      const expected = words.filter((word) => word.length >= 4 && word.includes(tiles[4]) && fits(word, tiles));
      expect(new Set(wordsOf(solveTarget(known(words), tiles)))).toEqual(new Set(expected));
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a word with two spellings is found by either, and listed once', () => {
  const russian = known(['актёр', 'актер'], 'ru');
  expect([findWords(russian, ['кте']), findWords(russian, ['ктё'])].map(wordsOf)).toEqual([['актёр'], ['актёр']]);
  expect(wordsOf(solveTarget(known(['cœur', 'écrou'], 'fr'), 'coxxeurxx'))).toEqual(['cœur', 'écrou']);
});

test('find forgives accents only when it is asked to, and only missing ones', () => {
  const spanish = known(['canción', 'canciones', 'año'], 'es');
  const find = (typed, forgiving) => wordsOf(findWords(spanish, readPrompts(spanish, typed), { forgiving }));
  expect([find('ION, ca,', false), find('ion', true), find('ción', true), find('ano', true)]).toEqual([
    ['canciones'],
    ['canción', 'canciones'],
    ['canción'],
    [],
  ]);
  expect(() => find('cancion')).toThrow(/not 2 to 4 letters/);
});

test('a compound that only a rule makes fits a target, but is not listed', () => {
  const german = known(['eis', 'eis+', 'tee', 'tee=', 'see', 'see='], 'de');
  expect([wordsOnTiles(german, [...'xxxeistee'], 2), solveTarget(german, 'xxxeistee')]).toEqual([['eistee'], []]);
});

test('words that differ only in their accents score once', () => {
  const words = ['criaturas', ...[...'criatus'].flatMap((letter) => [`${letter}rias`, `${letter}rías`])];
  const target = makeTarget(known(words, 'es'), 1);
  const onTiles = new Set(target.words.map((word) => word.replace('í', 'i')));
  expect([onTiles.size < target.words.length, target.scores.excellent]).toEqual([true, Math.ceil(onTiles.size * 0.85)]);
});

test('German puzzles forgive an umlaut that is spelt out, and one that is left out', () => {
  const german = known(['mädchen', 'machen', 'bär', 'ring', 'dinger', 'bäring'], 'de');
  const find = (typed) => wordsOf(findWords(german, readPrompts(german, typed), { forgiving: true }));
  expect([find('madc hen'), find('maed'), find('mäc')]).toEqual([['mädchen'], ['mädchen'], []]);
  expect(solveInsert(german, 'barder').map(({ phrase }) => phrase)).toEqual(['bäring dinger']);
  expect(solvePhrase('Das Mädchen', ['mad'], 1, { code: 'de' }, german.rules.accentFolding)).toEqual(['Mädchen']);
});

test("the day's word does not come back for a third of the list, even where most grids are unfair", () => {
  const tails = fc.sample(text(4, 4, 'bcdfg'), { seed: 33, numRuns: 300 });
  const nines = [...new Set(tails)].slice(0, 90).map((tail, index) => `${index % 3 ? 'zzzzz' : 'aeiou'}${tail}`);
  const short = [...'aeiou'].flatMap((first) =>
    ['aeio', 'eiou', 'ioua', 'ouae', 'uaei'].map((rest) => first + rest.replace(first, '')),
  );
  const words = known([...nines, ...short]);
  const dates = Array.from({ length: 120 }, (_, day) => new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10));
  const daily = dates.map((date) => makeTarget(words, date).word);
  for (const day of daily.keys()) expect(daily.slice(day + 1, day + 30)).not.toContain(daily[day]);
});
