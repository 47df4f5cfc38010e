import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../pipeline/language/languages.ts';
import { languageToJson } from '../../pipeline/language/stored.ts';
import { readLanguageFile } from '../../pipeline/options/language-file.ts';
import { Deriver } from '../../pipeline/stages/dictionary/listing/derived.ts';
import { openCorpus } from '../../pipeline/store/database/corpus-database.ts';
import { ROOT, succeed } from '../support/cli.ts';
import { readJson, tempDir, wordCounts } from '../support/files.ts';

function read(content, lang = undefined) {
  const text = typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content);
  return readLanguageFile(join(tempDir({ 'language.json': text }), 'language.json'), lang);
}

test.each(LANGUAGES)('a file can say all that the record of $code does', (language) => {
  const json = languageToJson({ ...language, code: 'qaa' });
  expect(JSON.parse(languageToJson(read(json)))).toEqual(JSON.parse(json));
});

test('a trait replaces the built-in one, and null switches it off', () => {
  const french = read('\ufeff{ "$schema": "language.json", "accentFolding": { "é": "e" }, "clitics": null }', 'FR');
  expect(french).toMatchObject({ code: 'fr', name: 'French', clitics: undefined, dictionaries: ['dictionary-fr'] });
  expect(french.accentFolding).toEqual({ é: 'e' });
});

test('a rule that keeps the stress follows Spanish, unless the file says how', () => {
  const rules = [{ of: 'uninflected', from: 'a$', to: '$&', endings: ['me'], accent: 'kept' }];
  const stemOf = (traits) =>
    new Deriver(read({ derivation: { verbs: 'ndo$', adjectives: 'as$', rules }, ...traits }, 'gl')).derive(['canta'])[0]
      .stems;
  expect(stemOf({})).toEqual(['cánta']);
  expect(stemOf({ stress: { nextToLast: 'a$', writtenFrom: 3, marks: { a: 'à' }, hiatus: 'aí' } })).toEqual(['cànta']);
});

test.each([
  [{ alphabeth: 'abc' }, /"alphabeth": there is no such field/, /Did you mean alphabet\?/],
  [{ alphabet: ['a', 'b'] }, /"alphabet": expected string, received array/],
  [{ alphabet: 'a-z' }, /"alphabet": expected letters only/],
  [{ alphabet: 'ABC' }, /"alphabet": expected lower case/],
  [{ clitics: '^(l' }, /"clitics": expected a regular expression/],
  [{ accentFolding: { ae: 'a' } }, /"accentFolding.ae": expected one character/],
  [{ plurals: [['s', ''], ['es']] }, /"plurals.1/],
  [{ google: { code: 'dut', shard: 2, shards: 2 } }, /"google.shard": there is no such field/],
  [{ dictionaries: ['../words.dic'] }, /"dictionaries.0": expected the name of an npm package/],
  [{ offensive: { cuss: ['node:fs'] } }, /"offensive.cuss.0"/],
  [{ answerList: 'my-own-words' }, /"answerList": my-own-words is not installed/, /npm install my-own-words/],
  [{ offensive: { cuss: ['cuss/nl'] } }, /"offensive.cuss": there is no module cuss\/nl/, /cuss, .*cuss\/es/],
  [{ answerList: 'leven' }, /"answerList": the package leven has no words.txt/],
  [{ dictionaries: ['word-list'] }, /"dictionaries": the package word-list has no index.dic/],
  [{ code: 'elvish' }, /"code": expected two or three letters/],
  [{ code: 'sv' }, /"code": it is sv, and --lang is nl/],
  ['[]', /does not hold a JSON object/],
  ['{ "name": "Dutch", }', /is not JSON in UTF-8/],
  [Buffer.from('{ "alphabet": "é" }', 'latin1'), /is not JSON in UTF-8/],
])('%j is refused with its cause', (content, message, hint = /./) => {
  expect(() => read(content, 'nl')).toThrow(
    expect.objectContaining({
      code: 'bad-input',
      message: expect.stringMatching(message),
      hint: expect.stringMatching(hint),
    }),
  );
});

test('the schema is published, and the docs explain each of its fields', () => {
  const fields = Object.keys(readJson(ROOT, 'dist/schemas/language.json').properties);
  const docs = readFileSync(join(ROOT, 'docs/languages.md'), 'utf8');
  expect(fields).toContain('alphabet');
  expect(fields.filter((field) => !docs.includes(`\`${field}\``))).toEqual([]);
});

const VELMIC = {
  code: 'qel',
  name: 'Velmic',
  alphabet: 'aeiouâklmnrstvþ',
  accentFolding: { â: 'a' },
  standIns: { θ: 'þ' },
  clitics: "^k'",
  offensive: { also: 'tulkor' },
};
const TEXT = "Velmâ θorin k'þorin velmâ tulkor. Sanuki þorin velmâ tulkor buzzy sanuki velmâ.\n";

test('a made-up language builds and plays from its file alone', async () => {
  const dir = tempDir({ 'velmic.json': JSON.stringify(VELMIC), 'saga.txt': TEXT });
  const built = await succeed(dir, 'build --language-file velmic.json --input saga.txt --levels 2');
  expect(built.stdout).toMatch(/Velmic: kept 4 of/);
  const run = async (line, input = '') => (await succeed(dir, line, { input })).stdout;

  expect(await run('why buzzy --lang qel')).toMatch(/alphabet/);
  expect(await run('why kor')).toMatch(/offensive/);
  expect(await run('find θor')).toMatch(/^þorin\t3\t/);
  expect(await run('languages')).toMatch(/^qel +Velmic \*/m);
  expect(await run('web --lang qel')).toMatch(/The site has qel/);
  expect(await run('play --lang qel --level 1 --seed 1', 'þorin\nvelmâ\n')).toMatch(/2 of 2 right/);

  const corpus = openCorpus({ lang: 'qel', out: join(dir, 'out') });
  expect(corpus.language).toMatchObject({ name: 'Velmic', clitics: /^k'/u });
  corpus.close();
});

test('a change to the stand-ins counts the corpus again', async () => {
  const dir = tempDir({ 'saga.txt': 'θorin þorin θorin þorin.\n' });
  for (const [standIns, words] of [
    [{}, 2],
    [VELMIC.standIns, 1],
  ]) {
    writeFileSync(join(dir, 'velmic.json'), JSON.stringify({ ...VELMIC, standIns }));
    await succeed(dir, 'build --language-file velmic.json --input saga.txt --until count');
    expect(wordCounts(join(dir, 'out/qel'))).toHaveLength(words);
  }
});
