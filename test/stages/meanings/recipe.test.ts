import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../support/cli.ts';
import { startMirror } from '../../support/mirror.ts';
import { codeBlocks, readersFolder, startShell } from '../../support/shell.ts';
import { buildWith, entry, jsonLines } from './support.ts';

const page = readFileSync(join(ROOT, 'docs/meanings.md'), 'utf8');

test("the learner's recipe runs as it is written", async () => {
  const entries = [entry('cantar', 'verb', ['to sing'], ['cantamos']), entry('agua', 'noun', ['water'])];
  const mirror = await startMirror({ 'dictionary/raw-wiktextract-data.jsonl.gz': gzipSync(jsonLines(entries)) });
  onTestFinished(() => mirror.close());
  const dir = readersFolder();
  const { status, stdout, stderr } = await startShell(dir, codeBlocks(page, 'sh').join(''), mirror).ended;
  expect(status, stderr).toBe(0);
  expect(stdout).toContain('Means "to sing" (a form of cantar, verb), according to wiktionary:en.');
  expect(readFileSync(join(dir, 'out/es/cards.csv'), 'utf8')).toMatch(/^agua,water,/m);
});

test("the manual's table is read as it says", async () => {
  const { meanings } = await buildWith(codeBlocks(page, 'csv')[0], 'ventana hicimos');
  expect(meanings).toEqual({ ventana: ['ventana', null, 'window'], hicimos: ['hacer', null, 'we did'] });
});
