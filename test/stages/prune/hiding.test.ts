import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkGuess } from '../../../pipeline/games/index.ts';
import { containing } from '../../../pipeline/graph/patterns.ts';
import { WordGraph } from '../../../pipeline/graph/word-graph.ts';
import { readPack } from '../../../pipeline/index.ts';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { matureEntries } from '../../../pipeline/model/offensive-entries.ts';
import { resolveSettings } from '../../../pipeline/options/settings.ts';
import { succeed } from '../../support/cli.ts';
import { query, readJson } from '../../support/files.ts';
import { buildMiniature, miniatureProject } from '../../support/miniature.ts';

async function build(options, files = {}) {
  const project = miniatureProject(files);
  const { dir, warnings } = await buildMiniature(project, options);
  const pack = await readPack(dir);
  const shown = ['levels/01.json', 'levels/02.json', 'manifest.json', 'prompts.csv', 'report.html', 'cards.csv']
    .filter((file) => existsSync(join(dir, file)))
    .map((file) => readFileSync(join(dir, file), 'utf8'))
    .join();
  return {
    project,
    dir,
    warnings,
    shows: (word) => new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, 'u').test(shown),
    accepts: (word) => checkGuess(pack, word.slice(0, 3), word).ok,
    hidden: query(dir, 'SELECT word, hidden FROM unigrams WHERE hidden NOT NULL ORDER BY word').join(' '),
  };
}

test('a default build shows mature words, and accepts offensive ones', async () => {
  const { shows, accepts, dir } = await build();
  expect(['meurtres', 'drogue', 'salopes'].filter(shows)).toEqual(['meurtres', 'drogue']);
  expect(accepts('salopes')).toBe(true);
  expect(Object.keys(readJson(dir, 'manifest.json').settings)).not.toContain('hideMature');
});

test('--hide hides a word in all its forms and spellings, and spares a form that is another word', async () => {
  const files = { 'hide.txt': 'Jardin\nchanter\ncœur\narmer\n' };
  const { shows, accepts, hidden, project } = await build({ hide: 'hide.txt' }, files);
  expect(hidden).toBe('chantons,by-request cœurs,by-request jardins,by-request salopes,offensive');
  expect(['jardins', 'chantons', 'cœurs', 'armée'].filter(shows)).toEqual(['armée']);
  expect(['jardin', 'jardins', 'chantons', 'coeurs'].every(accepts)).toBe(true);
  expect((await succeed(project, 'why jardins')).stdout).toMatch(/Never an example, because the --hide file has it/);
  expect((await succeed(project, 'why rdi')).stdout).toMatch(/hidden-answers(?!.*jardins)/s);
  expect((await succeed(project, 'find ard --all')).stdout).not.toMatch(/jardin/);
});

test('--preset family hides mature words, with their prefixes, and refuses offensive ones', async () => {
  const { shows, accepts, dir, project } = await build({ preset: 'family' });
  const mature = ['meurtres', 'tuons', 'drogue', 'antidrogue'];
  expect([...mature, 'salopes', 'maison'].filter(shows)).toEqual(['maison']);
  expect([...mature, 'salope', 'salopes', 'antisalope'].filter(accepts)).toEqual(mature);
  expect(new WordGraph(readJson(dir, 'graph.json').nodes).matching(containing('salope')).join()).not.toMatch(/salope/);
  expect(query(dir, "SELECT word FROM known_words WHERE word LIKE 'salope%'")).toEqual([]);
  expect(readJson(dir, 'manifest.json').dropped).toContainEqual({
    rule: 'offensive',
    unit: 'word',
    entries: 1,
    occurrences: 2800,
    examples: [],
  });
  expect((await succeed(project, 'why salope')).stdout).toMatch(/Dropped by the rule offensive/);
});

test('--allow overrules the labels, and --hide overrules --allow', async () => {
  const files = { 'allow.txt': 'drogue\nsalopes\nmaison\n', 'hide.txt': 'maison\n' };
  const { shows, accepts } = await build({ preset: 'family', allow: 'allow.txt', hide: 'hide.txt' }, files);
  expect(['drogue', 'salopes', 'maison'].filter(shows)).toEqual(['drogue', 'salopes']);
  expect(['salopes', 'salope'].filter(accepts)).toEqual(['salopes']);
});

test('a hidden word is no prompt', async () => {
  const { dir } = await build({ hide: 'hide.txt' }, { 'hide.txt': 'son\n' });
  expect(query(dir, "SELECT trigraph FROM trigraphs WHERE unfit = 'hidden-trigraph'")).toEqual([['son']]);
});

test('a language without lists is refused the family options, and a language file can bring them', async () => {
  const frisian = (traits) => ({
    'fy.json': JSON.stringify({ code: 'fy', dictionaries: ['dictionary-mini'], ...traits }),
  });
  const options = { lang: 'fy', languageFile: 'fy.json', hideMature: true };
  await expect(build(options, frisian())).rejects.toThrow(/no list of mature words, so --hide-mature/);
  expect(() => resolveSettings({ lang: 'nl', preset: 'family' })).toThrow(/Dutch has no list of mature words/);
  expect(() => resolveSettings({ lang: 'fy', refuseOffensive: true })).toThrow(/no list of offensive words/);
  const own = await build(options, frisian({ mature: 'meurtre dro* *omm*' }));
  expect(own.warnings.join()).not.toMatch(/mature/);
  expect(own.hidden).toBe('drogue,mature homme,mature meurtres,mature');
});

test('offensive words cannot be both kept and refused', () => {
  expect(() => resolveSettings({ lang: 'es', preset: 'family', keepOffensive: true })).toThrow(/--keep-offensive/);
});

test.each(['en', 'es', 'fr', 'it', 'pt-BR', 'de', 'ru'])('the mature labels of %s are well formed', (code) => {
  const entries = matureEntries(findLanguage(code));
  expect(entries.length).toBeGreaterThan(300);
  expect(entries.filter((entry) => !/^([\p{L}'-]+\*?|\*[\p{L}-]+\*)$/u.test(entry))).toEqual([]);
});

test('a family pack hides the mature participles that the French dictionary keeps as words of their own', async () => {
  const words = ['habitué', 'maison', 'torturé', 'kidnappé', 'décapité'];
  const files = {
    'node_modules/dictionary-mini/index.dic': `6\n${[...words, 'tué'].join('\n')}\n`,
    'words.csv': `word,count\n${words.map((word) => `${word},1000\n`).join('')}`,
  };
  const { shows, dir } = await build({ preset: 'family' }, files);
  expect(words.filter(shows)).toEqual(['habitué', 'maison']);
  expect(query(dir, "SELECT unfit FROM trigraphs WHERE trigraph = 'tué'")).toEqual([['hidden-trigraph']]);
});
