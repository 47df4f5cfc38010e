/** Installs the package outside the checkout, as its users do. It needs the npm registry, and conda-forge for Node 24. */
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD)/.test(name)),
);
const run = (cwd, command, more = {}) => execSync(command, { cwd, env: { ...env, ...more }, encoding: 'utf8' });

/** Where its binary cannot be downloaded, better-sqlite3 12 takes minutes to compile. This offers it the checkout's. */
function thisNode() {
  const [folder, sqlite] = [tempDir(), join(ROOT, 'node_modules/better-sqlite3')];
  if (!existsSync(join(sqlite, 'build/Release/better_sqlite3.node'))) return {};
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(folder, name), 'build/Release/better_sqlite3.node'], { cwd: sqlite });
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

/** A path with Node 24, a shell and git, and so with no compiler. No binary is fetched from outside the registry. */
function bareNode24() {
  const [prefix, bin] = [join(tempDir(), 'node'), tempDir()];
  run(ROOT, `micromamba create --quiet --yes --prefix "${prefix}" --channel conda-forge nodejs=24`);
  for (const name of ['node', 'npm']) symlinkSync(join(prefix, 'bin', name), join(bin, name));
  for (const name of ['sh', 'git', 'sed', 'basename', 'uname']) {
    symlinkSync(run(ROOT, `command -v ${name}`).trim(), join(bin, name));
  }
  return { PATH: bin, npm_config_build_from_source: 'true' };
}

const node24 = spawnSync('micromamba', ['--version']).status === 0 ? bareNode24() : undefined;
if (!node24) process.stderr.write('\nThere is no micromamba on the path, so NODE 24 WAS NOT CHECKED.\n');

const PROGRAM = `
import { buildCorpus, openCorpus, readPack, type BuildEvent } from 'trigraph-corpus';
import { checkGuess, type Verdict } from 'trigraph-corpus/game';
const verdict: Verdict = checkGuess(await readPack('out/es'), 'ión', 'cancion');
const corpus = openCorpus({ lang: 'es' });
console.log(verdict.word, corpus.levels().length);
// @ts-expect-error The options are typed.
export const misuse = () => buildCorpus({ lang: 'es', grading: 'random', onEvent: (_: BuildEvent) => {} });
`;

function tarball() {
  const folder = tempDir();
  run(ROOT, `npm pack --silent --pack-destination "${folder}"`);
  return join(folder, readdirSync(folder)[0]);
}

test.each([
  ['a tarball', tarball, thisNode],
  ['a git URL, on Node 24', () => `git+${pathToFileURL(ROOT)}`, () => node24 ?? thisNode()],
])(
  'installed from %s, it builds under the current folder and its types resolve',
  { timeout: 1_200_000 },
  (_, source, node) => {
    const dir = tempDir({ 'package.json': '{"type": "module"}', 'use.ts': PROGRAM });
    const settings = node();
    const inProject = (command) => run(dir, command, settings);
    inProject(`npm install "${source()}"`);

    expect(inProject('node_modules/.bin/trigraphs build --lang es --source starter')).toContain('20 levels');
    expect(readdirSync(join(dir, 'out/es/levels'))).toHaveLength(20);
    expect(inProject('node_modules/.bin/trigraphs web')).toContain('index.html');
    run(dir, `"${join(ROOT, 'node_modules/.bin/tsc')}" --strict --module nodenext --target es2023 use.ts`);
    expect(inProject('node use.js')).toBe('canción 20\n');
  },
);

test('publint finds nothing', () => {
  expect(run(ROOT, 'node_modules/.bin/publint --strict')).toContain('All good');
});
