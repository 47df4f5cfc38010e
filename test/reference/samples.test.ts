/** Checks against real corpus samples, which may not be redistributed and so lie outside the repository. */

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WordGraph } from '../../pipeline/graph/word-graph.ts';
import { succeed } from '../support/cli.ts';
import { query, readJson, tempDir, wordCounts } from '../support/files.ts';
import { asGoogleShards, startMirror } from '../support/mirror.ts';
import { foldNaively, parseNaively } from '../support/ngrams.ts';
import { expectPlayable } from '../support/playable.ts';
import { SHARED, skipsSample } from '../support/shared.ts';

const DATA = join(SHARED, 'data');

const text = (file, encoding = 'utf8') => readFileSync(resolve(DATA, file), encoding);
const rows = (content, separator) =>
  content
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(separator));
const numbered = (table) => table.map(([word, ...numbers]) => [word, ...numbers.map(Number)]);

async function build(lang, options) {
  const dir = tempDir();
  await succeed(dir, ['build', '--lang', lang, ...options]);
  return join(dir, 'out', lang);
}

const count = async (lang, file, ...options) =>
  wordCounts(await build(lang, ['--until', 'count', '--input', join(DATA, file), ...options]));

describe.skipIf(skipsSample('data'))('real samples', () => {
  test.each([
    ['googlebooks-eng-all-1gram-20120701-a.head.gz', 'expected-a-head.tsv'],
    ['eng-2012-q-words.tsv', 'expected-q-words.tsv'],
  ])('%s gives %s', async (sample, expected) => {
    expect(await count('en', `google/${sample}`)).toEqual(numbered(rows(text(`google/${expected}`), '\t').slice(1)));
  });

  test('the 2009 rows', async () => {
    expect(await count('en', 'google/eng-2009-rows.tsv')).toEqual(parseNaively(text('google/eng-2009-rows.tsv')));
  });

  test.each(['de', 'en', 'es', 'fr', 'it'])('the top tokens of %s', async (lang) => {
    const file = `google/top-tokens-2020-${lang}.csv`;
    // A token that needs quotes is no word, so a plain split will do.
    expect(await count(lang, file)).toEqual(foldNaively(numbered(rows(text(file), /,(?=\d+$)/).slice(1))));
  });

  test('the Leipzig archive', async () => {
    const archive = 'leipzig/nld_news_2023_10K.trimmed.tar.gz';
    const words = execFileSync('tar', ['xzOf', join(DATA, archive), 'nld_news_2023_10K/nld_news_2023_10K-words.txt'], {
      encoding: 'utf8',
    });
    expect(await count('nl', archive)).toEqual(
      foldNaively(rows(words, '\t').map(([, word, times]) => [word, Number(times)])),
    );
  });

  test.each(['spanishText_10000_15000', 'spanishText_15000_20000'])('Wikicorpus %s', async (file) => {
    const prose = text(`wikicorpus/${file}`, 'latin1').replace(/^(<\/?doc.*|ENDOFARTICLE\.)\r?$/gm, '');
    const tokens = prose.split(/[^\p{L}\d'-]+/u).map((token) => [token.replace(/^['-]+|['-]+$/g, ''), 1]);
    expect(await count('es', `wikicorpus/${file}`, '--encoding', 'latin1')).toEqual(foldNaively(tokens));
  });

  test("the classic preset gives the original game's levels", async () => {
    const results = await build('pt', ['--input', join(DATA, 'classic-pt/words.csv'), '--preset', 'classic']);
    const expected = numbered(rows(text('classic-pt/expected-levels.csv'), ',').slice(1));
    expect(expected).toHaveLength(10_200);
    expect(query(results, 'SELECT trigraph, count, level FROM trigraphs').sort()).toEqual(expected.sort());
  });

  test.each(['es', 'en', 'fr', 'it', 'pt', 'de', 'ru'])(
    'the %s subtitle list is counted exactly, and is fit to ship',
    async (lang) => {
      const file = `lists/${lang}_50k.txt`;
      const results = await build(lang, ['--input', join(DATA, file)]);
      expect(wordCounts(results)).toEqual(foldNaively(numbered(rows(text(file), ' '))));
      const prompts = expectPlayable(results, lang === 'en' ? 4500 : 2000);
      if (lang !== 'en') return;
      expect(prompts.find(({ trigraph }) => trigraph === 'fta').examples).toContain('chieftain');
      expect(new WordGraph(readJson(results, 'graph.json').nodes).has('manoeuvrable')).toBe(true);
    },
  );

  test('Portuguese comes from the subtitles by default', async () => {
    const mirror = await startMirror({ 'pt/pt_full.txt': text('lists/pt_50k.txt', null) });
    onTestFinished(mirror.close);
    expectPlayable(await build('pt', ['--mirror', mirror.url]));
  });

  test.each([
    ['google', 'v3', 3],
    ['google-2012', 'v2', 27],
  ])("%s gives the shard generator's totals", async (source, format, shards) => {
    const dir = tempDir();
    const options = { words: join(DATA, 'lists/es_50k.txt'), out: dir, format, shards, megabytes: 81 / shards };
    execFileSync(process.execPath, [
      join(SHARED, 'tools/make-shards.mjs'),
      ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
    ]);
    const files = readdirSync(dir)
      .filter((file) => file.endsWith('.gz'))
      .sort()
      .map((file) => text(join(dir, file), null));
    const letters = [...'abcdefghijklmnopqrstuvwxyz', 'other'];
    const mirror = await startMirror({
      ...asGoogleShards('spa', files),
      ...Object.fromEntries(files.map((file, i) => [`googlebooks-spa-all-1gram-20120701-${letters[i]}.gz`, file])),
    });
    onTestFinished(mirror.close);
    const results = await build('es', ['--source', source, '--mirror', mirror.url]);
    expect(wordCounts(results)).toEqual(foldNaively(numbered(rows(text(join(dir, 'expected-totals.tsv')), '\t'))));
    expectPlayable(results, 20);
  });
});

const BRITISH = '/usr/share/dict/british-english';

test.skipIf(!process.env.CI && !existsSync(BRITISH))("the newspaper's target, with Debian's wbritish", async () => {
  const solve = async (options) =>
    JSON.parse((await succeed(tempDir(), `solve target vnogdreec --json --words ${BRITISH} ${options}`)).stdout);
  const words = await solve('');
  expect([words.length, words.at(-1), (await solve('--names')).length]).toEqual([44, 'converged', 54]);
});
