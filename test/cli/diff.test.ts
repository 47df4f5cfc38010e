import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween } from '../../pipeline/cli/changes.ts';
import { graphOf } from '../../pipeline/graph/graph-builder.ts';
import { succeed, trigraphs } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { tempDir } from '../support/files.ts';

const RULES = { minLength: 5, locale: 'es', foldAccents: false, accentFolding: { ó: 'o' } };

/** The files of a pack that has only a list of answers. Each level maps its prompts to their examples. */
function listPack(folder, levels, words, lang = 'es') {
  const json = (content) => JSON.stringify({ format: 1, lang, ...content });
  const files = levels.map((_, i) => ({ level: i + 1, file: `levels/0${i + 1}.json` }));
  const prompts = (level) => Object.entries(level).map(([trigraph, examples]) => ({ trigraph, examples }));
  return Object.fromEntries([
    [`${folder}/manifest.json`, json({ rules: RULES, levels: files })],
    [`${folder}/words.json`, json({ words })],
    ...files.map(({ level, file }) => [`${folder}/${file}`, json({ level, trigraphs: prompts(levels[level - 1]) })]),
  ]);
}

const graphPack = (words, rules = {}) => ({
  manifest: { rules: { ...RULES, ...rules } },
  prompts: new Map(),
  answers: async () => graphOf(words),
  meanings: async () => new Map(),
});

const dir = tempDir({
  ...listPack('old', [{ can: ['canto'], ant: ['canto'] }, { rro: ['perro'] }], ['canto', 'perro']),
  ...listPack('new', [{ can: ['canto', 'cantó'] }, { ant: ['canto'], ntó: ['cantó'] }], ['canto', 'cantó']),
  ...listPack('italian', [{ can: ['canto'] }], ['canto'], 'it'),
  ...listPack('torn', [{ can: ['canto'] }], ['canto']),
  'torn/words.json': '{"format": 1, "la',
  'list.txt': spanishList(300),
});

test('it lists each kind of change, as text and as JSON', async () => {
  expect(JSON.parse((await succeed(dir, 'diff old new --json')).stdout)).toMatchObject({
    added: [{ trigraph: 'ntó', level: 2 }],
    removed: [{ trigraph: 'rro', level: 2 }],
    moved: [{ trigraph: 'ant', from: 1, to: 2 }],
    examples: [{ trigraph: 'can', from: ['canto'], to: ['canto', 'cantó'] }],
    answers: { added: ['cantó'], removed: ['perro'] },
  });
  const { stdout } = await succeed(dir, 'diff old new');
  expect(stdout).toContain('1 prompt moved\n  ant  level 1 → 2\n');
  expect(stdout).toContain('1 answer removed\n  perro\n');
  expect((await succeed(dir, 'diff old old')).stdout).toMatch(/^The packs have the same/);
});

test('a pack with only a list compares with a fresh build, and a long list is cut short', async () => {
  await succeed(dir, `build --lang es --input list.txt ${QUICK}`);
  const { words } = JSON.parse((await succeed(dir, 'words --json --min-length 5')).stdout);
  const { answers, compoundParts, rules } = JSON.parse((await succeed(dir, 'diff old out/es --json')).stdout);
  expect([compoundParts.added, rules.filter(({ name }) => name === 'promptLengths')]).toEqual([[], []]);
  expect(answers.added).toEqual(words.filter((word) => word !== 'perro').sort());
  expect((await succeed(dir, 'diff old out/es')).stdout).toContain(`and ${answers.added.length - 20} more`);
});

test('changed answers are the difference of two plain sets, whatever their shortest answers', async () => {
  const words = fc.array(fc.stringMatching(/^[abc]{1,5}$/), { maxLength: 60, size: 'max' });
  const pack = fc.tuple(words, fc.integer({ min: 1, max: 4 }));
  const property = fc.asyncProperty(words, pack, pack, async (shared, ...packs) => {
    const [was, is] = packs.map(([own, least]) =>
      [...new Set([...shared, ...own])].filter((w) => w.length >= least).sort(),
    );
    const [before, after] = packs.map(([own, minLength]) => graphPack([...shared, ...own], { minLength }));
    expect((await changesBetween(before, after)).answers).toEqual({
      added: is.filter((word) => !was.includes(word)),
      removed: was.filter((word) => !is.includes(word)),
    });
  });
  await fc.assert(property, { seed: 13 });
});

test('a word that lives on as a compound or in another spelling is not lost, and a barred compound is', async () => {
  const parts = ['apfel+', 'baum=', 'saft='];
  const rules = { maxCompoundParts: 2, variants: { œ: 'oe' } };
  const before = graphPack([...parts, 'apfelbaum', 'coeur', 'stamm', 'stamm='], rules);
  const after = graphPack([...parts, 'apfelsaft!', 'cœur', 'birn+'], rules);
  expect(await changesBetween(before, after)).toMatchObject({
    answers: { added: ['cœur'], removed: ['apfelsaft', 'stamm'] },
    compoundParts: { added: ['birn+'], removed: [] },
  });
});

test.each([
  ['old italian', /italian was built for the language it/],
  ['old torn', /torn: The pack is damaged: words.json/],
  ['nowhere old', /no folder nowhere/],
])('diff %s names the folder at fault', async (folders, message) => {
  expect(await trigraphs(dir, `diff ${folders}`)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('it leads with a summary, and then the largest moves', async () => {
  const levels = (...prompts) => prompts.map((level) => Object.fromEntries(level.map((prompt) => [prompt, ['canto']])));
  const packs = tempDir({
    ...listPack('old', levels(['can'], [], [], ['nto']), ['canto']),
    ...listPack('new', levels(['nto'], ['can'], ['ant'], []), ['canto']),
  });
  expect((await succeed(packs, 'diff old new')).stdout.split('\n').slice(0, 6)).toEqual([
    'Changes: 2 prompts moved; 1 prompt added.',
    'Moves: 1 to a harder level, 1 to an easier one, 1 by more than one level.',
    '',
    '2 prompts moved',
    '  nto  level 4 → 1',
    '  can  level 1 → 2',
  ]);
});

test('a review leads with the lost setting, then the words that are newly shown, then the meanings', async () => {
  const project = tempDir({
    'words.csv': 'word,count\nventana,900\ncocina,800\nespejo,700\n',
    'hide.txt': 'espejo\n',
    'old.csv': 'word,meaning\nventana,window\ncocina,kitchen\n',
    'new.csv': 'word,meaning\nventana,window\ncocina,stove\nespejo,mirror\n',
  });
  const build = `build --lang es --input words.csv --levels 2 ${QUICK}`;
  await succeed(project, `${build} --out old --glossary old.csv --hide hide.txt`);
  await succeed(project, `${build} --out new --glossary new.csv --min-zipf 1`);
  const { stdout } = await succeed(project, 'diff old/es new/es');
  expect(stdout).toMatch(
    /^Changes: 3 settings changed;.*\n3 settings changed\n {2}hide {2}"hide.txt" → null {2}\(left out\)\n.*\n1 word newly shown\n {2}espejo\n\n1 meaning changed\n {2}cocina {2}"kitchen" .* → "stove" .*\n1 meaning added\n {2}espejo.*prompts added/s,
  );

  writeFileSync(join(project, 'new.csv'), 'word,meaning\nventana,pane\ncocina,stove\nespejo,mirror\n');
  await succeed(project, `${build} --out newer --glossary new.csv --min-zipf 1`);
  const reworded = await trigraphs(project, 'diff new/es newer/es --exit-code --json');
  expect([reworded.status, JSON.parse(reworded.stdout)]).toMatchObject([
    1,
    {
      settings: [],
      files: [{ name: 'glossary new.csv' }],
      meanings: [{ word: 'ventana', from: { gloss: 'window' }, to: { gloss: 'pane' } }],
    },
  ]);
});

test('any setting and any other field of the manifest is a difference', async () => {
  const pack = listPack('.', [{ can: ['canto'] }], ['canto']);
  const withFields = (fields) =>
    tempDir({ ...pack, './manifest.json': JSON.stringify({ ...JSON.parse(pack['./manifest.json']), ...fields }) });
  const compare = (fields) => trigraphs(dir, `diff ${withFields({})} ${withFields(fields)} --exit-code`);
  expect(await compare({})).toMatchObject({ status: 0 });
  expect(await compare({ settings: { noPalindromes: true } })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('noPalindromes  null → true'),
  });
  expect(await compare({ totals: { occurrences: 7 } })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('totals'),
  });
  expect(await trigraphs(dir, 'diff old nowhere --exit-code')).toMatchObject({ status: 2 });
});

test('folders of several languages are compared language by language', async () => {
  const pack = (folder, word) => listPack(folder, [{ can: [word] }], [word], folder.slice(-2));
  const packs = tempDir({
    ...{ ...pack('live/es', 'canto'), ...pack('live/it', 'canto'), ...pack('live/pt', 'canto') },
    ...{ ...pack('out/es', 'canto'), ...pack('out/it', 'canti'), ...pack('out/fr', 'canon') },
  });
  const { status, stdout } = await trigraphs(packs, 'diff live out --exit-code');
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(
      /pt ==\nIt is only in live.*fr ==\nIt is only in out.*es ==\nThe packs have the same.*it ==.*canti/s,
    ),
  ]);
  expect(JSON.parse((await succeed(packs, 'diff live out --json')).stdout)).toMatchObject({
    added: ['fr'],
    removed: ['pt'],
    languages: { es: { shown: { added: [] } }, it: { shown: { added: ['canti'], removed: ['canto'] } } },
  });
  for (const same of ['live live', 'live/es out', 'live out/es']) await succeed(packs, `diff ${same} --exit-code`);
});
