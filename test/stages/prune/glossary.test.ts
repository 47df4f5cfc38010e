import { describe, expect, test } from 'vitest';
import { readList } from '../../../pipeline/language/lists.ts';
import { resolveSettings } from '../../../pipeline/options/settings.ts';
import { verdictRule } from '../../../pipeline/stages/prune/glossary/verdicts.ts';
import { succeed } from '../../support/cli.ts';
import { query, tempDir } from '../../support/files.ts';
import { buildIn, buildWith, corpusOf, entry, formOf, jsonLines, tagged } from '../meanings/support.ts';

/** Galician has no dictionary and no list of offensive words here, so only the glossary can know of any. */
const galician = (entries) => jsonLines(entries.map((line) => ({ ...line, lang_code: 'gl' })));

describe('what a glossary knows', async () => {
  const dir = tempDir({
    'corpus.csv': corpusOf('cabalo cabalos carallo carallos sudaca marcelo pedra chamba ventá burro galiña dptos'),
    'words.txt': 'cabalo cabalos carallo carallos sudaca marcelo Pedra ventá burro galiña'.replaceAll(' ', '\n'),
    'allow.txt': 'marcelo\ncarallo\n',
    'deny.txt': 'cabaliño\n',
    'dump.jsonl': galician([
      entry(
        'cabalo',
        'noun',
        ['horse', 'knight', 'trestle', tagged('heroin', 'slang'), tagged('stud', 'vulgar')],
        ['cabalos'],
      ),
      entry('cabaliño', 'noun', ['pony']),
      entry(
        'carallo',
        'noun',
        [tagged('stake', 'dated'), tagged('prick', 'vulgar'), 'trifle'],
        ['carallos', 'caralliños'],
      ),
      entry('sudaca', 'noun', [tagged('South American', 'ethnic', 'slur')]),
      entry('Marcelo', 'name', ['a given name']),
      entry('Uxío', 'name', ['a given name'], ['Uxíos']),
      entry('pedra', 'noun', ['stone']),
      entry('chamba', 'noun', ['luck']),
      entry('burro', 'noun', ['ass, donkey']),
      entry('galiña', 'noun', ['a fucking coward', 'hen']),
      entry('dptos', 'noun', [tagged('departments', 'abbreviation')]),
    ]),
  });
  const options = { lang: 'gl', dictionary: 'words.txt', glossary: 'dump.jsonl' };
  const before = await buildIn(dir, { ...options, glossary: [] });
  const { examples, accepts, meanings } = await buildIn(dir, options);
  const why = async (word) => (await succeed(dir, `why ${word} --lang gl`)).stdout;
  const explained = await Promise.all(['cabalos', 'carallos', 'marcelo', 'pedra', 'cabaliño'].map(why));

  test('a vulgar main sense or a name hides a word, and a later sense does not', () => {
    expect(before.examples).toEqual(expect.arrayContaining(['carallo', 'sudaca', 'marcelo']));
    expect(examples).toEqual(['burro', 'cabalo', 'cabalos', 'chamba', 'galiña', 'pedra', 'ventá']);
    expect(['carallos', 'caralliños', 'marcelo'].every(accepts)).toBe(true);
    expect(query(before.dir, 'SELECT word FROM offensive_words').flat()).toContain('caralliños');
  });

  test('a word that the dictionary lacks, or has as a name, is shown', () => {
    expect(['pedra', 'chamba'].filter(before.accepts)).toEqual([]);
    expect(['pedra', 'chamba', 'uxíos'].filter(accepts)).toEqual(['pedra', 'chamba']);
  });

  test('no meaning is vulgar', () => {
    const glosses = ['cabalo', 'burro', 'galiña', 'carallo'].map((word) => meanings[word]?.[2]);
    expect(glosses).toEqual(['horse', 'donkey', 'hen', undefined]);
  });

  test('`why` gives the meaning, and the source that decided', () => {
    expect(explained).toEqual([
      expect.stringContaining('Means "horse" (a form of cabalo, noun), according to dump.jsonl.'),
      expect.stringMatching(/dump.jsonl decided: .*offensive/),
      expect.stringContaining('dump.jsonl decided: it has it only as a name'),
      expect.stringContaining('dump.jsonl decided: it has it as an ordinary word'),
      expect.stringContaining('An accepted answer, because a glossary has it'),
    ]);
  });

  test("the user's lists and switches still win, and the rulings go with the glossary", async () => {
    const own = await buildIn(dir, { ...options, allow: 'allow.txt', deny: 'deny.txt' });
    expect(own.examples).toEqual(expect.arrayContaining(['marcelo', 'carallo']));
    expect(own.accepts('cabaliño')).toBe(false);
    expect((await buildIn(dir, { ...options, glossary: [] })).manifest).toEqual(before.manifest);
    const kept = await buildIn(dir, { ...options, keepNames: true, keepOffensive: true });
    expect(kept.examples).toEqual(expect.arrayContaining(['marcelo', 'sudaca']));
  });

  test('with no dictionary, an abbreviation is dropped', async () => {
    const { accepts, manifest } = await buildIn(dir, { ...options, dictionary: undefined });
    expect(accepts('dptos')).toBe(false);
    expect(manifest.dropped).toContainEqual(
      expect.objectContaining({ rule: 'wrong-in-glossary', examples: ['dptos'] }),
    );
  });
});

describe('hiding', () => {
  const dir = tempDir({
    'corpus.csv': corpusOf('fomos neves branca pelexa carallo cabalo'),
    'hide.txt': 'ir\n',
    'deny.txt': 'neve\n',
    'gl.json': JSON.stringify({ code: 'gl', name: 'Galician', mature: 'viño', offensive: { also: 'merda' } }),
    'dump.jsonl': galician([
      entry('ir', 'verb', ['to go'], ['fomos']),
      entry('neve', 'noun', ['snow'], ['neves']),
      entry('branca', 'noun', [{ glosses: ['powder'], topics: ['drugs'] }, 'minim']),
      entry('pelexa', 'noun', ['murders, fight']),
      entry('carallo', 'noun', [tagged('prick', 'vulgar')], ['carallos']),
      entry('cabalo', 'noun', ['horse', tagged('stud', 'vulgar')]),
    ]),
  });
  const build = (options) => buildIn(dir, { lang: 'gl', glossary: 'dump.jsonl', ...options });

  test('the forms of a hidden word are hidden, and neither it nor a denied word is a lemma', async () => {
    const { examples, accepts, meanings } = await build({ hide: 'hide.txt', deny: 'deny.txt' });
    expect([examples.includes('fomos'), accepts('fomos')]).toEqual([false, true]);
    expect(Object.keys(meanings)).toEqual(['branca', 'cabalo', 'pelexa']);
    expect([meanings.branca[2], meanings.pelexa[2]]).toEqual(['powder', 'murders, fight']);
  });

  test('--preset family passes over mature senses, and refuses a word whose main sense is vulgar', async () => {
    const { accepts, meanings } = await build({ preset: 'family', languageFile: `${dir}/gl.json` });
    expect([meanings.branca[2], meanings.pelexa[2]]).toEqual(['minim', 'fight']);
    expect(['carallo', 'carallos', 'cabalo'].filter(accepts)).toEqual(['cabalo']);
  });
});

test("a person's name is shown as a word only if the corpus inflects it", () => {
  const settings = resolveSettings({ lang: 'fr' });
  const rule = verdictRule(settings, { words: 50_000 }, true, (word) => Number(word === 'pierres'));
  const verdictOn = (word, lemma = word, pos = 'noun') =>
    rule({ word, verdict: 'also-a-name' }, [{ lemma, pos, usage: 'everyday' }]);
  expect([verdictOn('pierre'), verdictOn('carrefour')]).toEqual(['word', 'word']);
  expect([verdictOn('guillaume'), verdictOn('donna', 'donner', 'verb')]).toEqual(['also-a-name', 'also-a-name']);
});

test('a word that is labelled as a name stays one, whatever sense a glossary has for it', () => {
  const settings = resolveSettings({ lang: 'fr' });
  const rule = verdictRule(settings, { words: 50_000 }, true, () => 1);
  const verdictOn = (word) => rule({ word, verdict: 'also-a-name' }, [{ lemma: word, pos: 'noun', usage: 'everyday' }]);
  expect(new Set(readList('fr', 'names').words.map(verdictOn))).toEqual(new Set(['also-a-name']));
  expect(verdictOn('carrefour')).toBe('word');
});

test('an everyday noun is not hidden as the form of a vulgar verb', async () => {
  const dump = galician([
    entry('trincar', 'verb', [tagged('to screw', 'vulgar')], ['trinco', 'trinca', 'trincas', 'trincou']),
    entry('trinco', 'noun', ['latch']),
    entry('trinca', 'noun', [tagged('a screw', 'slang')], ['trincas']),
  ]);
  const words = 'trincar=9000 trinco trinca trincas trincou';
  const { examples, meanings } = await buildWith(dump, words, { lang: 'gl', keepOffensive: false });
  expect(examples).toEqual(['trinco']);
  expect(meanings).toEqual({ trinco: ['trinco', 'noun', 'latch'] });
});

test('examples differ by lemma, and not by their letters', async () => {
  const entries = [
    entry('tener', 'verb', ['to have'], ['tienes', 'tenemos']),
    entry('tienda', 'noun', ['shop']),
    entry('tenedor', 'noun', ['fork']),
  ];
  const { pack } = await buildWith(entries, 'tienes=900 tenemos=800 tenedor=700 tienda=600');
  const examplesOf = (prompt) => pack.levels[0].find(({ trigraph }) => trigraph === prompt).examples;
  expect(['ene', 'tie'].map(examplesOf)).toEqual([
    ['tienes', 'tenedor'],
    ['tienes', 'tienda'],
  ]);
});

describe("the corpus's counts choose among homographs", async () => {
  const french = (...line) => ({ ...entry(...line), lang_code: 'fr' });
  const untagged = (...forms) => forms.map((form) => ({ form }));
  const regular = ['chant', 'dans', 'parl', 'jou', 'pens'];
  const entries = [
    ...[...regular, 'laiss', 'port'].map((stem) => french(`${stem}er`, 'verb', [`to ${stem}`], [`${stem}e`])),
    french('laisse', 'noun', ['leash']),
    french('porte', 'noun', ['door']),
    french('travail', 'noun', ['work'], ['travaux']),
    french('travaux', 'noun', ['roadworks']),
    french('cheval', 'noun', ['horse'], ['jument']),
    french('jument', 'noun', ['mare']),
    french('avion', 'noun', ['plane'], ['avions']),
    french('avions', 'verb', [formOf('avoir')]),
    french('avoir', 'verb', ['to have']),
    french('dîner', 'noun', ['dinner'], untagged('dînaient')),
    french('dîner', 'verb', ['to dine']),
    french('policier', 'adj', [tagged('police', 'relational')]),
    french('policier', 'noun', ['policeman']),
  ];
  const counts = `${regular.map((stem) => `${stem}er ${stem}e`).join(' ')} laisser=500 laisse=600 porter=200 porte=900
    travail=900 travaux=90 cheval=9000 jument=9 avion avions avoir=9000 dînaient policier`;
  const { meanings } = await buildWith(entries, counts, { lang: 'fr' });

  test.each([
    ['laisse', 'to laiss'],
    ['porte', 'door'],
    ['travaux', 'work'],
    ['jument', 'mare'],
    ['avions', 'to have'],
    ['dînaient', 'to dine'],
    ['policier', 'policeman'],
  ])('%s is "%s"', (word, gloss) => expect(meanings[word][2]).toBe(gloss));
});
