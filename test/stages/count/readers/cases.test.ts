/** One small file of each kind that people bring, with its right result in cases/expected.json. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { peakMebibytes } from '../../../support/archives.ts';
import { succeed } from '../../../support/cli.ts';
import { query, readJson, tempDir, wordCounts } from '../../../support/files.ts';
import { startMirror } from '../../../support/mirror.ts';
import { read, refusal } from '../../../support/read.ts';

const CASES = join(import.meta.dirname, 'cases');
const bytesOf = (name) => readFileSync(join(CASES, name));
const readCase = (name, lang, options = {}) => read(bytesOf(name), { name, lang, ...options });
const refusalOf = (name, lang) => refusal(bytesOf(name), { name, lang });

const withCounts = readJson(CASES, 'expected.json').filter(({ expected }) => expected.counts);

test.each(withCounts)('$file gives its counts, and no warning', async ({ file, lang, expected }) => {
  const { counts, report } = await readCase(file, lang);
  expect(counts).toEqual(expected.counts);
  expect([report.warnings, report.isEstimated]).toEqual([[], false]);
});

test("a keyboard's list keeps the order of its scores", async () => {
  const { counts, report } = await readCase('keyboard.combined', 'es');
  const words = Object.keys(counts).sort((a, b) => counts[b] - counts[a]);
  expect([words, report.isEstimated]).toEqual([['ventana', 'camino', 'botella', 'naranja', 'tijeras'], true]);
});

test('a Git LFS pointer is refused as one', async () => {
  expect(await refusalOf('pointer.txt.gz', 'en')).toMatch(/is a Git LFS pointer.*git lfs pull/);
});

test('Lexique has its rates offered, scaled when one is named, and its alphabetical order noticed', async () => {
  const message = await refusalOf('lexique-shape.tsv', 'fr');
  expect(message).toMatch(/"freqfilms2".*"freqlivres".*--count-column/);
  expect(message).not.toMatch(/nbhomo/);

  const named = await readCase('lexique-shape.tsv', 'fr', { wordColumn: 'ortho', countColumn: 'freqfilms2' });
  expect(named.counts).toEqual({ bateau: 80_550, jardin: 45_000, bateaux: 10_550, nuage: 9800, marchait: 9120 });
  expect(named.report.isEstimated).toBe(true);

  const ranked = await readCase('lexique-shape.tsv', 'fr', { wordColumn: 'ortho', format: 'ranked' });
  expect(ranked.report.warnings).toEqual([expect.stringMatching(/alphabetical order.*not commonest first/)]);
});

test('rates per million become counts per billion', async () => {
  const { counts } = await readCase('per-million.txt', 'ru');
  expect(counts).toEqual({ окно: 912_440, дорога: 640_100, читать: 333_750, облако: 20_020, чайник: 1170 });
});

test('a ragged row stops the build, until --skip-bad-rows', async () => {
  expect(await refusalOf('ragged-row.txt', 'en')).toMatch(/line 13: .*--skip-bad-rows/);
  const dir = tempDir({ 'list.txt': bytesOf('ragged-row.txt') });
  const { stderr } = await succeed(dir, 'build --lang en --input list.txt --until count --skip-bad-rows');
  expect(stderr).toMatch(/skipped 1 malformed row, first at line 13/);
  expect(Object.fromEntries(wordCounts(join(dir, 'out/en')))).toMatchObject({ window: 910, kettle: 17 });
});

test.each(['repetitive-40mb.bz2', 'repetitive-400mb.bz2'])('%s is counted in under 300 MiB', async (file) => {
  expect(await peakMebibytes(join(CASES, file))).toBeLessThan(300);
});

test('a build from rates has its counts marked as estimated', async () => {
  const dir = tempDir({ 'list.txt': bytesOf('per-million.txt') });
  await succeed(dir, 'build --lang ru --input list.txt --until count');
  const [[details]] = query(join(dir, 'out/ru'), "SELECT details FROM steps WHERE name = 'count'");
  expect(JSON.parse(details).countsEstimated).toBe(true);
});

test('a web page, and archives that are read from disk, can come from URLs and standard input', async () => {
  const mirror = await startMirror({
    'page.html': Buffer.from('<html><p>A kettle.'),
    'a.xz': bytesOf('counts.csv.xz'),
  });
  onTestFinished(() => mirror.close());
  const dir = tempDir();
  const line = `build --lang en --until count --input ${mirror.url}/page.html ${mirror.url}/a.xz -`;
  await succeed(dir, line, { input: bytesOf('counts.csv.zst') });
  expect(Object.fromEntries(wordCounts(join(dir, 'out/en')))).toEqual({ a: 1, window: 1820, garden: 1280, kettle: 35 });
});
