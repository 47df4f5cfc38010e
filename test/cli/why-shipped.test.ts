import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { succeed, trigraphs } from '../support/cli.ts';
import { QUICK } from '../support/corpus.ts';
import { tempDir } from '../support/files.ts';

const dir = tempDir({
  'words.csv': 'word,count\nventana,900\ncanción,800\nespejo,700\n',
  'hide.txt': 'espejo\n',
  'meanings.csv': 'word,meaning\ncanción,song\n',
});

beforeAll(async () => {
  await succeed(dir, `build --lang es --input words.csv --levels 1 --hide hide.txt --glossary meanings.csv ${QUICK}`);
  for (const name of ['manifest.json', 'graph.json', 'levels', 'meanings']) {
    cpSync(join(dir, 'out/es', name), join(dir, 'live/es', name), { recursive: true });
  }
});

test.each([
  ['Cancion --out live', /Means "song".*An example of .*ión \(level 1\).*An accepted answer, as canción/s],
  ['espejo --out live/es', /Not an example of any prompt.\n +An accepted answer\./],
  ['puerta --out live', /Not an accepted answer\./],
  ['casa --out live', /shorter than --min-length 5/],
  ['ven --out live', /Seen 900 times.*A prompt in level 1. Examples: ventana/s],
  ['esp --out live', /Not a prompt/],
])('why %s answers from the shipped files', async (line, answer) => {
  const { stdout, stderr } = await succeed(dir, `why ${line}`);
  expect([stdout, stderr]).toEqual([expect.stringMatching(answer), expect.stringContaining('has no database')]);
});

test('its JSON agrees with that of the build, as far as it goes', async () => {
  const ask = async (line) => JSON.parse((await succeed(dir, `why ${line} --json`)).stdout);
  const { accepted: _, ...prompt } = (await ask('ven --out live')).trigraph;
  const { exampleOf: __, ...word } = (await ask('cancion --out live')).word;
  expect((await ask('ven')).trigraph).toMatchObject(prompt);
  expect((await ask('canción')).word).toMatchObject({ ...word, word: 'canción' });
});

test.each(['find ven', 'web'])('%s, which needs the database, advises no build over the copy', async (command) => {
  const { status, stderr } = await trigraphs(dir, `${command} --out live`);
  expect([status, stderr]).toEqual([1, expect.stringContaining('has no corpus.sqlite')]);
  expect(stderr).not.toMatch(/build .*--out live/);
});
