import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { checkGuess } from '../../../pipeline/games/index.ts';
import { readPack } from '../../../pipeline/index.ts';
import { succeed, trigraphs } from '../../support/cli.ts';
import { QUICK, spanishList } from '../../support/corpus.ts';
import { query, readJson, snapshot, tempDir } from '../../support/files.ts';

const dir = tempDir({ 'list.txt': spanishList(1000), 'tiny.txt': 'gracias\n', 'empty.txt': '# Unit 1\n' });
const spanish = (out, more = '') => `build --lang es ${QUICK} --input list.txt --out ${out} ${more}`;
const examplesOf = (pack) => new Set(pack.levels.flat().flatMap(({ examples }) => examples));
const promptsOf = (pack) => new Set(pack.levels.flat().map(({ trigraph }) => trigraph));
const trigraphsOf = (words) =>
  new Set(words.flatMap((word) => [...word.matchAll(/(?=(\p{L}{3}))/gu)].map(([, letters]) => letters)));

beforeAll(() => succeed(dir, spanish('all')));

test('a number takes the commonest words, and the game accepts what it did', async () => {
  await succeed(dir, spanish('few', '--vocabulary 200'));
  const [all, few] = await Promise.all(['all', 'few'].map((out) => readPack(join(dir, out, 'es'))));
  const words = query(join(dir, 'few/es'), 'SELECT word FROM unigrams WHERE rank <= 200 AND length(word) > 4').flat();
  expect(promptsOf(few)).toEqual(trigraphsOf(words));
  expect([...examplesOf(few)].filter((word) => !words.includes(word))).toEqual([]);
  expect(few.words).toEqual(all.words);

  const { settings, dropped } = readJson(dir, 'few/es/manifest.json');
  expect(settings.vocabulary).toBe(200);
  expect(dropped.at(-1)).toMatchObject({
    rule: 'outside-vocabulary',
    entries: promptsOf(all).size - promptsOf(few).size,
  });
});

test("a teacher's words are shown however rare they are, and the rest are named with the reason", async () => {
  const taught =
    "\uFEFF1. The Chieftain\r\n2. quagmire, aardvark\r\nmother's; daisy\r\nrecieve\r\nbitches\r\nwalking\r\n";
  const school = tempDir({
    'list.txt':
      'the 900000000\nmother 9000\nbrother 9900\nwalking 9000\nbitches 900\ndaisy 900\nchieftain 200\nquagmire 2\nsquare 900\nguard 900\n',
    'taught.txt': taught,
    'deny.txt': 'walking\n',
  });
  const command = 'build --lang en --input list.txt --deny deny.txt --vocabulary taught.txt --levels 2';
  const { stderr } = await succeed(school, command);
  const pack = await readPack(join(school, 'out/en'));
  const usable = ['chieftain', 'quagmire', 'aardvark', 'mother', 'daisy'];

  expect(examplesOf(pack)).toEqual(new Set(usable));
  expect(promptsOf(pack)).toEqual(trigraphsOf(['chieftain', 'qua', 'ard', 'mother', 'daisy']));
  expect(checkGuess(pack, 'oth', 'brother').ok).toBe(true);
  expect(stderr).toMatch(/not accept.*: recieve\n.*--deny.*: walking\n.*--min-length: the\n.*offensive.*: bitches\n/);
  expect(readJson(school, 'out/en/manifest.json').settings.vocabulary).toBe('taught.txt');

  writeFileSync(join(school, 'taught.txt'), 'brother\nquagmire\n');
  writeFileSync(join(school, 'deny.txt'), 'qua\n');
  expect((await succeed(school, command)).stderr).toMatch(/no prompt.*: quagmire\n/);
  expect(examplesOf(await readPack(join(school, 'out/en')))).toEqual(new Set(['brother']));
});

test.each([
  ['tiny.txt', /too small for 20 levels: tiny.txt has 1 word .* 5 trigraphs.*fewer --levels/s],
  ['empty.txt', /has 0 words/],
  ['missing.txt', /no file .*missing.txt/],
  ['0', /--vocabulary cannot be "0"/],
])('--vocabulary %s is refused before anything is counted', async (vocabulary, message) => {
  const { status, stderr } = await trigraphs(dir, spanish('refused', `--vocabulary ${vocabulary}`));
  expect([status === 0, stderr]).toEqual([false, expect.stringMatching(message)]);
  expect(stderr).not.toContain('list.txt');
});

test('too few of the commonest words leave the last results', async () => {
  const before = snapshot(join(dir, 'all/es'));
  expect((await trigraphs(dir, spanish('all', '--vocabulary 10'))).stderr).toContain('a larger --vocabulary');
  expect(snapshot(join(dir, 'all/es'))).toEqual(before);
});
