import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { wordListCredits } from '../../../pipeline/stages/dictionary/files.ts';
import { describeKind } from '../../../pipeline/stages/export/licences/licences.ts';
import { renderNotice } from '../../../pipeline/stages/export/notice.ts';
import { project } from '../../e2e/publishing/project.ts';
import { ROOT } from '../../support/cli.ts';
import { snapshot } from '../../support/files.ts';

const BOOKS = { name: 'google', credit: 'Books', license: 'CC BY 3.0', url: 'https://example.com/a b>', files: [] };

function notice(lang, changes = {}) {
  const wordLists = wordListCredits(findLanguage(lang));
  return renderNotice(
    { name: lang, sources: [BOOKS], wordLists, settings: { dictionary: 'auto' }, ...changes },
    [],
    [],
  );
}

/** The cells of the first table row that names this file or language. */
function rowOf(markdown, name) {
  const row = markdown.split('\n').find((line) => line.startsWith('|') && line.includes(`\`${name}\``));
  return row
    ?.split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim());
}

test.each([
  ['(MIT AND BSD)', 'permissive'],
  ['cc0', 'permissive'],
  ['MIT (package), ODC-BY (data)', 'attribution-only'],
  ['CC-BY-4.0', 'attribution-only'],
  ['(GPL-2.0 OR CC-BY-3.0)', 'attribution-only'],
  ['MIT (package), CC BY-SA 4.0 (data)', 'share-alike'],
  ['GPL-3.0-or-later', 'share-alike'],
  ['GFDL', 'share-alike'],
  ['CC BY-NC 4.0', 'unknown'],
  ['CC BY-NC-SA 4.0', 'unknown'],
  ['MIT, but not for sale', 'unknown'],
  ['MIT (schools only)', 'unknown'],
  ['not stated', 'unknown'],
  ['GPL-3.0 AND Ours', 'share-alike, and partly unknown'],
])('%s is %s', (licence, kind) => {
  expect(describeKind([licence])).toBe(kind);
});

const [GPL_2, GPL_3, LGPL_2, LGPL_3, MPL_1, MPL_2] = [
  /GNU GENERAL PUBLIC LICENSE\s+Version 2, June 1991.*END OF TERMS/s,
  /GNU GENERAL PUBLIC LICENSE\s+Version 3, 29 June 2007.*END OF TERMS/s,
  /GNU LESSER GENERAL PUBLIC LICENSE\s+Version 2\.1.*END OF TERMS/s,
  /GNU LESSER GENERAL PUBLIC LICENSE\s+Version 3.*Revised Versions/s,
  /MOZILLA PUBLIC LICENSE\s+Version 1\.1.*EXHIBIT A/s,
  /Mozilla Public License Version 2\.0.*Exhibit B/s,
];

test.each([
  ['en', 'permissive', []],
  ['ru', 'permissive', []],
  ['de', 'share-alike', [GPL_2, GPL_3]],
  ['es', 'share-alike', [GPL_3, LGPL_3, MPL_1]],
  ['fr', 'share-alike', [MPL_2]],
  ['it', 'share-alike', [GPL_3]],
  ['pt', 'share-alike', [GPL_2, GPL_3, LGPL_2, LGPL_3, MPL_1, MPL_2]],
])('the dictionaries of %s are %s, in the notice and the manual, and their texts are whole', (lang, kind, texts) => {
  const text = notice(lang, { sources: [{ ...BOOKS, license: 'CC0' }] });
  expect([rowOf(text, 'levels/*.json').at(-1), rowOf(text, 'graph.json').at(-1)]).toEqual(['permissive', kind]);
  expect([GPL_2, GPL_3, LGPL_2, LGPL_3, MPL_1, MPL_2].filter((licence) => licence.test(text))).toEqual(texts);
  const manual = rowOf(readFileSync(join(ROOT, 'docs/licences.md'), 'utf8'), lang);
  expect(manual.at(-1)).toBe(kind);
  for (const { license } of wordListCredits(findLanguage(lang)))
    expect(manual[1]).toContain(license.replace(/[()]/g, ''));
});

test("Wiktionary's licence is given with its address, and covers the meanings alone", () => {
  const sources = [{ name: 'wiktionary', credit: 'Its contributors', license: 'CC BY-SA 4.0', url: '' }];
  const text = notice('en', { glossary: { sources } });
  const kinds = ['levels/*.json', 'graph.json', 'cards.csv', 'corpus.sqlite'].map((file) => rowOf(text, file).at(-1));
  expect(kinds).toEqual(['attribution-only', 'attribution-only', 'share-alike', 'share-alike']);
  for (const terms of ['by-sa/4.0', 'by/3.0'])
    expect(text).toContain(`<https://creativecommons.org/licenses/${terms}/>`);
  expect(rowOf(notice('en'), 'cards.csv')).toBeUndefined();
});

test('a credit stays text, in the list and in the table', () => {
  const text = notice('en', { sources: [{ ...BOOKS, credit: 'R&amp;D ~~old~~', license: 'Ours | theirs\n# *' }] });
  expect(text).toContain('R\\&amp;D \\~\\~old\\~\\~');
  expect(text).toContain('<https://example.com/a%20b%3E>');
  expect(rowOf(text, 'report.html').slice(1)).toEqual(['corpus', 'Ours \\| theirs \\# \\*', 'unknown']);
});

test('the table names every file of a pack, and the meanings leave with their glossary', async () => {
  const { dir, results, build } = project({ 'glossary.csv': 'word,meaning\ntiempo,time\n' });
  const files = () => Object.keys(snapshot(results, /^(?!NOTICE|\.?trigraphs-files)/));
  await build({ glossary: join(dir, 'glossary.csv'), raw: join(dir, 'raw') });
  const text = readFileSync(join(results, 'NOTICE.md'), 'utf8');
  expect(files()).toEqual(expect.arrayContaining(['cards.csv', 'meanings/03.json']));
  for (const file of files()) expect(rowOf(text, file.replace(/\d+/, '*')), file).toBeDefined();
  await build({ replace: true });
  expect(files().filter((file) => /cards|meanings/.test(file))).toEqual([]);
});

test("the user's own cards.csv stops only a build that would write one", async () => {
  const { dir, results, build } = project({
    'glossary.csv': 'word,meaning\ntiempo,time\n',
    'out/es/cards.csv': 'mine',
  });
  await build();
  await expect(build({ glossary: join(dir, 'glossary.csv') })).rejects.toThrow('cards.csv is not from a build');
  expect(readFileSync(join(results, 'cards.csv'), 'utf8')).toBe('mine');
});
