import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { OPTIONS } from '../../pipeline/options/options.ts';
import { planBuilds, readProject } from '../../pipeline/options/project-file.ts';
import { ROOT, succeed, trigraphs } from '../support/cli.ts';
import { EXPORTS, readJson, snapshot, tempDir } from '../support/files.ts';

const FILE = 'trigraphs.config.json';
const SETTINGS = {
  $schema: './node_modules/trigraph-corpus/dist/schemas/config.json',
  ...{ out: 'packs', levels: 2, dictionary: 'none', keepOffensive: true, input: 'en.csv' },
  languages: { en: { hide: ['lists/a.txt', 'lists/b.txt'] }, fr: { input: 'fr.csv', levels: 3 } },
};
const project = (settings = SETTINGS) =>
  tempDir({
    [FILE]: typeof settings === 'string' ? settings : JSON.stringify(settings),
    'en.csv': 'word,count\nwindow,900\nkitchen,800\npains,700\nmirror,600\n',
    'fr.csv': 'word,count\nmaison,900\npains,800\n',
    'lists/a.txt': 'pains\n',
    'lists/b.txt': 'mirror\n',
  });
const examplesIn = (dir) =>
  new Set(
    readJson(dir, 'manifest.json').levels.flatMap(({ file }) =>
      readJson(dir, file).trigraphs.flatMap(({ examples }) => examples),
    ),
  );

test('it builds every language with its own options, to the same bytes from any folder', async () => {
  const [dir, checkout] = [project(), project(`\ufeff${JSON.stringify(SETTINGS)}`)];
  writeFileSync(join(checkout, 'lists/a.txt'), 'pains\r\n');
  await succeed(dir, 'build');
  await succeed(tempDir(), `build --config ${join(checkout, FILE)}`);
  expect(snapshot(join(checkout, 'packs'), EXPORTS)).toEqual(snapshot(join(dir, 'packs'), EXPORTS));
  expect(examplesIn(join(dir, 'packs/en'))).toEqual(new Set(['window', 'kitchen']));
  expect(examplesIn(join(dir, 'packs/fr'))).toEqual(new Set(['maison', 'pains']));
  expect(readJson(dir, 'packs/fr/manifest.json').levels).toHaveLength(3);
  expect((await succeed(dir, 'why pains --lang en')).stdout).toContain('--hide');
});

test('flags win over a language, and a language over the shared options', () => {
  const dir = project({
    ...{ source: 'starter', levels: 5, pin: 'live', glossary: ['wiktionary', 'own.csv'], vocabulary: 50 },
    languages: { pt_br: { levels: 6, input: ['-', 'https://example.org/a', 'b'], pin: null }, es: {} },
  });
  const plan = (flags) => planBuilds(readProject(join(dir, FILE)), flags);
  const shared = { glossary: ['wiktionary', join(dir, 'own.csv')], vocabulary: 50 };
  expect(plan({})).toEqual([
    { ...shared, lang: 'pt-BR', levels: 6, input: ['-', 'https://example.org/a', join(dir, 'b')] },
    { ...shared, lang: 'es', levels: 5, source: 'starter', pin: join(dir, 'live') },
  ]);
  expect(plan({ lang: 'pt-br', levels: 7, source: 'subtitles' })).toEqual([
    { ...shared, lang: 'pt-BR', levels: 7, source: 'subtitles' },
  ]);
});

test.each([
  [{ hideMatures: true }, /config.json: There is no option "hideMatures".\nDid you mean hideMature\?/],
  [{ languages: { fr: { 'min-zipf': 3 } } }, /language "fr": There is no option "min-zipf".\nDid you mean minZipf\?/],
  [{ language: { fr: {} } }, /Did you mean languages\?/],
  [{ languages: { fr: { levels: '3' } } }, /language "fr": levels cannot be "3"/],
  [{ languages: ['en', 'fr'] }, /field "languages" does not hold a JSON object.\nWrite, for example/],
  [{ languages: { fr: { lang: 'en' } } }, /cannot have a "lang"/],
  [{ languages: { fr: {}, FR: {} } }, /twice/],
  [{ languages: { en: {}, frnch: {} } }, /no language "frnch"/],
  [{ languages: { en: {}, nl: { preset: 'family', keepOffensive: false } } }, /Dutch has no list of mature words/],
  [{ maxMove: 1 }, /Add --pin/],
  ['{ "levels": 2, }', /config.json is not JSON/],
])('%j is refused before any language is built', async (change, message) => {
  const dir = project(typeof change === 'string' ? change : { ...SETTINGS, ...change });
  const { status, stderr } = await trigraphs(dir, 'build');
  expect([status > 0, stderr, existsSync(join(dir, 'packs'))]).toEqual([true, expect.stringMatching(message), false]);
});

test('a list on the command line is for one language, and says which list it displaces', async () => {
  const dir = project();
  expect(await trigraphs(dir, 'build --deny lists/a.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--deny would apply to en, fr.*\n.*trigraphs.config.json/),
  });
  const { stderr } = await succeed(dir, 'build --lang en --hide lists/a.txt');
  expect(stderr).toMatch(/warning: --hide takes the place of the project's lists.b.txt/);
  await succeed(dir, 'build --lang en --hide lists/a.txt --hide lists/b.txt');
  expect(examplesIn(join(dir, 'packs/en'))).toEqual(new Set(['window', 'kitchen']));
});

test('--pin takes a folder of languages, and a slip in one language stops them all', async () => {
  const dir = project();
  await succeed(dir, 'build');
  cpSync(join(dir, 'packs/fr'), join(dir, 'live/fr'), { recursive: true });
  expect((await trigraphs(dir, 'build --pin live')).stderr).toMatch(/live has no pack for en.*Pinned: 7 prompts kept/s);
  const { status, stderr } = await trigraphs(dir, 'build');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Options .*\nerror: The pack in packs.fr .* --pin/)]);
});

test("the published schema passes all that an option's check does, and no wrong type or name", () => {
  const schema = z.fromJSONSchema(readJson(ROOT, 'dist/schemas/config.json'));
  const passes = (settings) => schema.safeParse(settings).success;
  expect([SETTINGS, { hideMatures: true }, { languages: { fr: { level: 3 } } }].map(passes)).toEqual([
    true,
    false,
    false,
  ]);
  const values = [true, 0, 3, 2.5, 5000, '', 'family', 'log', 'count', '2-3', '1950-2019', 'utf-8', ['a'], [7], {}];
  for (const [name, { type }] of OPTIONS) {
    // Only the check knows which years, encodings and the like there are.
    const isExact = ['switch', 'number', 'path', 'paths'].includes(type.typedAs) || 'enum' in type.schema;
    const accepts = (value) => type.schema.safeParse(value).success;
    for (const value of values.filter((candidate) => isExact || accepts(candidate))) {
      expect(passes({ [name]: value }), `${name}: ${JSON.stringify(value)}`).toBe(accepts(value));
    }
  }
});
