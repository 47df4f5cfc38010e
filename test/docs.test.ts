import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../pipeline/cli/program.ts';
import { RULES } from '../pipeline/model/rules.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const read = (page) => readFileSync(page, 'utf8');
const SCHEMA = [
  'schema.sql',
  ...readdirSync('sql/migrations')
    .filter((file) => file.endsWith('.sql'))
    .map((file) => `migrations/${file}`),
]
  .map((file) => read(`sql/${file}`))
  .join('\n');
const manual = PAGES.map(read).join('\n');

test('every command, option, rule and table is documented', () => {
  const namesIn = (command) => [
    command.name(),
    ...command.options.map(({ long }) => long),
    ...command.commands.flatMap(namesIn),
  ];
  const tables = [...SCHEMA.matchAll(/CREATE (?:TABLE|VIEW) (\w+)/g)].map(([, name]) => name);
  const names = [...namesIn(createProgram()), ...Object.keys(RULES), ...tables];
  expect(names.filter((name) => !new RegExp(`[\` ]${name}[\` ]`).test(manual))).toEqual([]);
});

test.each(PAGES)('the links in %s to a section find its heading', (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-');
  const anchorsIn = (file) => [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
  const broken = [...read(page).matchAll(/\]\((?!http)([^)#]*)#([^)]+)/g)].filter(
    ([, file, anchor]) => !anchorsIn(file ? join(dirname(page), file) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
