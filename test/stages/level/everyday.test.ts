import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { knownWordTest } from '../../../pipeline/language/known-words.ts';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { succeed, trigraphs } from '../../support/cli.ts';
import { query, readJson, tempDir } from '../../support/files.ts';
import { asGoogleShards, type Mirror, startMirror } from '../../support/mirror.ts';

/** Occurrences in a billion words of books. */
const BOOKS = {
  de: 999_000_000,
  desde: 700_000,
  behetrías: 2000,
  abnegación: 1500,
  sándwich: 100,
  jurisdicción: 90_000,
  juguete: 9000,
  perjuicio: 20_000,
  jugador: 12_000,
  conjugación: 14_000,
  tiranicidio: 900,
};
const FILES = {
  'speech.txt': 'de 999000\nBehetrías 900\ndesde 100\n',
  'wide.csv': 'palabra,year,other\ndesde,1999,3\n',
  'allow.txt': 'behetrías\n',
  'books.csv': Object.entries(BOOKS).join('\n'),
};

let mirror: Mirror;
beforeAll(async () => {
  const lines = Object.entries(BOOKS).map(([word, count]) => `${word}\t2000,${count},1\n`);
  mirror = await startMirror(
    asGoogleShards(
      'spa',
      [lines.join(''), '1\t2000,1,1\n', '2\t2000,1,1\n'].map((text) => gzipSync(text)),
    ),
  );
});
afterAll(() => mirror.close());

async function build(options = '', files = FILES) {
  const cwd = tempDir(files);
  const source = options.includes('--input') ? '' : `--mirror ${mirror.url}`;
  await succeed(cwd, `build --lang es --dictionary none --levels 2 ${source} ${options}`);
  const dir = join(cwd, 'out', 'es');
  const prompts = [1, 2].flatMap((level) =>
    readJson(join(dir, `levels/0${level}.json`)).trigraphs.map((prompt) => [prompt.trigraph, { ...prompt, level }]),
  );
  return { cwd, dir, prompts: Object.fromEntries(prompts), manifest: readJson(join(dir, 'manifest.json')) };
}

describe("Google's counts", () => {
  let pack: Awaited<ReturnType<typeof build>>;
  beforeAll(async () => {
    pack = await build();
  });

  test('ask for words that people know, and for no word that only books have', () => {
    expect(pack.prompts.beh).toBeUndefined();
    expect(pack.prompts.dwi.examples).toEqual(['sándwich']);
    expect(pack.prompts.abn.examples).toEqual(['abnegación']);
  });

  test('put the spoken word first', () => {
    expect(pack.prompts.jug.examples).toEqual(['jugador', 'juguete', 'conjugación']);
  });

  test('keep their own counts, ranks and Zipf', async () => {
    const plain = await build('--everyday none');
    const rows = ({ dir }) => query(dir, 'SELECT word, count, rank, zipf FROM unigrams');
    expect(rows(pack)).toEqual(rows(plain));
    expect(plain.prompts.beh.examples).toEqual(['behetrías']);
    expect(plain.prompts.dwi).toBeUndefined();
    expect(plain.manifest.everyday).toBeUndefined();
  });

  test('credit the everyday lists', () => {
    expect(pack.manifest.settings.everyday).toBe('bundled');
    expect(readFileSync(join(pack.dir, 'NOTICE.md'), 'utf8')).toMatch(
      /## Everyday words[^#]*ODC-BY[^#]*model-labelled/,
    );
  });

  test.each([
    ['sándwich', 'Familiar: the starter has it'],
    ['abnegación', 'Familiar: the list of widely known words has it'],
    ['behetrías', 'Not familiar: no everyday list vouches for it'],
    ['beh', '--min-zipf 1.6'],
  ])('why %s names the evidence', async (word, evidence) => {
    expect((await succeed(pack.cwd, `why ${word}`)).stdout).toContain(evidence);
  });
});

test.each(['--preset classic', '--input books.csv', '--allow allow.txt'])('%s goes by the corpus', async (options) => {
  expect((await build(options)).prompts.beh.examples).toEqual(['behetrías']);
});

test('a file of words and counts replaces the bundled lists', async () => {
  const { prompts, manifest } = await build('--everyday speech.txt');
  expect(new Set(Object.values(prompts).flatMap(({ examples }) => examples))).toEqual(new Set(['desde', 'behetrías']));
  expect(manifest.lists).toMatchObject([{ option: 'everyday', name: 'speech.txt' }]);
});

test.each([
  ['--lang es --everyday wide.csv', /not clear which columns.*headed "count"/s],
  ['--lang es --everyday gone.txt', /no file .*gone\.txt/],
  ['--lang he --everyday bundled', /No list of everyday words is bundled for Hebrew/],
])('%s is refused before any download', async (options, message) => {
  const before = mirror.requests.length;
  const { status, stderr } = await trigraphs(
    tempDir(FILES),
    `build --dictionary none --mirror ${mirror.url} ${options}`,
  );
  expect(stderr).toMatch(message);
  expect(status).not.toBe(0);
  expect(mirror.requests.length).toBe(before);
});

test('recall puts a prompt that is buried in one common word below one with several', async () => {
  const files = { 'words.csv': 'de,99999\ndesde,1000\nabeja,300\nabejas,290\n' };
  const levelsBy = async (grading) => {
    const { prompts } = await build(`--input words.csv --grading ${grading}`, files);
    return [prompts.sde.level, prompts.bej.level];
  };
  expect(await levelsBy('frequency')).toEqual([1, 2]);
  expect(await levelsBy('recall')).toEqual([2, 1]);
});

test('a prompt shows a word with an apostrophe if that word makes it easy', async () => {
  const words = "aujourd'hui,9000\nbeaujolais,50\navez-vous,400\npouvez,900\nvoulez,300\n";
  const { prompts } = await build('--input words.csv', { 'words.csv': words });
  expect(prompts.auj.examples).toEqual(["aujourd'hui", 'beaujolais']);
  expect(prompts.vez.examples).toEqual(['pouvez']);
  expect(prompts.hui).toBeUndefined();
});

test('a family pack shows and lists only words that were read for it', async () => {
  const { cwd, prompts } = await build('--input books.csv --preset family');
  expect(prompts.nic).toBeUndefined();
  expect(prompts.abn.examples).toEqual(['abnegación']);
  expect((await succeed(cwd, 'find ici')).stdout).toMatch(/^(?!.*tiranicidio).*perjuicio/s);
  expect((await succeed(cwd, 'why tiranicidio')).stdout).toMatch(/only words that were read.*An accepted answer/s);
});

test('a lemma vouches for its everyday forms, and for no dead one', () => {
  const isKnown = knownWordTest(findLanguage('es'));
  expect(['publicar', 'publicaron', 'publicadas', 'publique'].filter(isKnown)).toHaveLength(4);
  expect(['publicare', 'publíquese', 'publicase', 'behetrías'].filter(isKnown)).toEqual([]);
});

test('a family pack shows no form of a mature lemma, even one that the dictionary lists apart', async () => {
  const cwd = tempDir({ 'words.csv': 'расчленены,900\nрассказы,800\n' });
  await succeed(cwd, 'build --lang ru --input words.csv --levels 1 --preset family');
  expect(query(join(cwd, 'out/ru'), 'SELECT DISTINCT word FROM examples')).toEqual([['рассказы']]);
});
