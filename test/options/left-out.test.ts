/** Walks the options' table: each option says here whether a rebuild may leave it out. */
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { flagOf } from '../../pipeline/format.ts';
import { OPTIONS } from '../../pipeline/options/options.ts';
import { query, readJson, snapshot } from '../support/files.ts';
import { buildMiniature, copyOf, miniatureProject } from '../support/miniature.ts';

/** Each with a value to build with. */
const REFUSED = {
  allow: 'allow.txt',
  deny: 'deny.txt',
  hide: ['hide.txt', 'more.txt'],
  hideMature: true,
  refuseOffensive: true,
  glossary: 'meanings.csv',
  vocabulary: 5,
  pin: 'plain/fr',
  plays: 'plays.csv',
};
/** A preset is guarded through the options that it stands for. */
const FREE = `lang languageFile source input blend format encoding wordColumn countColumn textColumn skipBadRows years
  mirror minWordCount minTrigraphCount minLength dictionary foldAccents lowercaseOnly anyLetters keepFragments
  keepNumerals keepContractions keepNames keepElisions keepSpellings keepOffensive refreshGlossary levels promptLength
  maxMove grading everyday minZipf preset credit license notice out raw until jobs downloads retries stallTimeout discardRaw
  recount replace`.split(/\s+/);

const built = miniatureProject({
  'allow.txt': 'zzyzx\n',
  'deny.txt': 'jardins\n',
  'hide.txt': 'homme\n',
  'more.txt': 'armée\n',
  'meanings.csv': 'word,meaning\nmaison,house\n',
  'plays.csv': 'prompt,solved\nmai,1\nson,0\n',
});
const refusal = (pattern) => ({
  code: 'usage',
  message: expect.stringMatching(pattern),
  hint: expect.stringContaining('--replace'),
});

beforeAll(async () => {
  await buildMiniature(built, { out: 'plain' });
  await buildMiniature(built, REFUSED);
});

test.each([...OPTIONS.keys()])('the option %s says whether leaving it out is refused', async (name) => {
  expect(name in REFUSED || FREE.includes(name), `Add ${name} to REFUSED or to FREE`).toBe(true);
  expect(Boolean(OPTIONS.get(name).protects)).toBe(name in REFUSED);
  if (!(name in REFUSED)) return;
  const [before, events] = [snapshot(join(built, 'out/fr')), []];
  const building = buildMiniature(built, { ...REFUSED, [name]: undefined, onEvent: (event) => events.push(event) });
  await expect(building).rejects.toMatchObject(refusal(`made with ${flagOf(name)}[^-]*, and this build leaves it out`));
  expect([snapshot(join(built, 'out/fr')), events]).toEqual([before, []]);
});

test('--replace goes on, and so do the same options, another file, and a build that exports nothing', async () => {
  const project = copyOf(built);
  await buildMiniature(project, { ...REFUSED, hideMature: undefined, preset: 'family', hide: 'deny.txt' });
  await buildMiniature(project, { until: 'count' });
  await expect(buildMiniature(project)).rejects.toMatchObject(refusal(/--allow.*--plays.*--preset family/));
  expect((await buildMiniature(project, { replace: true })).files).toEqual(
    (await buildMiniature(project, { out: 'plain' })).files,
  );
});

test('a vocabulary with meanings is not taken for a glossary', async () => {
  const project = copyOf(built);
  const options = { out: 'class', vocabulary: 'meanings.csv' };
  await buildMiniature(project, options);
  expect(readJson(project, 'class/fr/manifest.json').glossary.explained).toBe(1);
  await buildMiniature(project, options);
});

test.each([
  [{ hide: 'more.txt' }, /--hide "hide.txt, more.txt"/],
  [{ hide: [] }, /--hide/],
  [{ preset: 'family', hideMature: false }, /--hide-mature/],
])('%j leaves something out too', async (options, message) => {
  await expect(buildMiniature(built, { ...REFUSED, ...options })).rejects.toMatchObject(refusal(message));
});

test.each([
  ['a shipped copy with no database', (dir) => rmSync(join(dir, 'corpus.sqlite'))],
  ['a pack that has lost its manifest', (dir) => rmSync(join(dir, 'manifest.json'))],
  ['a pack with a damaged manifest', (dir) => writeFileSync(join(dir, 'manifest.json'), '<<<<<<< HEAD')],
])('%s is guarded', async (_, change) => {
  const project = copyOf(built);
  change(join(project, 'out/fr'));
  await expect(buildMiniature(project)).rejects.toMatchObject(refusal(/--hide-mature.*--glossary.*--plays/));
});

test("a pinned pack guards its successor, which needs that pack's plays only if its prompts may move", async () => {
  const project = copyOf(built);
  cpSync(join(project, 'out'), join(project, 'live'), { recursive: true });
  const next = { ...REFUSED, out: 'next', pin: 'live', plays: undefined };
  await expect(buildMiniature(project, { ...next, hideMature: false, refuseOffensive: false })).rejects.toMatchObject(
    refusal(/pinned pack in live.fr was made with --hide-mature and --refuse-offensive,/),
  );
  await expect(buildMiniature(project, { ...next, maxMove: 1 })).rejects.toMatchObject(refusal(/--plays/));
  expect(existsSync(join(project, 'next/fr'))).toBe(false);
  await buildMiniature(project, next);
});

test('repeated lists add up, and the manifest has a digest of each', () => {
  const { lists } = readJson(built, 'out/fr/manifest.json');
  expect(lists.map(({ option, name }) => `${option} ${name}`)).toEqual([
    'languageFile french.json',
    'allow allow.txt',
    'deny deny.txt',
    'hide hide.txt',
    'hide more.txt',
  ]);
  expect(lists[3].sha256).toBe(createHash('sha256').update('homme\n').digest('hex'));
  expect(query(join(built, 'out/fr'), "SELECT word FROM unigrams WHERE hidden = 'by-request' ORDER BY 1")).toEqual([
    ['armée'],
    ['homme'],
  ]);
});

test.each([[{ deny: 'deny.txt' }], [{ hide: 'hide.txt' }], [{ preset: 'family' }]])(
  'a pack with %j quotes no dropped word',
  async (options) => {
    const quoted = (dir) => readJson(dir, 'manifest.json').dropped.flatMap(({ examples }) => examples);
    expect(quoted(join(built, 'plain/fr'))).toContain('dupont');
    const { dir } = await buildMiniature(copyOf(built), { ...options, out: 'new' });
    expect(quoted(dir)).toEqual([]);
    expect(readFileSync(join(dir, 'report.html'), 'utf8')).not.toContain('dupont');
  },
);
