/** Nested senses, pointers, and words that can be read in several ways. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../../support/files.ts';
import { buildIn, buildWith, corpusOf, entry, formOf, jsonLines, tagged } from './support.ts';

const nested = (parent, child, ...tags) => ({ glosses: [parent, child], tags });
const pointer = (gloss, word, extra, ...tags) => ({ glosses: [gloss], tags, alt_of: [{ word, extra }] });

describe("the senses of wiktextract's English edition", async () => {
  const entries = [
    entry('caucho', 'noun', [
      { ...nested('latex (material)', 'ellipsis of rueda de caucho (“tyre”)', 'alt-of'), alt_of: [{ word: 'rueda' }] },
      nested('latex (material)', 'latex tree'),
    ]),
    entry('trasto', 'noun', [nested('junk', 'a rude thing', 'vulgar'), nested('junk', 'old chair', 'dated')]),
    entry('llegar', 'verb', [nested('Senses relating to movement.', 'to arrive')]),
    entry('soler', 'verb', [nested('expressing habit', 'to tend')]),
    entry('mesita', 'noun', [{ ...formOf('mesa'), glosses: ['diminutive of mesa', 'bedside table'] }]),
    entry('mesa', 'noun', ['table']),
    entry('tanto', 'adv', ['so much']),
    entry('tan', 'adv', [pointer('apocopic form of tanto; so', 'tanto', 'so', 'abbreviation', 'apocopic')]),
    entry('mejor', 'adv', [pointer('comparative degree of bien', 'bien', 'better')]),
    entry('del', 'contraction', [
      pointer("Contraction of de + el ('of the' or 'from the')", 'de + el', undefined, 'abbreviation'),
    ]),
    entry('mesas', 'noun', [pointer('plural of mesa (“table”); tables', 'mesa', 'tables')]),
    entry('régimen', 'noun', ['form of government']),
    entry('troche', 'noun', ['only used in a troche y moche']),
    entry('pal', 'abbrev', ['Contraction of para el (“for the”).']),
    entry('dpto', 'abbrev', ['Departamento.']),
    entry(
      'hablar',
      'verb',
      ['to speak'],
      ['fablar', 'fabular'].map((form) => ({ form, tags: ['alternative'] })),
    ),
    entry('fablar', 'verb', [pointer('obsolete spelling of hablar', 'hablar', undefined, 'obsolete')]),
  ];
  const words = 'caucho trasto llegar soler mesita tan mejor del pal mesas régimen troche';
  const { meanings, accepts } = await buildWith(entries, words);

  test.each([
    ['a parent is the meaning', 'caucho', 'caucho', 'latex (material)'],
    ['a parent has only the labels that all its children share', 'trasto', 'trasto', 'junk'],
    ['a heading gives way to its child', 'llegar', 'llegar', 'to arrive'],
    ['so does a parent that translates no verb', 'soler', 'soler', 'to tend'],
    ['so does a pointer', 'mesita', 'mesita', 'bedside table'],
    ['a pointer may have a meaning of its own', 'tan', 'tan', 'so'],
    ['that meaning may be only in `extra`', 'mejor', 'mejor', 'better'],
    ['a contraction is no abbreviation', 'del', 'del', 'of the, from the'],
    ['even where it is filed as one', 'pal', 'pal', 'for the'],
    ['a mere form keeps its lemma', 'mesas', 'mesa', 'table'],
    ['not every "of" makes a pointer', 'régimen', 'régimen', 'form of government'],
  ])('%s', (_, word, lemma, gloss) => expect(meanings[word]).toEqual([lemma, expect.any(String), gloss]));

  test('a reference to a phrase is no meaning', () => expect(meanings.troche).toBeUndefined());

  test('an abbreviation is no right guess, nor is a spelling that is only listed as an alternative', () => {
    expect(['hablar', 'dpto', 'fablar', 'fabular'].filter(accepts)).toEqual(['hablar']);
  });
});

test('a grammatical description is never a meaning, though the dump has no form_of for it', async () => {
  const dump = readFileSync(new URL('no-form-of.jsonl', import.meta.url));
  const { meanings } = await buildWith(dump, 'lavar lavarse lavándose cantar canta cantan dormirse dormir duermo');
  expect(Object.fromEntries(Object.entries(meanings).map(([word, [, , gloss]]) => [word, gloss]))).toEqual({
    ...Object.fromEntries(['lavar', 'lavarse', 'lavándose'].map((word) => [word, 'to wash'])),
    ...Object.fromEntries(['cantar', 'canta', 'cantan'].map((word) => [word, 'to sing'])),
    dormirse: 'to fall asleep',
    dormir: 'to sleep',
    duermo: 'to sleep',
  });
});

describe('a word that can be several things', async () => {
  const french = (...parts) => ({ ...entry(...parts), lang_code: 'fr' });
  const entries = [
    french('aussi', 'adv', ['also', 'as']),
    french('aussi', 'conj', ['therefore']),
    french('bon', 'adj', ['good']),
    french('bonne', 'adj', [formOf('bon')]),
    french('bonne', 'noun', ['maid']),
    french('elle', 'pron', ['she']),
    french('elle', 'noun', ['the letter L'], ['elles']),
    french('elles', 'pron', ['they']),
    french('minute', 'noun', ['minute']),
    french('minuter', 'verb', ['to time'], ['minutes']),
    french('chose', 'noun', ['thing']),
    french('par', 'prep', ['by']),
    french('par', 'noun', ['par, in golf']),
    french('partir', 'verb', ['to leave'], ['pars']),
    french('désolé', 'adj', ['sorry']),
    french('désolé', 'verb', [formOf('désoler')], ['désolée']),
    french('désoler', 'verb', [tagged('to sadden')]),
  ];
  const filler = [...'bcdfglmnprst'].flatMap((a) => [...'aiou'].map((b) => `${a}${b}zo=1`)).join(' ');
  const words = `elle=9000 par=8000 aussi=7000 bon=900 bonne=600 elles=500 minute=300 minutes=400 minuter=2 chose
    choses partir=500 pars désolé=800 désolée=300 désoler=2 ${filler}`;
  const { meanings, accepts } = await buildWith(entries, words, { lang: 'fr', minLength: 3 });

  test.each([
    ['an adverb with more senses beats a conjunction', 'aussi', 'also'],
    ["an adjective's form beats the noun that was made of it", 'bonne', 'good'],
    ["a pronoun's count is not that of the noun that is spelt like it", 'elles', 'they'],
    ['a regular plural needs no listing', 'choses', 'thing'],
    ['such a plural beats the form of a rare verb', 'minutes', 'minute'],
    ['but only if its singular is mostly a noun', 'pars', 'to leave'],
    ["a participle's form may be the adjective's", 'désolée', 'sorry'],
  ])('%s', (_, word, gloss) => expect(meanings[word][2]).toBe(gloss));

  test('a plural that is only guessed is not accepted for that', () => expect(accepts('bons')).toBe(false));
});

test.each(['hablar', 'hablar fablar fabló fierro fierros hierros'])(
  'no old form is a right guess in the corpus %j',
  async (words) => {
    const entries = [
      entry(
        'hablar',
        'verb',
        ['to speak'],
        [{ form: 'hablamos' }, { form: 'fablar' }, { form: 'fabló', tags: ['obsolete'] }],
      ),
      entry(
        'hierro',
        'noun',
        ['iron'],
        [{ form: 'hierros' }, { form: 'fierro' }, { form: 'fierros', tags: ['archaic'] }],
      ),
    ];
    const dir = tempDir({ 'corpus.csv': corpusOf(words), dump: jsonLines(entries), 'words.txt': 'hablar\nhierro\n' });
    const { accepts } = await buildIn(dir, { glossary: 'dump', dictionary: 'words.txt', keepOffensive: true });
    expect('hablamos fablar fabló hierros fierro fierros'.split(' ').filter(accepts)).toEqual(['hablamos', 'hierros']);
  },
);
