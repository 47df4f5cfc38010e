import { expect, test } from 'vitest';
import { z } from 'zod';
import { ROOT, succeed } from '../../support/cli.ts';
import { readJson } from '../../support/files.ts';
import { buildWith, entry, formOf } from './support.ts';

const RED = '\u001b[31m\u009b2J\u0007';
const entries = [
  entry('ventana', `noun${RED}`, [formOf(`vano${RED}`)]),
  entry(`vano${RED}`, `noun${RED}`, [`gap${RED}`]),
];
const { dir, meanings } = await buildWith(entries, 'ventana');

test("no part of a glossary's text can steer a terminal", async () => {
  expect(meanings.ventana).toEqual(['vano [31m 2J', 'noun [31m 2J', 'gap [31m 2J']);
  const { stdout } = await succeed(ROOT, ['why', 'ventana', '--lang', 'es', '--out', `${dir}/..`]);
  expect(stdout).toContain('Means "gap [31m 2J" (a form of vano [31m 2J, noun [31m 2J)');
});

test('the published schema accepts a file of meanings, and not a broken one', () => {
  const schema = z.fromJSONSchema(readJson(ROOT, 'dist/schemas/meanings.json'));
  const file = readJson(dir, 'meanings/01.json');
  const broken = { ...file, meanings: { ventana: { ...file.meanings.ventana, gloss: 7 } } };
  expect([schema.safeParse(file).success, schema.safeParse(broken).success]).toEqual([true, false]);
});
