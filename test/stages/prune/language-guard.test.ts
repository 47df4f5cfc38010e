import { beforeAll, expect, test } from 'vitest';
import { CommonestWords } from '../../../pipeline/stages/count/commonest.ts';
import { zip } from '../../support/archives.ts';
import { succeed } from '../../support/cli.ts';
import { tempDir } from '../../support/files.ts';

const SPANISH = 'una casa roja con ventanas junto del camino que sube por los montes';
const ENGLISH = 'the house with windows stands near the road and the hills';
const text = (line, times = 30) => `${line} `.repeat(times);

let warnings = {};
beforeAll(async () => {
  const dir = tempDir({
    'words.txt': SPANISH.replaceAll(' ', '\n'),
    'texts/clean.txt': text(SPANISH, 300),
    'texts/story.txt': text(`Zorblat ${SPANISH} Zorblat Quenya`),
    'texts/english.txt': text(ENGLISH, 2),
    'texts/russian.txt': text('дом стоит возле дороги', 2),
    'texts/markup.txt': text(`${SPANISH} ref ref`),
    'texts/more.zip': zip({ 'a.txt': text(SPANISH), 'b.txt': text(ENGLISH, 2), 'c.txt': text(SPANISH) }),
  });
  const { stderr } = await succeed(dir, 'build --lang es --input texts --dictionary words.txt --until prune');
  const found = stderr.matchAll(/words.txt lacks some of the commonest words of texts.(\S+) \((.*?)\)/g);
  warnings = Object.fromEntries([...found].map(([, name, words]) => [name, words]));
});

test('a small file in another language is named, with its words, in a folder or in an archive', () => {
  expect(warnings['english.txt']).toMatch(/^the, /);
  expect(warnings['more.zip/b.txt']).toMatch(/^the, /);
  expect(warnings['russian.txt']).toContain('дом');
});

test('one frequent word of markup is enough', () => {
  expect(warnings['markup.txt']).toBe('ref');
});

test('clean files raise no doubt, nor do the names in a story', () => {
  expect(Object.keys(warnings).sort()).toEqual(['english.txt', 'markup.txt', 'more.zip/b.txt', 'russian.txt']);
});

function sampleOf(...runs) {
  const commonest = new CommonestWords();
  for (const run of runs) {
    for (const [word, count] of run) commonest.add(Buffer.from(word), 0, Buffer.byteLength(word), count, count);
    commonest.endRun();
  }
  return commonest.take();
}

const WORDS = Array.from({ length: 676 }, (_, i) => `${String.fromCharCode(97 + i / 26, 97 + (i % 26))}x`);

test('the commonest words are summed over runs', () => {
  const run = WORDS.map((word, i) => [word, i + 1]);
  expect(
    sampleOf(run, [
      ['de', 9000],
      ['zyx', 5],
    ]).slice(0, 2),
  ).toEqual([
    ['zyx', 680],
    ['zzx', 676],
  ]);
});

test('a list without counts is sampled from all of the alphabet', () => {
  const initials = new Set(sampleOf(WORDS.map((word) => [word, 1])).map(([word]) => word[0]));
  expect(initials.size).toBeGreaterThan(15);
});
