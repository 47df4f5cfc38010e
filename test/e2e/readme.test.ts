import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { codeBlocks, readersFolder, startShell, startSpanishMirror } from '../support/shell.ts';

const commands = codeBlocks(readFileSync(join(ROOT, 'README.md'), 'utf8'), 'sh')
  .flatMap((block) => block.replaceAll('\\\n', '').split('\n'))
  .map((line) => line.replace(/\s+#.*/, ''))
  .filter(Boolean);
const dir = readersFolder();
const mirror = await startSpanishMirror();
afterAll(() => mirror.close());

/** What a reader should see, by the first pattern that fits the command. Any other has to print something. */
const OUTPUTS = [
  [/npm test$/, /^$/],
  [/build-corpus/, /prompts in \d+ levels/],
  [/ why /, /A prompt in level \d+|Kept with a count/],
  [/ play/, /Trígrafos.*1: \p{L}+ >/su],
  [/./, /\S/],
];

test.for(commands)('%s', async (command, { skip, onTestFinished }) => {
  skip(command.startsWith('sqlite3') && Boolean(spawnSync('sqlite3', ['-version']).error), 'sqlite3 is not installed');
  const { child, ended, printed } = startShell(dir, command, mirror);
  onTestFinished(() => void child.kill());
  if (command.includes('--serve')) {
    const [address] = await printed(/http:\/\/\S+\//);
    expect(await (await fetch(address)).text()).toContain('<script');
    return;
  }
  const { status, stdout, stderr } = await ended;
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(OUTPUTS.find(([pattern]) => pattern.test(command))[1]);
});

test('the build from Google Books fetched its three shards', () => {
  expect(mirror.requests.filter(({ path }) => path.startsWith('20200217/spa/'))).toHaveLength(3);
});
