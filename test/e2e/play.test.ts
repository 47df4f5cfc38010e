import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Game } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/store/read-pack.ts';
import { startTrigraphs, succeed, trigraphs } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { tempDir } from '../support/files.ts';

const dir = tempDir({
  'list.txt': spanishList(),
  'words.txt': 'dove\ndoves\nDover\nDOVE\nover\ngone\ndogged\nconverged\ncove\ncode\ncodes\nring\nfinger\nrod\n',
  'text.txt': 'Bring Something old,\nsomething new, something borrowed, something blue. Nothing else.',
});
const play = async (options, lines) => (await succeed(dir, `play ${options}`, { input: lines.join('\n') })).stdout;

beforeAll(() => succeed(dir, `build --lang es --input list.txt ${QUICK}`));

test('a piped game climbs, drops, shows answers and ends with its input', async () => {
  const twin = new Game(await readPack(join(dir, 'out/es')), { seed: 'abc', level: 4 });
  const answers = Array.from({ length: 3 }, () =>
    twin.guess(twin.prompt.examples[0]).verdict.word.toUpperCase().normalize('NFD'),
  );
  const output = await play('--seed abc --level 4', [...answers, '', 'sol', 'zzzzzz']);
  expect(output).toMatch(
    /Nivel 4.*(Correcto.*){3}Subes al nivel 5.*demasiado corta.*Bajas al nivel 4.*3 de 5, puntos: 12/s,
  );
  expect(output).toContain(`Habrían servido: ${twin.prompt.examples.join(', ')}`);
});

test('the party game passes the turn to the winner', async () => {
  const output = await play('--players Ana,Luis', [
    'qqq',
    'ión',
    'pedro canción',
    'ana casas',
    'LUIS: cancion',
    'ión',
    'ent',
    '',
    'ado',
    '1 estado',
  ]);
  expect(output).toMatch(
    /Ninguna palabra contiene «qqq».*Ana, Luis.*no contiene «ión».*Luis gana la ronda con «canción».*Luis, propón.*ya se ha jugado.*Nadie gana.*Ana, propón.*Ana 1, Luis 1\n$/s,
  );
  expect(await play('--players a,b --strict', ['ión', 'a cancion'])).toContain('Revisa las tildes');
});

test('Ctrl-C ends a game with its score', async () => {
  const game = startTrigraphs(dir, 'play');
  await game.printed(/Nivel 1/);
  game.child.kill('SIGINT');
  expect(await game.ended).toMatchObject({ status: 130, stdout: expect.stringContaining('0 de 0') });
});

test('a wrong level and a damaged pack get a clear message', async () => {
  expect(await trigraphs(dir, 'play --level 21')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 1 to 20'),
  });
  cpSync(join(dir, 'out'), join(dir, 'broken'), { recursive: true });
  writeFileSync(join(dir, 'broken/es/levels/07.json'), '{"format": 1, "la');
  expect(await trigraphs(dir, 'play --out broken')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/damaged: levels\/07\.json.*Build it again/s),
  });
});

test.each([
  ['solve target ngdsovrec', 'code cove dove gone over codes doves'],
  ['solve target ngdsovrec --no-plurals --names', 'code cove dove gone over dover'],
  ['solve target VNOGDREEC --json', '["code","dove","converged"]'],
  ['solve insert rfer', 'ring finger'],
  ['find ove dov', 'dove doves'],
])('%s works from a word file', async (line, expected) => {
  const { stdout } = await succeed(dir, `${line} --words words.txt`);
  expect(line.includes('--json') ? JSON.stringify(JSON.parse(stdout)) : stdout.trim().replaceAll('\n', ' ')).toBe(
    expected,
  );
});

test('solve phrase finds runs with exactly those counts', async () => {
  expect((await succeed(dir, 'solve phrase --has ing:4 --has ETH:4 --length 8 --text text.txt')).stdout).toBe(
    'Something old, something new, something borrowed, something blue\n',
  );
});
