import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCorpus } from '../../pipeline/index.ts';
import { succeed } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { EXPORTS, query, readJson, snapshot, tempDir } from '../support/files.ts';

/** Builds one level from `word count` pairs. */
async function build(lang, pairs, options = '', files = {}) {
  const dir = tempDir({ 'list.txt': pairs.replace(/(\d)\s+/g, '$1\n'), ...files });
  const { stderr } = await succeed(dir, `build --lang ${lang} --input list.txt --levels 1 ${options}`);
  const results = join(dir, 'out', lang);
  const map = (sql) => Object.fromEntries(query(results, sql));
  return {
    results,
    stderr,
    kept: map('SELECT word, count FROM unigrams'),
    verdicts: map('SELECT word, verdict FROM verdicts'),
    fates: map('SELECT trigraph, coalesce(unfit, level) FROM trigraphs'),
    examples: (trigraph) =>
      query(results, `SELECT word FROM examples WHERE trigraph = '${trigraph}' ORDER BY position`).flat(),
    get accepted() {
      return new Set(openCorpus({ lang, out: join(dir, 'out') }).answers(5));
    },
    why: async (text) => (await succeed(dir, `why ${text}`)).stdout,
  };
}

test.concurrent('trigraphs are counted as the contract says', async () => {
  const { results } = await build('es', "banana 10 Banana 1 ana 50 ab-ana 2 d'anas 3 𐐨𐐩𐐪𐐫 9", `${QUICK} --any-letters`);
  expect(query(results, 'SELECT trigraph, count, rank, answers FROM trigraphs ORDER BY rank')).toEqual([
    ['ana', 27, 1, 3],
    ['ban', 11, 2, 1],
    ['nan', 11, 3, 1],
    ['nas', 3, 4, 1],
  ]);
  expect(query(results, "SELECT rank, zipf FROM unigrams WHERE word = 'ana'")).toEqual([
    [1, expect.closeTo(Math.log10((50 / 75) * 1e9))],
  ]);
});

test.concurrent('English keeps real words, and says why it dropped the rest', async () => {
  const english = await build(
    'en',
    `the 800000000 The 100000000 mother 5000 mother's 100 colour 900 color 900 mix 800 xviii 800 lighdy 800 naïveté 700 smørbrød 700 w-what 600
     London 900 london 1 Smith 1000 smith 10 kumquat 3 bookworm 100 chieftain 900 fucking 9000 bitches 900 classic 900
     assassin 900 cocktail 900 walking 900 walked 800 walks 700 sidewalk 600 stalk 500 well-known 900`,
  );
  expect(english.verdicts).toMatchObject({
    xviii: 'roman-numeral',
    lighdy: 'not-in-dictionary',
    smørbrød: 'alphabet',
    'w-what': 'fragment',
    london: 'name',
    smith: 'name',
  });
  expect(english.kept).toMatchObject({ mother: 5100, colour: 900, color: 900, mix: 800 });
  expect(english.fates).toMatchObject({
    fta: 1,
    ckt: 1,
    okw: 'unfamiliar',
    uck: 'offensive-answers',
    tch: 'offensive-answers',
    ass: 'offensive-trigraph',
    own: 'hyphenated-answers',
  });
  expect([english.examples('ssi'), english.examples('alk')]).toEqual([
    ['assassin', 'classic'],
    ['walking', 'sidewalk', 'stalk'],
  ]);
  expect(
    ['kumquat', 'manoeuvrable', 'aardvarks', 'lighdy', 'london', 'mix'].filter((word) => english.accepted.has(word)),
  ).toEqual(['kumquat', 'manoeuvrable', 'aardvarks']);

  expect(await english.why('FTA')).toMatch(/level 1\. Examples: chieftain/);
  expect(await english.why('okw')).toMatch(/unfamiliar.*--min-zipf 2\b/s);
  expect(await english.why('kumquat')).toMatch(/rare-word.*--min-word-count 3.*An accepted answer/s);
  expect(await english.why('lighdy')).toMatch(/dictionary refuses it.*--dictionary none, or --allow FILE/s);
  expect(await english.why('mother’s')).toMatch(/goes to mother/);

  const { totals, dropped } = readJson(english.results, 'manifest.json');
  const sum = (field) => dropped.filter(({ unit }) => unit === 'word').reduce((total, drop) => total + drop[field], 0);
  expect(sum('entries') + totals.wordsKept).toBe(totals.wordsCounted - 1);
  expect(Object.values(english.kept).reduce((a, b) => a + b, sum('occurrences'))).toBe(totals.occurrences);
});

test.concurrent('a variant has its own spelling', async () => {
  expect((await build('en-GB', 'the 99 colour 9 color 9')).kept).toEqual({ the: 99, colour: 9 });
});

test.concurrent('French credits elided words, and folds accents on request', async () => {
  const french = await build(
    'fr',
    "homme 10 l'homme 5 d’homme 1 qu'elle 7 aujourd'hui 9 l' 3 dix 4 élève 8 cœurs 6",
    '--fold-accents',
  );
  expect(french.kept).toEqual({ homme: 16, elle: 7, "aujourd'hui": 9, dix: 4, élève: 8, cœurs: 6 });
  expect([french.examples('ele'), french.examples('oeu'), french.examples('élè')]).toEqual([['élève'], ['cœurs'], []]);
  expect(await french.why('élè')).toMatch(/"ele".*élève/s);
});

test.concurrent('Spanish keeps its ñ under --fold-accents', async () => {
  expect(Object.keys((await build('es', 'cañón 5', `${QUICK} --fold-accents`)).fates).sort()).toEqual([
    'año',
    'cañ',
    'ñon',
  ]);
});

test.concurrent('German nouns survive, and names do not', async () => {
  const german = await build(
    'de',
    'und 900 Haus 90 Straße 80 Haustürschlüssel 70 Fischer 60 Michael 50 London 50 Angelika 50',
  );
  expect(Object.keys(german.kept)).toEqual(['und', 'haus', 'straße', 'haustürschlüssel', 'fischer']);
  expect([german.accepted.has('kartoffeln'), german.accepted.has('berlin')]).toEqual([true, false]);
});

test.concurrent('in a corpus without capitals, a word that reads as a name is no example', async () => {
  const { examples, accepted } = await build('en', 'the 90000 harry 900 carry 800');
  expect([examples('rry'), accepted.has('harry')]).toEqual([['carry'], true]);
});

test.concurrent('--allow and --deny overrule every filter', async () => {
  const files = {
    'allow.txt': '# ours\nKubernetes\nbitches\nxviii\nzorblat\nhouse\n',
    'deny.txt': 'House\r\naardvark\r\nter\r\n',
  };
  const { kept, accepted, fates, examples } = await build(
    'en',
    'house 900 water 900 kubernetes 1 bitches 900 xviii 900',
    '--allow allow.txt --deny deny.txt --min-word-count 50',
    files,
  );
  expect(Object.keys(kept)).toEqual(['bitches', 'water', 'xviii', 'kubernetes']);
  expect(['zorblat', 'house', 'aardvark'].map((word) => accepted.has(word))).toEqual([true, false, false]);
  expect([fates.ter, examples('tch')]).toEqual(['denied-trigraph', ['bitches']]);
});

test.concurrent.each([
  ['words.txt', { 'words.txt': 'añoso\nañosos\ncamión\nMadrid\n' }],
  [
    'own.dic',
    {
      'own.dic': Buffer.from('3\nañoso/ß\ncamión\nMadrid\n', 'latin1'),
      'own.aff': Buffer.from('SET ISO8859-1\nSFX ß Y 1\nSFX ß 0 s o\n', 'latin1'),
    },
  ],
])('--dictionary %s replaces the installed one', async (file, files) => {
  const { verdicts, accepted } = await build('es', 'añosos 50 casas 5 madrid 5', `--dictionary ${file}`, files);
  expect(verdicts).toEqual({ añosos: 'word', casas: 'not-in-dictionary', madrid: 'name' });
  expect([...accepted]).toEqual(['añosos', 'añoso', 'camión']);
});

test.concurrent('a language without a record works, and the build says what it lacks', async () => {
  const { kept, stderr } = await build('tr', 'ırmak 50 IRMAK 5 İzmir 9 слово 3');
  expect(kept).toEqual({ ırmak: 55 });
  expect(stderr).toMatch(/Rules missing for Turkish: no dictionary/);
});

test.concurrent('the classic preset is plain options, and its CSV holds no formula', async () => {
  const pairs = 'casas 600 Casas 900 xviii 7 -abcd 8 rarax 5';
  const classic = await build('pt', pairs, '--preset classic --levels 20');
  expect(classic.kept).toEqual({ casas: 600, '-abcd': 8, xviii: 7, rarax: 5 });
  expect(classic.fates).toEqual({ cas: 1, asa: 1, sas: 1, abc: 19, bcd: 19, xvi: 19, vii: 19, iii: 19 });
  expect(classic.stderr).toMatch(/left these levels empty: 2, 3/);
  expect(readFileSync(join(classic.results, 'unigrams.csv'), 'utf8')).toContain("\n'-abcd,8,2,");
});

test.concurrent('a build that reuses verdicts gives the same bytes as a fresh one', async () => {
  const [reused, fresh] = [tempDir({ 'list.txt': spanishList() }), tempDir({ 'list.txt': spanishList() })];
  const line = `build --lang es --input list.txt ${QUICK} --min-word-count`;
  for (const options of ['900000', '10', '50000 --grading answers', '50000'])
    await succeed(reused, `${line} ${options}`);
  await succeed(fresh, `${line} 50000`);
  expect(snapshot(join(reused, 'out/es'), EXPORTS)).toEqual(snapshot(join(fresh, 'out/es'), EXPORTS));
});

test.concurrent('an elided form that is allowed or denied gives nothing to its host', async () => {
  const files = { 'allow.txt': "l'homme", 'deny.txt': "d'homme" };
  const { kept } = await build(
    'fr',
    "l'homme 100 d'homme 50 qu'homme 1 homme 10",
    `${QUICK} --allow allow.txt --deny deny.txt`,
    files,
  );
  expect(kept).toEqual({ "l'homme": 100, homme: 11 });
});
