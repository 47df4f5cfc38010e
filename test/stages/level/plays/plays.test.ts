import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { buildCorpus } from '../../../../dist/index.js';
import { seededRandom, shuffled } from '../../../../pipeline/games/random.ts';
import { spanishList } from '../../../support/corpus.ts';
import { EXPORTS, query, readJson, snapshot, tempDir } from '../../../support/files.ts';
import { asCsv, easyAtStart, quizTurns, rankCorrelation } from '../../../support/players.ts';

const dir = tempDir({ 'list.txt': spanishList(700) });
const pack = join(dir, 'out/es');
const levelsIn = (folder = pack) => new Map(query(folder, 'SELECT trigraph, level FROM trigraphs WHERE level'));
const playsKept = () => query(pack, 'SELECT trigraph, tries, solved FROM prompt_plays WHERE tries ORDER BY 1');
const csv = (turns) => [...asCsv(turns)].join('');

/** Rebuilds the pack with these files of plays, and returns all that the build said. */
async function build(files = {}, options = {}) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  const said = [];
  await buildCorpus({
    ...{ lang: 'es', input: join(dir, 'list.txt'), dictionary: 'none', keepOffensive: true },
    ...{ out: join(dir, 'out'), raw: join(dir, 'raw'), plays: Object.keys(files).map((name) => join(dir, name)) },
    replace: true,
    ...options,
    onEvent: ({ type, message }) => message && said.push(`${type}: ${message}`),
  });
  return said.join('\n');
}

let [plain, before, unplayed, turns] = [];
beforeAll(async () => {
  await build();
  [plain, before] = [snapshot(pack, EXPORTS), levelsIn()];
  cpSync(pack, join(dir, 'live'), { recursive: true });
  const random = seededRandom('stems');
  const prompts = [...before].map(([trigraph, level]) => ({ trigraph, level }));
  const stems = easyAtStart(prompts, query(pack, 'SELECT word, count FROM unigrams WHERE length(word) >= 5'), random);
  unplayed = stems.filter((_, i) => i % 2 === 1);
  const played = stems.filter((_, i) => i % 2 === 0);
  turns = [...quizTurns(played, 6000, random)];
});

test('what makes a prompt easy carries over to prompts that nobody played, and levels keep their sizes', async () => {
  const said = await build({ 'plays.csv': csv(turns) });
  const truth = unplayed.map(({ difficulty }) => difficulty);
  const correlation = (levels) =>
    rankCorrelation(
      unplayed.map(({ trigraph }) => levels.get(trigraph)),
      truth,
    );
  expect(correlation(levelsIn())).toBeGreaterThan(correlation(before) + 0.3);
  expect([...levelsIn().values()].sort()).toEqual([...before.values()].sort());

  expect(said).toMatch(/Plays: 6,000 plays of \d+ prompts, by 120 players/);
  const [, old, learnt] = /held-out plays, the log loss is (\S+) for the old order and (\S+) for the new/.exec(said);
  expect(Number(learnt)).toBeLessThan(Number(old));
  expect(said).not.toMatch(/^warning: .*(order|player)/m);
  expect(new Map(query(pack, 'SELECT trigraph, level_before FROM prompt_plays'))).toEqual(before);
  const rising = query(pack, 'SELECT level FROM prompt_plays JOIN trigraphs USING (trigraph) ORDER BY difficulty, 1');
  expect(rising).toEqual(rising.toSorted((a, b) => a[0] - b[0]));
});

test('the order of rows, the names of players and files, and totals for turns change no byte', async () => {
  const results = () => [
    snapshot(pack, EXPORTS),
    query(pack, 'SELECT * FROM prompt_plays'),
    query(pack, 'SELECT * FROM steps'),
  ];
  await build({ 'plays.csv': csv(turns) });
  const expected = results();

  const renamed = turns.map(([prompt, solved, player]) => [
    prompt,
    solved,
    `Zenobia ${[...player].reverse().join('')}`,
  ]);
  const mixed = shuffled(renamed, seededRandom(1));
  await build({ 'Zenobia.csv': csv(mixed.slice(0, 999)), 'rest.csv.gz': gzipSync(csv(mixed.slice(999))) });
  expect(results()).toEqual(expected);
  const files = readdirSync(join(dir, 'out'), { recursive: true }).map((file) => join(dir, 'out', file));
  expect(files.filter((file) => statSync(file).isFile() && /zenobia/i.test(readFileSync(file, 'latin1')))).toEqual([]);

  const totals = new Map();
  for (const [prompt, solved, player] of turns) {
    const [tries, right] = totals.get(`${player},${prompt}`) ?? [0, 0];
    totals.set(`${player},${prompt}`, [tries + 1, right + solved]);
  }
  expect(totals.size).toBeLessThan(turns.length);
  await build({ 'totals.csv': `player,prompt,tries,solved\n${[...totals].join('\n')}` });
  expect(results()).toEqual(expected);
});

test('a build without plays goes back to the same bytes as before', async () => {
  await build({ 'plays.csv': csv(turns) });
  expect(readJson(pack, 'manifest.json').settings.plays).toBe(true);
  await build();
  expect([snapshot(pack, EXPORTS), playsKept()]).toEqual([plain, []]);
  expect(readJson(pack, 'manifest.json').settings).not.toHaveProperty('plays');
});

test('pinned prompts stay, and the plays place the new ones', async () => {
  await build({ 'plays.csv': csv(turns) }, { promptLength: '2-3' });
  const free = levelsIn();
  const said = await build({ 'plays.csv': csv(turns) }, { promptLength: '2-3', pin: join(dir, 'live') });
  expect(free.size).toBeGreaterThan(before.size);
  expect(levelsIn()).toEqual(new Map([...free, ...before]));
  expect(said).toContain('--plays places only the new ones');
});

test('with --max-move, the plays move pinned prompts a little', async () => {
  const said = await build({ 'plays.csv': csv(turns) }, { pin: join(dir, 'live'), maxMove: 1 });
  expect(new Set([...levelsIn()].map(([prompt, level]) => level - before.get(prompt)))).toEqual(new Set([-1, 0, 1]));
  expect(said).not.toContain('only the new ones');
});

test.each([[{ vocabulary: 400 }], [{ grading: 'answers' }], [{ grading: 'log' }]])(
  'with %j, the plays reorder the same prompts into levels of the same sizes',
  async (options) => {
    await build({}, options);
    const old = levelsIn();
    await build({ 'plays.csv': csv(turns) }, options);
    expect(new Map(query(pack, 'SELECT trigraph, level_before FROM prompt_plays'))).toEqual(old);
    expect([...levelsIn().values()].sort()).toEqual([...old.values()].sort());
    expect(levelsIn()).not.toEqual(old);
  },
);

test.each([
  ['semicolons and capitals', '\ufeffPlayer;PROMPT;Solved\r\nana;ENT;TRUE\r\nana;Ión;No\r\nleo;ent;yes\r\n'],
  [
    'a title, tabs and other columns',
    'Week 3\n\ndate\tprompt\tsolved\n1/2\tent\t1.0\n1/2\tio\u0301n\t0\n2/2\tent\t1\n',
  ],
  ['totals', 'prompt|tries|solved\nent|2|2\nión||FALSO\nest|0|0\n'],
  [
    'JSON lines',
    ['ent', 'ión', 'ent'].map((prompt) => JSON.stringify({ prompt, solved: prompt === 'ent' })).join('\n'),
  ],
])('a table with %s is read', async (_, text) => {
  await build({ 'saved.txt': text });
  expect(playsKept()).toEqual([
    ['ent', 2, 2],
    ['ión', 1, 0],
  ]);
});

test('doubtful plays are warned of', async () => {
  const said = await build({ 'few.csv': 'prompt,solved,tries\nent,9,9\nzzz,1,1\nqqq,3,5\n', 'empty.csv': '' });
  expect(said).toContain(
    'warning: Left out, because this pack lacks their prompts: 6 plays of 2 prompts ("qqq", "zzz")',
  );
  expect(said).toMatch(/warning: \S+empty.csv has no plays/);
  expect(said).toContain('warning: Every play was solved, so the new order is no better than the old');
  expect(said).toContain('warning: Most plays name no player');
  expect(await build({ 'few.csv': csv(turns.slice(0, 9)) })).toContain('warning: The new order is no better');
});

test.each([
  ['prompt,tries,solved\nent,3,2\nest,3,4\n', /bad.csv, line 3: more were solved \(4\) than tried \(3\)/],
  ['prompt,attempts,solved\nent,3,2\n', /line 2: more were solved \(2\) than tried \(1\)/],
  ['prompt,solved\nent,maybe\n', /line 2: solved is "maybe", which is not a number/],
  ['prompt,solved,tries\nent,0.75,4\n', /line 2: solved is "0.75", which is a fraction/],
  ['prompt,solved,tries\nent,0,-4\n', /line 2: tries is "-4", which is negative/],
  ['prompt,solved,tries\nent,0,1700000000000\n', /tries add up to more than/],
  ['prompt,solved\nent,1\nest\n', /line 3: solved is empty/],
  ['prompt,solved\n,1\n', /line 2: prompt is empty/],
  ['prompt,solved,player\nent,1,Ruiz, Ana\n', /line 2: it has 4 cells under 3 headings/],
  ['prompt,right\nent,1\n', /no column named solved, only "prompt", "right"/],
  ['prompt,solved,Solved\nent,1,0\n', /two columns named solved/],
  ['ent,1\nest,0\n', /no column named prompt or solved/],
  ['prompt,solved\n', /no plays to grade by/],
  ['prompt,solved\nthw,1\n', /None of the plays is of a prompt that this pack has: 1 play of 1 prompt \("thw"\)/],
])('%j is refused, and the pack stays', async (text, message) => {
  const standing = snapshot(pack, EXPORTS);
  await expect(build({ 'bad.csv': text })).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringMatching(message),
  });
  expect(snapshot(pack, EXPORTS)).toEqual(standing);
});

test('a wrong path or a missing column fails before the corpus is read', async () => {
  const input = join(dir, 'no-corpus.txt');
  await expect(build({}, { input, plays: join(dir, 'typo.csv') })).rejects.toThrow(/no file .*typo.csv/);
  await expect(build({ 'bad.csv': 'prompt,right\nent,1\n' }, { input })).rejects.toThrow(/no column named solved/);
});
