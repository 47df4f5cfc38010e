import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wordsSchema } from '../../pipeline/model/pack.ts';
import { succeed } from '../support/cli.ts';
import { query, tempDir } from '../support/files.ts';

const dir = tempDir({
  'list.txt': 'sol 90\nperros 50\nmierda 40\ncasa 30\n',
  'own.aff': 'SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n',
  'own.dic': '5\nperro/S\ncasa/S\nsol\nmierda\narma/S\n',
  'hide.txt': 'arma\n',
});
await succeed(dir, 'build --lang es --input list.txt --dictionary own.dic --hide hide.txt --levels 1');
const listed = async (options = '') => (await succeed(dir, `words ${options}`)).stdout.trimEnd().split('\n');

test("it prints the corpus's words by count and then the dictionary's, but no offensive or hidden one", async () => {
  expect(await listed()).toEqual(['sol', 'perros', 'casa', 'casas', 'perro']);
});

test('--all adds the forms that only a rule makes, but not those of a hidden word', async () => {
  const all = await listed('--all');
  expect(all).toEqual(expect.arrayContaining([...(await listed()), 'perrito']));
  expect(all.filter((word) => /^(armas?$|armit|mierd)/.test(word))).toEqual([]);
});

test.each([
  [5, ['perros', 'casas', 'perro']],
  [20, []],
])('--json has the shape of words.json, with words of %i letters or more', async (length, words) => {
  const { stdout } = await succeed(dir, `words --json --min-length ${length}`);
  expect(wordsSchema.parse(JSON.parse(stdout))).toEqual({ format: 1, lang: 'es', words });
});

test('a build stores no such list', () => {
  const results = join(dir, 'out/es');
  expect(existsSync(join(results, 'words.json'))).toBe(false);
  expect(query(results, 'SELECT word FROM known_words ORDER BY count DESC').join()).toBe('sol,perros,mierda,casa');
});
