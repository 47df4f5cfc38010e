import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { checkGuess } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/index.ts';
import { startTrigraphs, succeed } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { query, tempDir } from '../support/files.ts';

const LETTERS = [...'abcdefghijklmnop'];
const MANY = LETTERS.flatMap((a) =>
  LETTERS.flatMap((b) => LETTERS.flatMap((c) => LETTERS.map((d) => `zz${a}${b}${c}${d}`))),
);
const dir = tempDir({ 'list.txt': spanishList(), 'hide.txt': 'ventana\n', 'many.txt': MANY.join('\n') });
const lines = async (line) => (await succeed(dir, line)).stdout.match(/^\S+/gm) ?? [];

beforeAll(() => succeed(dir, `build --lang es --input list.txt --hide hide.txt ${QUICK}`));

test('a hidden word is right as a guess, and no puzzle lists it', async () => {
  expect(checkGuess(await readPack(join(dir, 'out/es')), 'ven', 'ventana').ok).toBe(true);
  for (const command of ['find ven nta', 'find ven nta --all', 'solve target veanatnxx']) {
    const listed = await lines(command);
    expect([listed.includes('venta'), listed.includes('ventana')], command).toEqual([true, false]);
  }
});

test('streamed JSON is laid out as all other JSON is, with results or without', async () => {
  for (const prompt of ['ar', 'qqq']) {
    const { stdout } = await succeed(dir, `find ${prompt} --json`);
    expect(stdout).toBe(`${JSON.stringify(JSON.parse(stdout), null, 2)}\n`);
  }
});

test('find lists every one of many words, and ends quietly when its reader has gone', async () => {
  expect(await lines('find zz --words many.txt --lang es')).toEqual(MANY);
  const find = startTrigraphs(dir, 'find zz --words many.txt --lang es --json');
  find.child.stdout.once('data', () => find.child.stdout.destroy());
  expect(await find.ended).toMatchObject({ status: 0, stderr: '' });
});

test('the view `trigraphs` has the `accepted` of the level files', async () => {
  const [{ trigraph, accepted }] = (await readPack(join(dir, 'out/es'))).levels[0];
  expect(accepted).toBeGreaterThan(0);
  expect(query(join(dir, 'out/es'), `SELECT accepted FROM trigraphs WHERE trigraph = '${trigraph}'`)).toEqual([
    [accepted],
  ]);
});

test('English, which has no accents, finds a word that is typed with one', async () => {
  const own = tempDir({ 'list.txt': 'cafeteria 50\ncafes 40\nhouse 30\n' });
  await succeed(own, 'build --lang en --input list.txt --dictionary none --until prune');
  expect((await succeed(own, 'find café')).stdout.match(/^\w+/gm)).toEqual(['cafeteria', 'cafes']);
});
