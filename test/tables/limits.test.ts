/** Input past a limit is refused by a real build, whose memory is capped. */
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CLI, ROOT, start } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';

const CAP_MEBIBYTES = 400;
const LONG_WORD = 'ab'.repeat(2500);

/** What a build says as it fails. */
async function refusalIn(dir, options) {
  const node = [`--max-old-space-size=${CAP_MEBIBYTES}`, '--import', `${ROOT}/bench/report-peak.mjs`, CLI];
  const line = `build --lang en --input corpus.csv --levels 1 --keep-offensive --dictionary none ${options}`;
  const { status, stderr } = await start(process.execPath, [...node, ...line.split(' ')], { cwd: dir }).ended;
  expect([status, stderr]).toEqual([1, expect.not.stringContaining('    at ')]);
  expect(Number(/peak (\d+)/.exec(stderr)[1]) / 1024).toBeLessThan(CAP_MEBIBYTES);
  return stderr;
}

const folderWith = (files) => tempDir({ 'corpus.csv': 'window,90\nmirror,40\n', ...files });

/** 600 MB when unpacked. */
const huge = (line) => Buffer.concat(Array(600).fill(gzipSync(line.repeat(1e6 / line.length))));

test.each(['hide', 'deny', 'allow', 'dictionary', 'vocabulary', 'glossary'])(
  'a word of 5,000 letters is refused in --%s',
  async (option) => {
    const list = /vocabulary|glossary/.test(option)
      ? `window,a pane\n${LONG_WORD},a mistake\n`
      : `window\n${LONG_WORD}\n`;
    expect(await refusalIn(folderWith({ list }), `--${option} list`)).toMatch(/"abab.*limit of 200 letters/);
  },
);

test('a word of 5,000 letters is refused in a Hunspell dictionary', async () => {
  const dir = folderWith({ 'a.aff': 'SET UTF-8\n', 'a.dic': `2\nwindow\n${LONG_WORD}\n` });
  expect(await refusalIn(dir, '--dictionary a.dic')).toMatch(/"abab.*limit of 200 letters/);
});

test.each([
  ['hide', 'a\n', '1,000,000 cells'],
  ['deny', `${'window '.repeat(1000)}\n`, '20 MB'],
  ['vocabulary', 'window,a pane\n', '1,000,000 cells'],
  ['dictionary', `window ${'a'.repeat(99_992)}\n`, '100 MB'],
  ['glossary', 'a,b,c,d,e,f,g,h\n', '5,000,000 cells'],
])('600 MB for --%s are refused', async (option, line, limit) => {
  const said = await refusalIn(folderWith({ 'list.gz': huge(line) }), `--${option} list.gz`);
  expect(said).toContain(`past the limit of ${limit} for --${option}`);
});

test('a file of 600 MB is refused without being read', async () => {
  const dir = folderWith({ list: 'window\n' });
  truncateSync(join(dir, 'list'), 600e6);
  expect(await refusalIn(dir, '--hide list')).toContain('past the limit of 20 MB for --hide');
});
