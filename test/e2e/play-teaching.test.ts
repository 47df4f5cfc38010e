import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packFiles } from '../games/small-pack.ts';
import { succeed, trigraphs } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';

const files = packFiles([['mos'], ['equ']]);
files['meanings/01.json'].meanings.cantábamos = { lemma: 'cantar', pos: 'verb', gloss: 'to\u001b[2J\r\nsing' };
const dir = tempDir({
  ...Object.fromEntries(Object.entries(files).map(([file, json]) => [`out/es/${file}`, JSON.stringify(json)])),
  'resaved.csv': '\ufeff"Prompt","Solved","Player"\r\nent,1,',
  'other.csv': 'word,count\ncasa,3\n',
});
const play = async (options, lines) =>
  (await succeed(dir, `play ${options}`, { input: `${lines.join('\n')}\n` })).stdout;
const read = (file) => readFileSync(join(dir, file), 'utf8');

test('hints and slips cost no turn, a miss shows meanings as plain text, and the game ends with the missed words', async () => {
  const output = await play('--seed 1', [...'?????', 'vida', '12345', '', 'pequeno', 'pequeño']);
  expect(output).toMatch(/Pista: _ _ _ _ _ _ _ m o s \(10 letras\)\n.*· to \[2J sing\n.*No quedan más pistas/s);
  expect(output).toMatch(/demasiado corta.*una sola palabra.*le falta una letra: ñ/s);
  expect(output).toContain('Habrían servido: cantábamos\n  cantábamos (cantar, verbo): to [2J sing\n');
  expect(output).toContain('escaparon:\n  mos  cantábamos (cantar, verbo): to [2J sing\n\nAciertos: 1 de 2,');
  expect(output).not.toMatch(/(?!\n)\p{Cc}/u);
});

test('--log appends the turns of solo and party games below one row of headings', async () => {
  await play('--log plays.csv', ['?', 'vida', 'cantabamos', '']);
  await play('--log plays.csv --name Ana,"B"', ['zzzzzz']);
  const party = await play('--log plays.csv --players =a,luis', ['equ', '1 equipaje', 'luis pequeño', 'mos', '']);
  expect(read('plays.csv')).toBe(
    `prompt,solved,player\nmos,1,\nequ,0,\nmos,0,"Ana,""B"""\nequ,0,'=a\nequ,1,luis\nmos,0,\n`,
  );
  expect(party).toMatch(/Nadie gana.*to \[2J sing.*escaparon:\n {2}mos {2}cantábamos/s);
});

test('--log goes on in a file that a spreadsheet has saved, and leaves any other file alone', async () => {
  await play('--log resaved.csv', ['']);
  expect(read('resaved.csv')).toMatch(/\r\nent,1,\r\nmos,0,\r\n$/);
  for (const [file, message] of [
    ['other.csv', 'does not begin with the headings'],
    ['nowhere/plays.csv', 'Give --log a file in a folder'],
  ]) {
    expect(await trigraphs(dir, `play --log ${file}`)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
  expect(read('other.csv')).toBe('word,count\ncasa,3\n');
});
