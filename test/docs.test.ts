import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../pipeline/cli/program.ts';
import { RULES } from '../pipeline/model/rules.ts';
import { objectsIn, pristine } from '../pipeline/store/database/schema.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const read = (page) => readFileSync(page, 'utf8');
const manual = PAGES.map(read).join('\n');

/** What a text has between backticks. Its prose does not count, since a name may be any word: `name`, `levels`. */
const codeIn = (text) => Array.from(text.replace(/```.*?```/gs, '').matchAll(/`([^`]+)`/g), ([, code]) => code);
const commandsOf = (command) => command.commands.flatMap((each) => [each, ...commandsOf(each)]);
const COMMANDS = commandsOf(createProgram());

test('prose does not document a name', () => {
  expect(codeIn('The `word` is a name, and `levels` are many.\n```sh\nnpm test\n```')).toEqual(['word', 'levels']);
});

test("the changelog begins with the package's version", () => {
  expect(/^## (.*)/m.exec(read('CHANGELOG.md'))[1]).toBe(JSON.parse(read('package.json')).version);
});

test('every command is on the page of commands', () => {
  const firstWords = codeIn(read('docs/command-line.md')).map((code) => code.split(' ')[0]);
  const names = createProgram().commands.map((command) => command.name());
  expect(names.filter((name) => !firstWords.includes(name))).toEqual([]);
});

test('every subcommand and option is in the manual, as code', () => {
  const code = [...codeIn(manual), ...manual.match(/```.*?```/gs)].join('\n');
  const subcommands = COMMANDS.filter(({ parent }) => parent.parent).map((it) => `${it.parent.name()} ${it.name()}`);
  const options = COMMANDS.flatMap((command) => command.options.map(({ long }) => long));
  expect([...subcommands, ...options].filter((name) => !new RegExp(`${name}(?![\\w-])`).test(code))).toEqual([]);
});

test('every rule is on the page of rules, and every table on that of the database', () => {
  const tables = objectsIn(pristine()).flatMap(({ type, name }) => (type === 'index' ? [] : name));
  const missingFrom = (page, names) => names.filter((name) => !codeIn(read(page)).includes(name));
  expect(missingFrom('docs/levels.md', Object.keys(RULES))).toEqual([]);
  expect(missingFrom('docs/database.md', tables)).toEqual([]);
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
