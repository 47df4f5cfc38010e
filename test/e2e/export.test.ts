import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { CLI, start, succeed, trigraphs } from '../support/cli.ts';
import { QUICK, spanishList } from '../support/corpus.ts';
import { query, readJson, tempDir } from '../support/files.ts';

const BUILD = `build --lang es --input list.txt ${QUICK}`;

test.concurrent('prompts of two to four letters equal a naive count, and need no recount', async () => {
  const dir = tempDir({ 'list.txt': `${spanishList(600)}ana-banana 70\n` });
  const results = join(dir, 'out/es');
  await succeed(dir, BUILD);
  expect((await succeed(dir, `${BUILD} --prompt-length 2-4 --min-trigraph-count 1`)).stderr).toContain(
    'already counted',
  );

  const places = query(results, 'SELECT word, count FROM unigrams WHERE length(word) >= 5').flatMap(([word, count]) =>
    [2, 3, 4].flatMap((length) =>
      [...word.matchAll(new RegExp(`(?=(\\p{L}{${length}}))`, 'gu'))].map((match) => [
        match[1],
        word,
        match.index + 1,
        count,
      ]),
    ),
  );
  const naive = {};
  for (const [prompt, , , count] of places) naive[prompt] = (naive[prompt] ?? 0) + count;
  expect(Object.fromEntries(query(results, 'SELECT trigraph, count FROM trigraph_counts'))).toEqual(naive);
  expect(query(results, 'SELECT trigraph, word, position, count FROM trigraph_words').sort()).toEqual(places.sort());
  const plan = query(results, "EXPLAIN QUERY PLAN SELECT * FROM trigraph_words WHERE trigraph = 'ana'").join();
  expect(plan).toMatch(/SEARCH trigraph_places.*SEARCH unigrams/);
  expect(readJson(results, 'manifest.json').rules.promptLengths).toEqual([2, 3, 4]);
  expect((await succeed(dir, 'why ción')).stdout).toContain('A prompt in level');
  expect((await trigraphs(dir, `${BUILD} --prompt-length 4-2`)).stderr).toContain('a range such as 2-4');
});

test.concurrent('a prompt keeps each letter with its marks', async () => {
  const dir = tempDir({ 'list.txt': 'किताबें 5\n' });
  await succeed(dir, `build --lang hi --input list.txt ${QUICK} --levels 1 --prompt-length 2-3`);
  expect(query(join(dir, 'out/hi'), 'SELECT trigraph FROM trigraphs').flat()).toEqual(['किता', 'किताबें', 'ताबें']);
});

test.concurrent('prompts.csv has every prompt, and says that it is UTF-8', async () => {
  const dir = tempDir({ 'list.txt': 'canción 9\nacción 5\n' });
  await succeed(dir, `${BUILD} --levels 2`);
  const csv = readFileSync(join(dir, 'out/es/prompts.csv'), 'utf8');
  expect(csv).toMatch(/^\ufefflevel,prompt,count,answers,examples\n/);
  const rows = parse(csv, { bom: true, from: 2 });
  expect([rows.length, rows[0]]).toEqual([7, ['1', 'ció', '14', '2', 'canción, acción']]);
});

test.concurrent("NOTICE.md credits the user's own corpus and dictionary, as text", async () => {
  const dir = tempDir({ 'list.txt': 'canción 9\n', 'mine.txt': 'canción\n', TERMS: 'Use ``` freely.\n' });
  const line = 'build --lang es --input list.txt --dictionary mine.txt --levels 1 --notice TERMS'.split(' ');
  await succeed(dir, [...line, '--credit', 'Class <b>7', '--license', 'CC0']);
  const notice = readFileSync(join(dir, 'out/es/NOTICE.md'), 'utf8');
  for (const part of [
    '**list.txt**: Class \\<b>7. Licence: CC0.',
    '**mine.txt**',
    '````text\nUse ``` freely.\n````',
    'naughty-words@',
  ]) {
    expect(notice).toContain(part);
  }
  expect(readJson(dir, 'out/es/manifest.json').sources).toMatchObject([{ credit: 'Class <b>7', license: 'CC0' }]);
  expect((await trigraphs(dir, [...line, 'missing'])).stderr).toContain('Check the path given to --notice');
});

test.concurrent('a plain list as the dictionary is not extended by rule', async () => {
  const dir = tempDir({ 'list.txt': 'canción 9\nanticanción 5\n', 'mine.txt': 'canción\n' });
  await succeed(dir, 'build --lang es --input list.txt --dictionary mine.txt --levels 1');
  expect(readJson(dir, 'out/es/graph.json').nodes).toBe('canción.,,,,,,,');
});

test.skipIf(!existsSync('/dev/full'))('results that cannot be written give a message', async () => {
  const full = await start('sh', ['-c', '"$0" "$1" languages > /dev/full', process.execPath, CLI]).ended;
  expect([full.status, full.stderr]).toEqual([1, expect.stringContaining('The results cannot be written')]);
  expect(full.stderr).not.toContain('    at ');
});

test.concurrent('a word file in a code page is refused, and --encoding is not offered for it', async () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const dir = tempDir({
    'list.txt': 'canción 9\nmañana 5\n',
    'deny.txt': latin1('mañana\n'),
    'mine.txt': latin1('canción\nmañana\n'),
  });
  for (const [flag, file] of [
    ['--dictionary', 'mine.txt'],
    ['--deny', 'deny.txt'],
  ]) {
    const { status, stderr } = await trigraphs(dir, `build --lang es --input list.txt ${flag} ${file} --levels 1`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`${file} is not UTF-8 text`)]);
    expect(stderr).toContain('save it again as UTF-8');
    expect(stderr).not.toContain('--encoding');
  }
});
