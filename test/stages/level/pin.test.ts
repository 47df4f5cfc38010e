import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { succeed, trigraphs } from '../../support/cli.ts';
import { QUICK, spanishList } from '../../support/corpus.ts';
import { EXPORTS, query, snapshot, tempDir } from '../../support/files.ts';

const dir = tempDir({ 'old.txt': spanishList(600), 'new.txt': spanishList(900), 'deny.txt': 'gracias\n' });
const update = (out, more = '') => `build --lang es ${QUICK} --input new.txt --deny deny.txt --out ${out} ${more}`;
const folder = (out) => join(dir, out, 'es');
const levelsIn = (out) => new Map(query(folder(out), 'SELECT trigraph, level FROM trigraphs WHERE level'));
const copyOfLive = (out) => cpSync(folder('live'), folder(out), { recursive: true });

beforeAll(async () => {
  await succeed(dir, `build --lang es ${QUICK} --input old.txt --out live`);
  await succeed(dir, update('free'));
  await succeed(dir, update('pinned', '--pin live/es'));
});

test('surviving prompts keep their levels, and new ones get their grade', () => {
  const [live, free] = [levelsIn('live'), levelsIn('free')];
  expect(levelsIn('pinned')).toEqual(new Map([...free].map(([prompt, level]) => [prompt, live.get(prompt) ?? level])));
  expect([...free].filter(([prompt]) => !live.has(prompt)).length).toBeGreaterThan(50);
  expect([...free].filter(([prompt, level]) => (live.get(prompt) ?? level) !== level).length).toBeGreaterThan(50);
});

test('with --max-move, a prompt goes so many levels towards its grade', async () => {
  const { stderr } = await succeed(dir, update('moved', '--pin live --max-move 2'));
  const [live, free, moved] = ['live', 'free', 'moved'].map(levelsIn);
  const surviving = [...live].filter(([prompt]) => free.has(prompt));
  for (const [prompt, level] of surviving) {
    const wanted = free.get(prompt) - level;
    expect(moved.get(prompt) - level, prompt).toBe(Math.sign(wanted) * Math.min(2, Math.abs(wanted)));
  }
  expect(surviving.some(([prompt, level]) => Math.abs(free.get(prompt) - level) > 2)).toBe(true);
  expect(stderr).toContain(`${surviving.filter(([prompt, level]) => free.get(prompt) !== level).length} moved`);
});

test('a folder can be pinned to itself, again and again, and be set free', async () => {
  copyOfLive('self');
  for (const gone of [/[1-9]\d* new/, /0 new, 0 gone/]) {
    expect((await succeed(dir, update('self', '--pin self/es'))).stderr).toMatch(gone);
    expect(snapshot(folder('self'), EXPORTS)).toEqual(snapshot(folder('pinned'), EXPORTS));
  }
  await succeed(dir, update('self', '--replace'));
  expect(snapshot(folder('self'), EXPORTS)).toEqual(snapshot(folder('free'), EXPORTS));
});

test('the manifest and the levels are enough, and a pack that has changed is read again', async () => {
  for (const source of ['free', 'live']) {
    for (const file of ['manifest.json', 'levels']) {
      cpSync(join(folder(source), file), join(dir, 'shipped', file), { recursive: true });
    }
    await succeed(dir, update('again', '--pin shipped'));
  }
  expect(levelsIn('again')).toEqual(levelsIn('pinned'));
});

test('another grading is warned of, and so is a level that the pin leaves empty', async () => {
  await succeed(dir, `build --lang es ${QUICK} --input old.txt --out banded --grading log`);
  const { stderr } = await succeed(dir, `build --lang es ${QUICK} --input old.txt --out banded --pin banded/es`);
  expect(stderr).toMatch(/graded by log.*--pin left these levels empty: \d/s);
});

test('a pin that means nothing is refused before anything is counted', async () => {
  for (const out of ['torn', 'garbled']) copyOfLive(out);
  rmSync(join(folder('torn'), 'levels/07.json'));
  writeFileSync(join(folder('garbled'), 'manifest.json'), '{"format": 1');
  await succeed(dir, update('counted', '--until count'));

  for (const [options, message] of [
    ['--pin live/es --lang it', /language es, and not for it/],
    ['--pin live/es --levels 10', /has 20 levels.*--levels 20/s],
    ['--pin live/es --fold-accents', /without --fold-accents/],
    ['--pin live/es --prompt-length 2', /prompts of 3 letters.*--prompt-length 3/s],
    ['--pin live --lang it', /live has no pack for it/],
    ['--pin nowhere', /no folder nowhere/],
    ['--pin old.txt', /no folder old.txt/],
    ['--pin counted/es', /unfinished/],
    ['--pin torn/es', /torn\/es.*levels\/07.json/],
    ['--pin garbled/es', /garbled\/es.*manifest.json/],
  ]) {
    const { status, stderr } = await trigraphs(dir, update('refused', options));
    expect([options, status, stderr]).toEqual([options, 1, expect.stringMatching(message)]);
    expect(stderr).not.toContain('new.txt');
  }
  expect(existsSync(join(folder('refused'), 'corpus.sqlite'))).toBe(false);
});
