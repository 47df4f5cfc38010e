import { cpSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zip } from '../../support/archives.ts';
import { succeed, trigraphs } from '../../support/cli.ts';
import { QUICK, spanishList } from '../../support/corpus.ts';
import { readJson, tempDir, wordCounts } from '../../support/files.ts';

const COUNT = 'build --lang es --until count --input';
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));

test('a folder of small files is counted exactly, and summed up in a few lines', async () => {
  const dir = tempDir({
    ...many(700, (i) => [`many/${i}.txt`, `La casa es ${['roja', 'azul'][i % 2]}.`]),
    ...many(50, (i) => [`many/list-${i}.txt`, 'casa 2\nmesa 1\n']),
    ...many(40, (i) => [`many/._${i}.txt`, 'junk']),
    ...many(30, (i) => [`many/empty-${i}.txt`, '']),
    'many/more.zip': zip(many(300, (i) => [`${i}.txt`, 'La casa es alta.'])),
  });
  const { stderr } = await succeed(dir, `${COUNT} many --years 1900-2000`);
  expect(wordCounts(join(dir, 'out/es')).join(' ')).toBe(
    'alta,300,300 azul,350,350 casa,1100,1100 es,1000,1000 la,1000,0 mesa,50,50 roja,350,350',
  );
  expect(stderr).toMatch(/many\/0\.txt and 999 more: running text.* 4,000 tokens read/);
  expect(stderr).toContain('many/list-0.txt and 49 more: ');
  expect(stderr).toContain('Passed over 35 more files: hidden.');
  expect(stderr).toContain('Passed over 25 more files: empty.');
  expect(stderr.match(/--years does not apply.*/g)).toEqual([expect.stringContaining('Likewise in 1,049 more files')]);
  expect(stderr.split('\n').length).toBeLessThan(25);
  expect(existsSync(join(dir, 'raw'))).toBe(false);
});

test('an article whose last sentence looks like a header does not stop its folder', async () => {
  const article =
    'Llegó en 1372 a casa.\nVolvió en 1380 al mar.\nPuedo verlo, dijo que por una vez, está por vez primera.\n';
  const dir = tempDir({ 'many/article.txt': article });
  expect((await succeed(dir, `${COUNT} many`)).stderr).toContain('running text');
});

test('one file among many is noticed when it changes, and named when it fails', async () => {
  const dir = tempDir(many(200, (i) => [`many/${i}.txt`, 'casa 1\n']));
  await succeed(dir, `${COUNT} many`);
  expect((await succeed(dir, `${COUNT} many`)).stderr).toContain('already counted');
  writeFileSync(join(dir, 'many/123.txt'), '%PDF-1.4\n');
  expect((await trigraphs(dir, `${COUNT} many`)).stderr).toMatch(/error: many\/123\.txt is a PDF/);
  writeFileSync(join(dir, 'many/123.txt'), 'mesa 1\n');
  await succeed(dir, `${COUNT} many`);
  expect(wordCounts(join(dir, 'out/es')).join(' ')).toBe('casa,199,199 mesa,1,1');
});

test('the manifest of many files is small, and the same in any order and place', async () => {
  const one = tempDir({ ...many(400, (i) => [`${i}.txt`, `casa ${i}\n`]), 'list.txt': spanishList() });
  const [names, other] = [readdirSync(one), tempDir()];
  cpSync(one, other, { recursive: true });
  await succeed(one, `build --lang es ${QUICK} --jobs 1 --input ${names.join(' ')}`);
  await succeed(other, `build --lang es ${QUICK} --jobs 2 --input ${names.toReversed().join(' ')}`);
  const { files } = readJson(one, 'out/es/manifest.json').sources[0];
  expect(readJson(other, 'out/es/manifest.json').sources[0].files).toEqual(files);
  expect(files.length).toBeLessThanOrEqual(16);
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  expect(sum(files.map(({ bytes }) => bytes))).toBe(sum(names.map((name) => statSync(join(one, name)).size)));
});

test("a build's exports are not counted, and the user's files beside them are", async () => {
  const dir = tempDir({ 'es/list.txt': spanishList() });
  await succeed(dir, `build --lang es ${QUICK} --input es --out .`);
  const first = wordCounts(join(dir, 'es'));
  expect((await succeed(dir, `${COUNT} . --out elsewhere`)).stderr).toContain('written by a build');
  expect(wordCounts(join(dir, 'elsewhere/es'))).toEqual(first);
  // The first release kept no record of its files.
  rmSync(join(dir, 'es/.trigraphs-files'));
  await succeed(dir, `${COUNT} . --out . --recount`);
  expect(wordCounts(join(dir, 'es'))).toEqual(first);
});
