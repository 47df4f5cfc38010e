import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { seededRandom } from '../../../pipeline/games/random.ts';
import { succeed, trigraphs } from '../../support/cli.ts';
import { QUICK, spanishList } from '../../support/corpus.ts';
import { EXPORTS, query, readJson, snapshot, tempDir, wordCounts } from '../../support/files.ts';

const random = seededRandom('blend');
const some = (scale, spell = (word) => [word]) =>
  spanishList(400)
    .match(/^\S+/gm)
    .filter(() => random() < 0.7)
    .flatMap(spell)
    .map((word, i) => `${word} ${Math.ceil((random() * scale) / (i % 2 ? 9 : 1))}\n`)
    .join('');
const dir = tempDir({
  // U+FB00 sorts before U+10428 by code point, and after it in UTF-16.
  'books.txt': `${some(1e8, (word) => [word, word.toUpperCase()])}rarísimo 1\nZamora 9000000\nzamora 90\nﬀﬀ 900000\n𐐨𐐩 900000\n`,
  'talk.txt': `${some(1e3)}zamora 900\nmogollón 700\n𐐨𐐩 7\n`,
  'letters.txt': `${some(20, (word) => [word, word.toUpperCase()])}Mogollón 1\n`,
});
const blend = (parts, out, more = '') => `build --lang es ${QUICK} --levels 2 --blend ${parts} --out ${out} ${more}`;
const folder = (name) => join(dir, name, 'es');
const built = (name, more = '') =>
  succeed(dir, `build --lang es ${QUICK} --levels 2 --input talk.txt --out ${name} ${more}`);

beforeAll(async () => {
  for (const name of ['books', 'talk', 'letters']) {
    await succeed(dir, `build --lang es ${QUICK} --levels 2 --input ${name}.txt --out ${name}`);
  }
  await succeed(dir, blend('books/es talk/es=3', 'two'));
});

test('a count is the weighted mean per billion, and its share in lower case comes from the builds with case', async () => {
  const weights = { books: 2, talk: 0.5, letters: 1 };
  const sums = new Map();
  for (const [name, weight] of Object.entries(weights)) {
    const rows = wordCounts(folder(name));
    const share = (1e9 * weight) / 3.5 / rows.reduce((sum, [, count]) => sum + count, 0);
    for (const [word, count, lower] of rows) {
      const [all, cased, small] = sums.get(word) ?? [0, 0, 0];
      const shows = Number(name !== 'talk');
      sums.set(word, [all + count * share, cased + count * share * shows, small + lower * share * shows]);
    }
  }
  const expected = [...sums]
    .map(([word, [all, cased, small]]) => [
      word,
      Math.round(all),
      expect.closeTo(Math.round(all) * (cased ? small / cased : 1), -0.01),
    ])
    .filter(([, count]) => count > 0)
    .sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));

  const before = snapshot(join(dir, 'books'));
  await succeed(dir, blend('books/es=2 talk/es=0.5 --blend letters/es', 'three'));
  expect(wordCounts(folder('three'))).toEqual(expected);
  expect([sums.has('rarísimo'), expected.flat().includes('rarísimo')]).toEqual([true, false]);
  expect(snapshot(join(dir, 'books'))).toEqual(before);
});

test('a list in lower case cannot outvote capitals, and one capital does not make a name, in a blend of blends too', async () => {
  await succeed(dir, blend('two/es=3 letters/es', 'nested'));
  for (const name of ['two', 'nested']) {
    const verdicts = Object.fromEntries(query(folder(name), 'SELECT word, verdict FROM verdicts'));
    expect(verdicts).toMatchObject({ zamora: 'name', mogollón: 'word' });
  }
  expect(readJson(folder('nested'), 'manifest.json').sources.map(({ files, share }) => [files[0].name, share])).toEqual(
    [
      ['talk.txt', 9 / 16],
      ['books.txt', 3 / 16],
      ['letters.txt', 1 / 4],
    ],
  );
});

test('order and place change no byte, a changed build is blended anew, and a lost one is done without', async () => {
  cpSync(folder('talk'), join(dir, 'a=b/es'), { recursive: true });
  const command = blend('a=b/es=3 books/es', 'moved');
  await succeed(dir, command);
  expect(snapshot(folder('moved'), EXPORTS)).toEqual(snapshot(folder('two'), EXPORTS));
  expect(readFileSync(join(folder('moved'), 'manifest.json'), 'utf8')).not.toContain(dir);

  await succeed(dir, `build --lang es ${QUICK} --levels 2 --input letters.txt --out a=b`);
  await succeed(dir, command);
  const counts = wordCounts(folder('moved'));
  expect(counts).not.toEqual(wordCounts(folder('two')));

  rmSync(join(dir, 'a=b'), { recursive: true });
  expect((await succeed(dir, `${command} --grading answers`)).stderr).toContain('is gone');
  expect(wordCounts(folder('moved'))).toEqual(counts);

  await built('moved');
  expect(snapshot(folder('moved'), EXPORTS)).toEqual(snapshot(folder('talk'), EXPORTS));
  expect(query(folder('moved'), 'SELECT count(*) FROM cased_words')).toEqual([[0]]);
});

test('a bad blend names its cause, and leaves the last results', async () => {
  await built('counted', '--until count');
  await succeed(dir, `build --lang it ${QUICK} --any-letters --levels 2 --input talk.txt --out other`);
  for (const name of ['cut', 'junk']) cpSync(folder('talk'), folder(name), { recursive: true });
  truncateSync(join(folder('cut'), 'corpus.sqlite'), 20_000);
  writeFileSync(join(folder('junk'), 'corpus.sqlite'), 'words');

  const before = snapshot(folder('two'));
  for (const [part, message] of [
    ['talk/es=0', /weight of talk\/es .* cannot be "0".*above zero/s],
    ['talk/es=-1', /cannot be "-1"/],
    ['talk/es=1,5', /cannot be "1,5"/],
    ['talk/es=', /cannot be ""/],
    ['talk', /such as talk\/es/],
    ['nowhere', /no folder nowhere/],
    ['other/it', /language it, and not for es/],
    ['counted/es', /counted\/es is unfinished.*without --until/s],
    ['cut/es', /cut\/es\/corpus.sqlite.*leave it out/s],
    ['junk/es', /junk\/es\/corpus.sqlite.*leave it out/s],
    ['books/es/=2', /twice/],
    ['two/es', /would replace.*another --out/s],
    ['talk/es --years 1950-2000', /--years does nothing/],
    ['talk/es --input talk.txt', /--input.*--blend|--blend.*--input/],
  ]) {
    const { status, stderr } = await trigraphs(dir, blend(`books/es ${part}`, 'two'));
    expect([part, status === 0, stderr]).toEqual([part, false, expect.stringMatching(message)]);
  }
  expect(snapshot(folder('two'))).toEqual(before);
});
