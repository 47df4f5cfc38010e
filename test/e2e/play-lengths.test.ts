import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { checkGuess } from '../../pipeline/games/index.ts';
import { answersOf } from '../../pipeline/games/pack.ts';
import { ANY_WORD } from '../../pipeline/graph/word-graph.ts';
import { readPack } from '../../pipeline/store/read-pack.ts';
import { succeed } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { tempDir } from '../support/files.ts';

const dir = tempDir({ 'list.txt': spanishList() });

beforeAll(() => succeed(dir, `build --lang es --input list.txt --prompt-length 2-4 --min-length 2 ${QUICK}`));

test('the party game asks for prompts of the lengths that the pack has', async () => {
  const input = ['canci', 'ci', 'a canción', 'ción', 'b cancion'].join('\n');
  expect((await succeed(dir, 'play --players a,b', { input })).stdout).toMatch(
    /a, propón 2–4 letras.*Propón 2–4 letras, y nada más.*a gana.*b gana la ronda con «canción»/s,
  );
});

test('find takes two to four letters, and lists the words that the game accepts for them', async () => {
  const pack = await readPack(join(dir, 'out/es'));
  const found = JSON.parse((await succeed(dir, 'find ca, ción --json')).stdout);
  const isAnswer = (word) => ['ca', 'ción'].every((prompt) => checkGuess(pack, prompt, word, { strict: true }).ok);
  const accepted = answersOf(pack).matching(ANY_WORD).filter(isAnswer);
  expect(found.map(({ word }) => word).sort()).toEqual(accepted.sort());
  expect(found[0].levels).toEqual({ ca: 1, ción: expect.any(Number) });
});
