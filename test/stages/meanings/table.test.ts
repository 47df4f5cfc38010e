import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { EXPORTS, readJson, snapshot, tempDir } from '../../support/files.ts';
import { buildIn, buildWith, corpusOf, entry, jsonLines, refusalOf } from './support.ts';

test.each([
  ['CSV', 'word,meaning\nventana,window\ncanción,"song, tune"\n'],
  ['columns in another order', 'Meaning;Word\nwindow;Ventana\nsong, tune;Canción\n'],
  [
    'a title, numbers and languages for headings',
    'Unit 3\nNo.\tEnglish\tSpanish\n1\twindow\tventana\n2\tsong, tune\tcanción\n',
  ],
  ['no headings, with articles', 'la ventana (f.)\twindow\nla can\u00adción\tsong, tune\n'],
  ['typed dashes', 'ventana - window\ncanción - song, tune\n'],
  [
    "Anki's export",
    '#separator:tab\n#html:true\n#deck column:1\nUnit\tventana\t<b>window</b>\nUnit\tcanción[sound:a.mp3]\tsong, tune\n',
  ],
  ['UTF-16', Buffer.from('\ufeffword\tmeaning\r\nventana\twindow\r\ncanción\tsong, tune\r\n', 'utf16le')],
  [
    'gzipped JSON lines',
    gzipSync(
      jsonLines([
        { word: 'ventana', meaning: 'window' },
        { word: 'canción', meaning: 'song, tune' },
      ]),
    ),
  ],
  ['a JSON object', '{"ventana": "window", "canción": "song, tune"}'],
])('a table may be %s', async (_, table) => {
  const { meanings } = await buildWith(table, 'ventana canción window');
  expect(meanings).toEqual({ ventana: ['ventana', null, 'window'], canción: ['canción', null, 'song, tune'] });
});

test('a row that looks like headings is a row, and one that cannot be used is named', async () => {
  const { meanings, said } = await buildWith(
    'palabra,word\nespañol,Spanish\npuerta,\nbuenos días,hello\n',
    'palabra español',
  );
  expect(Object.keys(meanings)).toEqual(['español', 'palabra']);
  expect(said).toMatch(/Skipped 2 rows.*"puerta", "buenos días"/);
});

test.each([
  ['ventana\npuerta\n', /has no meanings.*--vocabulary/],
  ['word,count\nventana,12\n', /has no meanings/],
  ['word,meaning\nventana,\n', /has no meanings/],
  ['meaning\nwindow\n', /no Spanish word with a meaning.*headings word and meaning/],
  ['окно,window\n', /no Spanish word with a meaning.*--lang/],
])('%j is refused', async (table, message) => expect(await refusalOf(buildWith(table, 'ventana'))).toMatch(message));

test("a table lies over Wiktionary: its meanings reach Wiktionary's forms, and the earlier wins", async () => {
  const dir = tempDir({
    'corpus.csv': corpusOf('cantábamos cantar ventana hicimos fuimos'),
    'class.csv': 'word,meaning,lemma\ncantar,to chant\nhicimos,we did,hacer\nfuimos,,ser\nchamba,job\n',
    'dump.jsonl': jsonLines([
      entry('cantar', 'verb', ['to sing'], ['cantábamos']),
      entry('ser', 'verb', ['to be']),
      entry('ventana', 'noun', ['window']),
    ]),
  });
  const build = (...glossary) => buildIn(dir, { glossary, keepOffensive: true });
  const { meanings, accepts } = await build('class.csv', 'dump.jsonl');
  expect(meanings).toEqual({
    cantábamos: ['cantar', 'verb', 'to chant'],
    cantar: ['cantar', 'verb', 'to chant'],
    fuimos: ['ser', 'verb', 'to be'],
    hicimos: ['hacer', null, 'we did'],
    ventana: ['ventana', 'noun', 'window'],
  });
  expect(accepts('chamba')).toBe(true);
  expect((await build('dump.jsonl', 'class.csv')).meanings.cantar[2]).toBe('to sing');
});

test('the pack has a file of meanings for each level, and a card for each lemma, until the glossary is left out', async () => {
  const dir = tempDir({
    'corpus.csv': corpusOf('ventanas=900 ventana=800 puerta=50 cocina=9'),
    'class.csv':
      'word,meaning,lemma,pos\nventana,window,,noun\nventanas,,ventana\npuerta,"=1+1 <b>""door""\n\u001b[2J"\n',
  });
  const options = { levels: 2, keepOffensive: true };
  await buildIn(dir, options);
  const plain = snapshot(join(dir, 'out/es'), /\.(json|csv|html|md)$/);

  const { manifest } = await buildIn(dir, { ...options, glossary: 'class.csv' });
  const door = '=1+1 <b>"door" [2J';
  expect(manifest.glossary).toMatchObject({
    files: ['meanings/01.json', 'meanings/02.json'],
    examples: 3,
    explained: 2,
  });
  expect(readJson(dir, 'out/es/meanings/02.json')).toMatchObject({ format: 1, lang: 'es', level: 2 });
  expect(readJson(dir, 'out/es/meanings/02.json').meanings).toEqual({
    puerta: { lemma: 'puerta', pos: null, gloss: door },
  });
  const cards = readFileSync(join(dir, 'out/es/cards.csv'), 'utf8');
  expect(cards).toMatch(/^#separator:Comma\n#html:false\n#tags column:3\n/);
  expect(parse(cards, { from_line: 4 })).toEqual([
    ['ventana', 'window', 'es level-01 noun'],
    ['puerta', `'${door}`, 'es level-01'],
  ]);
  expect(Object.keys(snapshot(join(dir, 'out/es'), EXPORTS))).toContain('cards.csv');

  expect((await buildIn(dir, options)).meanings).toEqual({});
  expect(snapshot(join(dir, 'out/es'), /\.(json|csv|html|md)$/)).toEqual(plain);
});
