import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkGuess, drawPrompts, Game, loadPack, OpenGame, openPack, Party } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/store/read-pack.ts';
import { tempDir } from '../support/files.ts';
import { startMirror } from '../support/mirror.ts';
import { packFiles, readerOf, WORDS } from './small-pack.ts';

const FILES = packFiles();
const RIGHT = { ok: true, word: 'facilísimo' };
const verdictOf = (pack) => checkGuess(pack, 'ísi', 'facilisimo');

test('its graph and levels are all that a pack needs to serve every game', async () => {
  const read = readerOf();
  const pack = await loadPack(read, { meanings: false });
  expect(read.fetched.filter((file) => !file.startsWith('levels/'))).toEqual(['manifest.json', 'graph.json']);
  expect(verdictOf(pack)).toEqual(RIGHT);
  expect(drawPrompts(pack, { seed: 1 })).toEqual(drawPrompts(await loadPack(read), { seed: 1 }));
  const game = new Game(pack);
  expect(game.guess(game.prompt.examples[0]).verdict.ok).toBe(true);
  const party = new Party(pack, ['a', 'b']);
  expect([party.propose('ísi'), party.answer('b', 'facilísimo')]).toEqual([undefined, RIGHT]);
});

test('a pack with no graph accepts the words of its list, and so does a copy of it', async () => {
  const pack = await loadPack(
    readerOf({ ...FILES, 'manifest.json': { ...FILES['manifest.json'], stamps: undefined } }),
  );
  for (const copy of [pack, JSON.parse(JSON.stringify(pack))]) {
    expect(WORDS.filter((word) => checkGuess(copy, word.slice(0, 3), word).ok)).toEqual(WORDS.slice(0, -1));
    expect(verdictOf(copy).ok).toBe(false);
  }
});

/** As a framework's reactive state does, but with a new proxy for every reading. */
const proxied = (value) =>
  typeof value !== 'object' || value === null
    ? value
    : new Proxy(value, { get: (target, key) => proxied(target[key]) });

test('a cloned or proxied pack gives the same verdicts', async () => {
  const pack = await loadPack(readerOf());
  const copies = [structuredClone(pack), proxied(pack), JSON.parse(JSON.stringify(pack)), { ...pack }];
  expect(copies.map(verdictOf)).toEqual(copies.map(() => RIGHT));
});

test('a pack of the wrong form is told what to do', async () => {
  const opened = await openPack(readerOf());
  const uses = [
    (pack) => new Game(pack),
    (pack) => Game.restore(pack, {}),
    (pack) => new Party(pack, ['a', 'b']),
    (pack) => drawPrompts(pack, { seed: 1 }),
    verdictOf,
  ];
  for (const use of uses) {
    expect(() => use(opened)).toThrow(/needs a pack from loadPack, and this one is from openPack/);
    expect(() => use(loadPack(readerOf()))).toThrow(expect.objectContaining({ hint: expect.stringMatching(/await/) }));
  }
  const loaded = await loadPack(readerOf());
  expect(() => new OpenGame(loaded)).toThrow('needs a pack from openPack');
});

test('meanings are fetched by level and once, and a pack without a glossary has none', async () => {
  const read = readerOf();
  const pack = await openPack(read);
  await pack.meanings(4);
  expect((await pack.meanings(4)).cantábamos).toEqual({ lemma: 'cantar', pos: 'verb', gloss: 'to sing' });
  expect(read.fetched).toEqual(['manifest.json', 'meanings/04.json']);
  await expect(pack.meanings(5)).rejects.toThrow('There is no level 5');
  const bare = { 'manifest.json': { ...FILES['manifest.json'], glossary: undefined } };
  expect(await (await openPack(readerOf(bare))).meanings(1)).toEqual({});
});

test.each([{ level: 2 }, { meanings: { canto: 'song' } }, { stamp: 'other' }])(
  'meanings with %j are refused',
  async (fault) => {
    const files = { ...FILES, 'meanings/01.json': { ...FILES['meanings/01.json'], ...fault } };
    await expect(loadPack(readerOf(files))).rejects.toThrow('damaged: meanings/01.json');
  },
);

test('a byte order mark does no harm, and a fallback page is named with its address', async () => {
  const marked = Object.fromEntries(
    Object.entries(FILES).map(([file, json]) => [`es/${file}`, Buffer.from(`\ufeff${JSON.stringify(json)}`)]),
  );
  const mirror = await startMirror({ ...marked, 'wrong/manifest.json': Buffer.from('\n<!doctype html><p>App') });
  onTestFinished(mirror.close);
  expect(verdictOf(await loadPack(`${mirror.url}/es`))).toEqual(RIGHT);
  expect(verdictOf(await readPack(join(tempDir(marked), 'es')))).toEqual(RIGHT);
  await expect(loadPack(`${mirror.url}/wrong`)).rejects.toMatchObject({
    code: 'bad-pack',
    message: `${mirror.url}/wrong/manifest.json gave an HTML page, and not JSON.`,
  });
});

test('an absurdly long guess or proposal is refused, and is not handed back', async () => {
  const pack = await loadPack(readerOf());
  const marks = '\u0301\u0323'.repeat(20_000);
  expect(checkGuess(pack, 'can', `can${marks}`)).toEqual({ ok: false, word: '…', reason: 'unknown-word' });
  expect(checkGuess(pack, 'can', `${' '.repeat(500)}canto`).ok).toBe(true);
  expect(new Party(pack, ['a', 'b']).propose(`can${marks}`)).toBe('not-a-trigraph');
});
