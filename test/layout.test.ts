import { spawnSync } from 'node:child_process';
import { dirname, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';
import { tempDir } from './support/files.ts';

/** Runs the check on a made-up pipeline/. */
function lint(files) {
  const cwd = tempDir(Object.fromEntries(Object.entries(files).map(([file, text]) => [`pipeline/${file}`, text])));
  const { status, stderr } = spawnSync(`${ROOT}/node_modules/.bin/tsx`, [`${ROOT}/scripts/layers.ts`], {
    cwd,
    encoding: 'utf8',
  });
  const refused = Array.from(stderr.matchAll(/^pipeline\/(\S+) may not import (\S+):/gm), ([, a, b]) => `${a} → ${b}`);
  return { status, stderr, refused: refused.sort() };
}

test('lint refuses every import that runs upwards or from stage to stage, and no other', () => {
  const layers = [
    ['cli/file.ts'],
    ['build.ts'],
    ['download-and-count.ts'],
    ['download', 'count', 'prune', 'meanings', 'level', 'export'].map((stage) => `stages/${stage}/file.ts`),
    ['stages/context.ts'],
    ['store/file.ts', 'tables/file.ts'],
    ['games/file.ts', 'options/file.ts'],
    ['model/file.ts', 'graph/file.ts'],
    ['io/unpack/file.ts'],
    ['language/file.ts'],
    ['versions.ts'],
  ];
  const files = layers.flatMap((layer, depth) => layer.map((file) => ({ file, depth })));
  const importOf = (from, to) => `import '${relative(dirname(from.file), to.file).replace(/^(?!\.)/, './')}';\n`;
  const others = (from) => files.filter((to) => to !== from);
  const source = (from) => others(from).map((to) => importOf(from, to));

  const { status, refused } = lint(Object.fromEntries(files.map((from) => [from.file, source(from).join('')])));

  const forbidden = files.flatMap((from) =>
    others(from)
      .filter((to) => to.depth <= from.depth)
      .map((to) => `${from.file} → ${to.file}`),
  );
  expect(refused).toEqual(forbidden.sort());
  expect(status).toBe(1);
});

test('lint keeps Node out of what browsers load and SQLite inside store/, however the import is written', () => {
  const { refused, stderr } = lint({
    'io/files.ts': "import { readFileSync } from 'node:fs';",
    'model/pack.ts': "export * from '../io/files.ts';",
    'games/indirect.ts': "import {\n  one,\n  type Two,\n} from '../model/pack.ts';",
    'games/types-only.ts': "import type { Two } from '../model/pack.ts';",
    'graph/bare.ts': "import * as path from 'path';",
    'games/late.ts': "const fs = await import('node:fs');",
    'cli/direct.ts': "import Database from 'better-sqlite3';",
    'cli/raw.ts': "import type { Connection } from '../store/database/connection.ts';",
    'store/database/connection.ts': "import Database from 'better-sqlite3';",
    'attic/file.ts': '',
  });
  expect(refused).toEqual([
    'cli/direct.ts → better-sqlite3',
    'cli/raw.ts → store/database/connection.ts',
    'games/indirect.ts → model/pack.ts',
    'games/late.ts → node:fs',
    'graph/bare.ts → path',
  ]);
  expect(stderr).toContain('pipeline/attic/file.ts is in no layer.');
});
