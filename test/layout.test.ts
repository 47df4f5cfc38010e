import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';
import { tempDir } from './support/files.ts';

const STAGES = ['download', 'count', 'prune', 'level', 'export'].map((stage) => `stages/${stage}/file.ts`);
/** Each may import only those in the rows below it. */
const LAYERS = [
  ['cli/file.ts'],
  ['build.ts'],
  STAGES,
  ['stages/context.ts'],
  ['store/file.ts'],
  ['games/file.ts'],
  ['model/file.ts'],
  ['io/file.ts'],
  ['language/file.ts'],
];

const bringsNode = (from, to) => from.file.startsWith('games/') && to.file.startsWith('io/');

test('lint refuses every import that runs upwards or from stage to stage, and no other', () => {
  const files = LAYERS.flatMap((layer, depth) => layer.map((file) => ({ file, depth })));
  const importOf = (from, to) => `import '${relative(dirname(from), to).replace(/^(?!\.)/, './')}';`;
  const others = (from) => files.filter(({ file }) => file !== from.file);
  const dir = tempDir({
    'biome.json': JSON.stringify({ ...JSON.parse(readFileSync(`${ROOT}/biome.json`, 'utf8')), vcs: undefined }),
    ...Object.fromEntries(
      files.map((from) => [
        `pipeline/${from.file}`,
        others(from)
          .map((to) => importOf(from.file, to.file))
          .join('\n'),
      ]),
    ),
  });
  const flags = ['--only=style/noRestrictedImports', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(`${ROOT}/node_modules/.bin/biome`, ['lint', ...flags], { cwd: dir, encoding: 'utf8' });

  const refused = [...stdout.matchAll(/file=\S*?pipeline\/([^,]+),line=(\d+)/g)].map(
    ([, file, line]) => `${file} → ${others({ file })[line - 1].file}`,
  );
  const forbidden = files.flatMap((from) =>
    others(from)
      .filter((to) => to.depth <= from.depth || bringsNode(from, to))
      .map((to) => `${from.file} → ${to.file}`),
  );
  expect(refused.sort()).toEqual(forbidden.sort());
});
