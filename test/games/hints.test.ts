import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeHint, describeMeaning, describeSlip } from '../../pipeline/games/commentary.ts';
import { judgeGuess } from '../../pipeline/games/guess.ts';
import { hintsFor } from '../../pipeline/games/hints.ts';
import { Game, loadPack } from '../../pipeline/games/index.ts';
import { findSlip } from '../../pipeline/games/slips.ts';
import { graphOf } from '../../pipeline/graph/graph-builder.ts';
import { packFiles, readerOf } from './small-pack.ts';

const RULES = {
  minLength: 5,
  locale: 'fr',
  foldAccents: false,
  accentFolding: { é: 'e', ô: 'o' },
  variants: { œ: 'oe' },
};
const patterns = (trigraph, examples, rules = RULES) =>
  hintsFor({ trigraph, examples }, rules).map(({ pattern }) => pattern);

test('hints give the length and the place, then letters, then the meaning, and never end the turn', async () => {
  const game = new Game(await loadPack(readerOf(packFiles([['mos']]))));
  expect(Array.from({ length: 5 }, () => game.hint())).toEqual([
    { pattern: '_______mos', length: 10, left: 3 },
    { pattern: 'ca_____mos', length: 10, left: 2 },
    { pattern: 'cant___mos', length: 10, left: 1 },
    { pattern: 'cant___mos', length: 10, left: 0, meaning: 'to sing' },
    undefined,
  ]);
  expect([game.turns, game.prompt.trigraph]).toEqual([0, 'mos']);
  game.pass();
  expect(game.history).toEqual([{ trigraph: 'mos', level: 1, isRight: false, hints: 4 }]);
});

test('each hint fits the example, tells more than the last, and leaves a letter to find', () => {
  const letters = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(...'abé'), minLength, maxLength });
  fc.assert(
    fc.property(letters(0, 6), letters(2, 4), letters(1, 6), (before, trigraph, after) => {
      const word = before + trigraph + after;
      const given = patterns(trigraph, [word]);
      for (const pattern of given) expect(word).toMatch(new RegExp(`^${pattern.replaceAll('_', '.')}$`));
      expect(given[0].replaceAll('_', '')).toBe(trigraph);
      expect(new Set(given).size).toBe(given.length);
      expect(given.at(-1)).toContain('_');
    }),
    { seed: 22 },
  );
});

test.each([
  ['oeu', ['manœuvre'], RULES, '___œu___'],
  ['ete', ['répété'], { ...RULES, foldAccents: true }, '___été'],
  ['end', ['week-end'], RULES, '____-end'],
  ['cat', ['cat', 'cats'], RULES, 'cat_'],
  ['कमी', ['कमीज़'], RULES, 'कमी_'],
])('%s stands in its place in %s', (trigraph, examples, rules, first) => {
  expect(patterns(trigraph, examples, rules)[0]).toBe(first);
});

test.each([
  ['a large Hotel; hotels', 'a large …; …'],
  ['hotel', undefined],
])('the meaning %j does not give its word away', (gloss, clue) => {
  const meanings = { hôtel: { lemma: 'hôtel', pos: 'noun', gloss } };
  expect(hintsFor({ trigraph: 'tel', examples: ['constructor', 'hôtel'] }, RULES, meanings).at(-1).meaning).toBe(clue);
});

test('a meaning is plain text on one line, whatever it holds', () => {
  const gloss = 'to\u001b[2J\r\nsing\u009b\u202e {word} $&';
  expect(describeMeaning('es', 'canto', { lemma: 'can\u0007tar', pos: 'verb', gloss })).toBe(
    'canto (can tar, verbo): to [2J sing {word} $&',
  );
  expect(describeHint('en', { pattern: '_ab', length: 3, meaning: gloss })).toBe(
    'Hint: _ a b (3 letters) · to [2J sing {word} $&',
  );
});

test.each([
  ['equ', 'pequeno', 'missing-letter', ['ñ']],
  ['eño', 'PEQUENO', 'missing-letter', ['ñ']],
  ['aña', 'campana', 'missing-letter', ['ñ']],
  ['che', 'Madchen', 'missing-letter', ['ä']],
  ['stü', 'fruhstück', 'missing-letter', ['ü']],
  ['ida', 'vida', 'too-short', []],
  ['ida', '12345', 'not-one-word', []],
  ['ida', 'la vida', 'not-one-word', []],
  ['ien', 'tambien', 'other-accents', ['ién']],
  ['ien', 'también', 'other-accents', ['ién']],
  ['ién', 'viento', 'other-accents', ['ien']],
  ['aed', 'maedchen', 'other-accents', ['äd']],
  ['ien', 'tambiem', undefined, undefined],
  ['ent', "l'viento", 'apostrophe', []],
  ['ent', 'viento‘s', 'apostrophe', []],
  ['ent', "j'y", 'apostrophe', []],
  ['ent', 'o‘clock', undefined, undefined],
  ['clo', 'o‘clock', undefined, undefined],
  ['che', 'maedchen', undefined, undefined],
  ['ida', 'pequeno', undefined, undefined],
  ['equ', 'pequezo', undefined, undefined],
])('for %s, %s is the slip %s', (trigraph, guess, reason, letters) => {
  const answers = graphOf([
    'pequeño',
    'campana',
    'campaña',
    'mädchen',
    'frühstück',
    'vida',
    'también',
    'viento',
    "o'clock",
  ]);
  const rules = { ...RULES, accentFolding: { ä: 'ae', ü: 'ue', é: 'e' } };
  const slip = findSlip(answers, rules, trigraph, guess, judgeGuess(answers, rules, trigraph, guess));
  expect([slip?.reason, slip?.letters]).toEqual([reason, letters]);
});

test.each(['de', 'en', 'es', 'fr', 'it', 'pt', 'ru'])('in %s, a slip of the accent names both spellings', (lang) => {
  const slip = { reason: 'other-accents', word: 'también', trigraph: 'ien', letters: ['ién'] };
  expect(describeSlip({ lang, rules: RULES }, slip)).toMatch(/también.+ién.+ien/);
});
