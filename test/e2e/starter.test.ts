import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { checkGuess } from '../../pipeline/games/index.ts';
import { openCorpus } from '../../pipeline/index.ts';
import { readPack } from '../../pipeline/store/read-pack.ts';
import { ROOT, start, succeed } from '../support/cli.ts';
import { query, readJson, tempDir } from '../support/files.ts';
import { expectPlayable } from '../support/playable.ts';

const dir = tempDir({ 'package.json': '{}', 'node_modules/.keep': '' });
const english = join(dir, 'out/en');
const lines = async (line) => (await succeed(dir, line)).stdout.trimEnd().split('\n');
let summary = '';

beforeAll(async () => {
  summary = (await succeed(dir, 'build --lang es,en,fr,it,pt,de --source starter')).stdout;
}, 600_000);

test.each(['es', 'en', 'fr', 'it', 'pt', 'de'])('the %s starter is fit to ship', (lang) => {
  expectPlayable(join(dir, 'out', lang));
});

test('estimated counts are called that', () => {
  expect(summary).toContain('Counts are estimated from rank');
  expect(readJson(english, 'manifest.json').countsEstimated).toBe(true);
});

test('the kept words are read whole and in order, however many pages they fill', () => {
  const corpus = openCorpus({ lang: 'en', out: join(dir, 'out') });
  const words = Array.from(corpus.words(5), ({ word }) => word);
  corpus.close();
  expect(words.length).toBeGreaterThan(15_000);
  expect(words).toEqual(query(english, 'SELECT word FROM unigrams WHERE length(word) >= 5 ORDER BY rank').flat());
});

test('French has accented prompts', () => {
  expect(
    query(join(dir, 'out/fr'), "SELECT count(*) FROM trigraphs WHERE level AND instr(trigraph, 'é')")[0][0],
  ).toBeGreaterThan(300);
});

test.each([
  ['level', 'levels/20.json'],
  ['graph', 'graph.json'],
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

/** Words that a player may type, and near misses that are none. */
const GUESSES = [
  [
    'es',
    'gatito poquito ratoncito florecita facilísimo amabilísimo vámonos cuéntamelo dándoselo óyeme hazlo pingüino tifones sofás cafecito perrazo antisistema pancreatitis toxicólogo antropométricas',
    'gatitito cantabamelo gatoísimo toxicologo linguista',
  ],
  ['it', 'legislativi gattino bastoncino librino ricchissimo portarglielo', 'gattoino portarglielolo'],
  [
    'pt',
    'gatinho pouquinho cafezinho lindíssimo amabilíssimo amá-lo dá-me fazê-lo baptizámos excepções óptimo supercansado',
    'gatoinho amar-lo gacto',
  ],
  [
    'de',
    'apfelbaum apfelbaumblüte schultasche arbeitszimmertür hinausschauen häschen dunkelgrün bastelschere spiegelei ölfleck sternenhimmel packungsbeilage handelsschiff unsportlich abgewürgt cafés',
    'apfelbxum baumxapfel tägschen schnellerzug richmond',
  ],
  ['fr', 'coeur cœur manoeuvre manœuvre cyberharceler', 'cœxister telephone'],
  ['en', 'cliché cliche naive aardvarks', 'clichs'],
].map(([lang, right, wrong]) => [lang, right.split(' '), wrong.split(' ')]);

test.each(GUESSES)(
  '%s accepts its productive forms strictly, and Python agrees on every verdict',
  async (lang, right, wrong) => {
    const folder = join(dir, 'out', lang);
    const pack = await readPack(folder);
    const isRight = (guess) => checkGuess(pack, '', guess, { strict: true }).ok;
    expect([...right, ...wrong].filter(isRight)).toEqual(right);

    const examples = pack.levels.flatMap((level) => level.slice(0, 8).map((prompt) => prompt.examples[0]));
    const bare = (word) => word.normalize('NFD').replace(/\p{M}/gu, '');
    const questions = [...right, ...wrong, ...examples].flatMap((word) =>
      [word, bare(word), ` ${word.toUpperCase()}`, word.slice(0, 4), `${word}x`].flatMap((guess) =>
        [word.slice(-3), bare(word).slice(1, 4)].flatMap((prompt) =>
          [true, false].map((strict) => [prompt, guess, strict]),
        ),
      ),
    );
    const input = questions.map((question) => JSON.stringify(question)).join('\n');
    const { stdout } = await start('python3', ['docs/examples/check_guess.py', folder], {
      input,
      env: { PYTHONUTF8: '1' },
    }).ended;
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual(questions.map(([prompt, guess, strict]) => checkGuess(pack, prompt, guess, { strict })));
  },
);

test('either spelling may hold the prompt, and why agrees with the game', async () => {
  const french = await readPack(join(dir, 'out/fr'));
  const pairs = ['oeu', 'œur'].flatMap((prompt) => ['coeur', 'cœur'].map((guess) => checkGuess(french, prompt, guess)));
  expect(pairs).toEqual(Array(4).fill({ ok: true, word: 'cœur' }));
  expect((await lines('why coeur --lang fr')).join()).toMatch(/goes to cœur.*An accepted answer, as cœur/);
  expect((await lines('why Apfelbaumblüte --lang de')).join()).toContain('An accepted answer.');
  expect(checkGuess(await readPack(english), 'ave', 'haven').ok).toBe(true);
  expect(query(english, "SELECT word FROM examples WHERE word = 'haven'")).toEqual([]);
});

test("NOTICE.md has the packages' own terms", () => {
  const notice = (lang) => readFileSync(join(dir, 'out', lang, 'NOTICE.md'), 'utf8');
  expect(notice('it')).toMatch(/FrequencyWords.*CC BY-SA 4\.0.*GNU GENERAL PUBLIC LICENSE/s);
  expect(notice('en')).toContain('Any redistribution of this package must retain this notice.');
});
