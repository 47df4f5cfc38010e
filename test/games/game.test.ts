import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { checkGuess, drawPrompts, Game, loadPack } from '../../pipeline/games/index.ts';
import { GraphBuilder } from '../../pipeline/graph/graph-builder.ts';
import { startMirror } from '../support/mirror.ts';

const LEVELS = [['can', 'anc', 'nci', 'ció'], ['ión', 'año', 'cañ', 'gui'], [], ['ant', 'nto']];
const FILES = {
  'manifest.json': {
    format: 1,
    lang: 'es',
    rules: { minLength: 5, locale: 'es', foldAccents: false, accentFolding: { ó: 'o', á: 'a' } },
    levels: LEVELS.map((_, i) => ({ level: i + 1, file: `levels/0${i + 1}.json` })),
  },
  'words.json': { format: 1, lang: 'es', words: ['canción', 'canto', 'cantó', 'cañon', 'guion', 'rebaño'] },
};
for (const [i, level] of LEVELS.entries()) {
  const examples = (trigraph) => FILES['words.json'].words.filter((word) => word.includes(trigraph));
  FILES[`levels/0${i + 1}.json`] = {
    format: 1,
    lang: 'es',
    level: i + 1,
    trigraphs: level.map((trigraph) => ({ trigraph, examples: examples(trigraph) })),
  };
}
const pack = await loadPack((file) => FILES[file]);

test.each([
  ['ión', ' CANCIO\u0301N ', { ok: true, word: 'canción' }],
  ['ión', 'cancion', { ok: true, word: 'canción' }],
  ['ntó', 'canto', { ok: true, word: 'cantó' }],
  ['ión', 'guion', { ok: false, reason: 'missing-trigraph' }],
  ['año', 'rebano', { ok: false, reason: 'missing-trigraph' }],
  ['can', 'can', { ok: false, reason: 'too-short' }],
  ['can', 'canzo', { ok: false, reason: 'unknown-word' }],
])('for %s, %j gives %j', (trigraph, guess, verdict) => {
  expect(checkGuess(pack, trigraph, guess)).toMatchObject(verdict);
});

test('strict play wants the accents, and a folded pack matches without them', () => {
  expect(checkGuess(pack, 'ión', 'cancion', { strict: true }).reason).toBe('wrong-accents');
  expect(checkGuess({ ...pack, rules: { ...pack.rules, foldAccents: true } }, 'ion', 'canción').ok).toBe(true);
});

test('a barred guess is not forgiven into another word, and a phone’s apostrophe is read', () => {
  const builder = new GraphBuilder();
  const own = { ...pack, graph: { nodes: builder.toText(builder.words(['canto!', 'cantó', "o'clock", "o'clock!"])) } };
  expect(['canto', 'cantó', 'O‘clock'].map((guess) => checkGuess(own, guess.slice(2, 5), guess))).toEqual([
    { ok: false, word: 'canto', reason: 'unknown-word' },
    { ok: true, word: 'cantó' },
    { ok: true, word: "o'clock" },
  ]);
});

test('a seed always draws the same round, from easy to hard', () => {
  const draw = (options) =>
    drawPrompts(pack, options)
      .map(({ trigraph, level }) => trigraph + level)
      .join(' ');
  expect(draw({ seed: '2026-01-01', count: 4 })).toMatchInlineSnapshot(`"ció1 gui2 nto4 ant4"`);
  expect(draw({ seed: 'other', count: 99 }).split(' ').sort()).toEqual(
    LEVELS.flatMap((level, i) => level.map((trigraph) => trigraph + (i + 1))).sort(),
  );
  expect(draw({ seed: 1, level: 4, count: 1 })).toMatch(/^(ant|nto)4$/);
});

test('three right climb, two misses drop, and no prompt repeats', () => {
  const game = new Game(pack, { seed: 1 });
  const turns = [...'rrrmrmmrrr'].map((move) => (move === 'r' ? game.guess(game.prompt.examples[0]) : game.pass()));
  expect(turns.map(({ levelChange }) => levelChange)).toEqual([0, 0, 1, 0, 0, 0, -1, 0, 0, 1]);
  expect(new Set(turns.map(({ prompt }) => prompt.trigraph)).size).toBe(10);
  expect(game.prompt).toBeUndefined();
});

test('a pack loads from a URL', async () => {
  const mirror = await startMirror(
    Object.fromEntries(Object.entries(FILES).map(([file, json]) => [`es/${file}`, Buffer.from(JSON.stringify(json))])),
  );
  onTestFinished(mirror.close);
  expect(await loadPack(`${mirror.url}/es/`)).toEqual(pack);
  await expect(loadPack(`${mirror.url}/fr`)).rejects.toThrow(/manifest\.json cannot be read \(the server answered 404/);
});

test.each([
  ['manifest.json', null, /damaged: manifest/],
  ['manifest.json', { format: 2 }, /newer format 2/],
  ['words.json', { format: 1, lang: 'fr', words: ['a'] }, /damaged: words/],
  ['levels/02.json', { format: 1, lang: 'es', level: 2, trigraphs: [null] }, /damaged: levels\/02/],
])('%s as %j is refused', async (spoiled, content, message) => {
  await expect(loadPack((file) => (file === spoiled ? content : FILES[file]))).rejects.toThrow(message);
});

test('the game entry bundles for a browser in at most 10 KB, minified and gzipped', () => {
  const { outputFiles } = buildSync({
    entryPoints: ['dist/games/index.js'],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(10_000);
});
