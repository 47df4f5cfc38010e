import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';

test('the public types need no package that only a checkout has', () => {
  const line = '--ignoreConfig --listFilesOnly --module nodenext dist/index.d.ts dist/games/index.d.ts';
  const files = execFileSync(`${ROOT}/node_modules/.bin/tsc`, line.split(' '), { cwd: ROOT, encoding: 'utf8' });
  expect(files).toContain('corpus-database.d.ts');
  expect([...new Set(files.match(/@types\/[^/]+/g))], 'Mark what refers to it as @internal.').toEqual([]);
});
