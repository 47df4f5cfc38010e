import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ROOT, start, succeed, trigraphs } from '../support/cli.ts';
import { QUICK } from '../support/corpus.ts';
import { tempDir, wordCounts } from '../support/files.ts';

const dir = tempDir({
  'empty.txt': '',
  'ok.txt': 'casita 5\n',
  'numbers.txt': '1x 2x 3x.',
  'russian.txt': 'привет 50\nспасибо 40\ncasa 1\n',
  'cut.gz': gzipSync('casa\t1990,5,1\n'.repeat(50)).subarray(0, -9),
  'flags.dic': '1\ncasa/S\n',
});
/** Nothing here is meant to reach a download. If it did, it would stay on this computer. */
const BUILD = 'build --mirror http://127.0.0.1:9';

test.concurrent.each([
  [BUILD, 2, /No language.*--lang es/s],
  [`${BUILD} --lang spanish`, 2, /Did you mean --lang es \(Spanish\)/],
  [`${BUILD} --lang es,Francais`, 2, /Did you mean --lang fr/],
  [`${BUILD} --lang pt --source google`, 2, /google has no Portuguese.*subtitles/s],
  [`${BUILD} --lang es --source gogle`, 2, /Did you mean --source google/],
  [`${BUILD} --lang es --source leipzig:../x`, 2, /names no Leipzig corpus/],
  [`${BUILD} --lang es --levels 0`, 2, /--levels cannot be "0".*from 1 to 1000/s],
  [`${BUILD} --lang es --levels many`, 2, /--levels.*many.*a number/s],
  [`${BUILD} --lang es --years 2019-1950`, 2, /earlier year first/],
  [`${BUILD} --lang es --grading frequncy`, 2, /frequency is the nearest/],
  [`${BUILD} --lang es --encoding klingon`, 2, /--encoding cannot be/],
  [`${BUILD} --lang es --level 3`, 2, /Did you mean --levels/],
  [`${BUILD} --lang es --source starter --input ok.txt`, 2, /both name the corpus/],
  [`${BUILD} --lang es --deny nowhere.txt`, 1, /no file .*nowhere\.txt.*--deny/s],
  [`${BUILD} --lang es --dictionary flags.dic`, 1, /flags\.aff is missing/],
  ['build --lang ca --input nowhere.txt', 1, /no file or folder nowhere\.txt/],
  ['build --lang de --input empty.txt', 1, /empty\.txt is empty/],
  ['build --lang fr --input numbers.txt', 1, /No words were found/],
  ['build --lang it --input cut.gz', 1, /cut\.gz is a truncated or corrupt gzip/],
  [
    `build --lang pt --input russian.txt ${QUICK}`,
    1,
    /99% of the corpus \(привет, спасибо\) is not in the Portuguese alphabet/,
  ],
  ['build --lang es --input ok.txt --out ok.txt', 1, /must be folders/],
  ['play', 1, /Make one with: trigraphs build --lang en --source starter/],
  ['web', 1, /--source starter/],
  ['why casa --lang ru', 1, /trigraphs build --lang ru\n/],
  ['solve target vnogdreec', 1, /--source starter/],
  ['solve target abc --words ok.txt', 2, /"abc" is not 9 letters/],
  ['solve insert r2d2 --words ok.txt', 2, /letters and nothing else/],
  ['solve phrase --has ing:x --length 2 --text ok.txt', 2, /ing:4/],
])('%s exits with %i, a cause and a next step', async (line, status, message) => {
  const result = await trigraphs(dir, line);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test.each([['--lang', 'fr'], ['--lang=fr']])('a forgotten -- before %s is pointed out', async (...args) => {
  const { status, stderr } = await start('npm', ['run', 'build-corpus', ...args, '--source=none']).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining('npm run build-corpus -- --lang fr')]);
});

test('under npm run, paths are relative to where the user is', async () => {
  const args = [
    '--prefix',
    ROOT,
    'run',
    'build-corpus',
    '--',
    ...'--lang es --input ok.txt --out here --until count'.split(' '),
  ];
  await start('npm', args, { cwd: dir }).ended;
  expect(wordCounts(`${dir}/here/es`)).toEqual([['casita', 5, 5]]);
});

test('after --until count, no command advises a build that would replace the counts', async () => {
  await succeed(dir, 'build --lang es --input ok.txt --out counted --until count');
  for (const command of ['why casita', 'find asi', 'play', 'web']) {
    const { status, stderr } = await trigraphs(dir, `${command} --out counted`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/counted\/es is unfinished.*without --until/s)]);
    expect(stderr).not.toContain('starter');
  }
});

test('languages lists sources and sizes', async () => {
  expect((await succeed(dir, 'languages')).stdout).toMatch(
    /^es +Spanish +google \(3\.2 GB\), google-2012, subtitles, wikicorpus \(253 MB\), starter$/m,
  );
  expect(JSON.parse((await succeed(dir, 'languages --lang PT-br --json')).stdout)).toMatchObject([
    { code: 'pt-BR', sources: [{ name: 'subtitles' }, {}] },
  ]);
});
