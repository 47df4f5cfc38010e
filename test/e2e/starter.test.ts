import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { ROOT, start, succeed } from '../support/cli.ts';
import { query, readJson, tempDir } from '../support/files.ts';
import { expectPlayable } from '../support/playable.ts';

const dir = tempDir({ 'package.json': '{}', 'node_modules/.keep': '' });
const english = join(dir, 'out/en');
const lines = async (line) => (await succeed(dir, line)).stdout.trimEnd().split('\n');
let summary = '';

beforeAll(async () => {
  summary = (await succeed(dir, 'build --lang es,en,fr,it,pt,de --source starter')).stdout;
});

test.each(['es', 'en', 'fr', 'it', 'pt', 'de'])('the %s starter is fit to ship', (lang) => {
  expectPlayable(join(dir, 'out', lang));
});

test('estimated counts are called that', () => {
  expect(summary).toContain('Counts are estimated from rank');
  expect(readJson(english, 'manifest.json').countsEstimated).toBe(true);
});

test('French has accented prompts', () => {
  expect(
    query(join(dir, 'out/fr'), "SELECT count(*) FROM trigraphs WHERE level AND instr(trigraph, 'é')")[0][0],
  ).toBeGreaterThan(300);
});

test.each([
  ['level', 'levels/20.json'],
  ['words', 'words.json'],
  ['manifest', 'manifest.json'],
])('the published %s schema accepts %s, and not a broken one', (name, file) => {
  const schema = z.fromJSONSchema(readJson(ROOT, 'dist/schemas', `${name}.json`));
  const content = readJson(english, file);
  expect([schema.safeParse(content).success, schema.safeParse({ ...content, lang: 7 }).success]).toEqual([true, false]);
});

test.each(readdirSync(join(ROOT, 'sql/examples')))('sql/examples/%s gives rows', (file) => {
  const rows = query(english, readFileSync(join(ROOT, 'sql/examples', file), 'utf8'));
  expect(rows.length).toBeGreaterThan(0);
  if (file === 'words-containing.sql') expect(rows.flat()).toContain('chieftain');
});

test("the README's example runs, and prints what it says", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  symlinkSync(ROOT, join(dir, 'node_modules/trigraph-corpus'));
  writeFileSync(join(dir, 'example.mjs'), code);
  const { stdout, stderr } = await start(process.execPath, ['example.mjs'], { cwd: dir }).ended;
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  expect(promised.length).toBeGreaterThan(0);
  expect([stderr, stdout.trimEnd().split('\n').slice(-promised.length)]).toEqual(['', promised]);
});

test('the solvers work from a build', async () => {
  expect((await lines('why fta')).join()).toContain('chieftain');
  expect((await lines('solve insert RFER'))[0]).toBe('ring finger');
  expect((await lines('find ing ETH'))[0]).toMatch(/^something\t\d+\ting: level 1, eth: level \d+$/);
  expect((await lines('find uck')).filter((line) => line.includes('fuck'))).toEqual([]);
  expect((await lines('solve target vnogdreec')).at(-1)).toBe('converged');
  expect(await lines('solve target ondxlnoxx --names')).toContain('london');
  expect(await lines('solve target ondxlnoxx')).not.toContain('london');
  expect(await lines('solve target cancionez --lang es')).toContain('canción');
});

test('make target is seeded, and its answers are the solver’s', async () => {
  const make = async (seed) => JSON.parse((await succeed(dir, `make target --seed ${seed} --json`)).stdout);
  const target = await make('monday');
  expect(await make('monday')).toEqual(target);
  expect((await make('tuesday')).letters).not.toBe(target.letters);
  expect(await lines(`solve target ${target.letters}`)).toEqual(target.words);
  expect(target.words).toContain(target.word);
  expect(target.scores.good).toBeLessThan(target.scores.excellent);
  expect((await lines('make target --seed monday'))[1]).toContain(`[${target.letters[4].toUpperCase()}]`);
});
