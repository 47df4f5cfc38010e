/** Installs the package outside the checkout, as its users do. It needs the npm registry, and conda-forge for Node 24. */
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { snapshot, tempDir } from '../support/files.ts';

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
  for (const name of ['sh', 'git', 'sed', 'basename', 'dirname', 'uname']) {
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

let tarball: string;
let tools: string;
/** Those of the first install, which every other must equal. */
let firstLevels: object;

beforeAll(() => {
  tools = tempDir({ 'package.json': '{}' });
  tarball = join(tools, run(ROOT, `npm pack --silent --pack-destination "${tools}"`).trim().split('\n').at(-1));
  run(tools, 'npm install --no-audit --no-fund pnpm@12 yarn-1@npm:yarn@1 @yarnpkg/cli-dist@4');
});

const STARTER = 'trigraphs build --lang es --source starter';

function expectSameLevels(dir: string) {
  const levels = snapshot(join(dir, 'out/es/levels'));
  firstLevels ??= levels;
  expect(Object.keys(levels)).toHaveLength(20);
  expect(levels).toEqual(firstLevels);
}

test.each([
  ['a tarball', () => tarball, thisNode],
  ['a git URL, on Node 24', () => `git+${pathToFileURL(ROOT)}`, () => node24 ?? thisNode()],
])(
  'installed from %s, it builds under the current folder and its types resolve',
  { timeout: 1_200_000 },
  (_, source, node) => {
    const dir = tempDir({ 'package.json': '{"type": "module"}', 'use.ts': PROGRAM });
    const settings = node();
    const inProject = (command) => run(dir, command, settings);
    inProject(`npm install "${source()}"`);

    expect(inProject(`node_modules/.bin/${STARTER}`)).toContain('20 levels');
    expectSameLevels(dir);
    expect(inProject('node_modules/.bin/trigraphs web')).toContain('index.html');
    run(dir, `"${join(ROOT, 'node_modules/.bin/tsc')}" --strict --module nodenext --target es2023 use.ts`);
    expect(inProject('node use.js')).toBe('canción 20\n');
  },
);

/** Installs with the command that the manual gives, on Node 24 with no compiler, and builds the starter. */
function buildWith(manager: string, add: string) {
  const dir = tempDir({ 'package.json': '{}' });
  const registry = run(ROOT, 'npm config get registry').trim();
  const settings = {
    ...node24,
    YARN_NPM_REGISTRY_SERVER: registry,
    YARN_ENABLE_TELEMETRY: '0',
    // Only Yarn 1 knows this setting, and later ones refuse it.
    ...(manager.startsWith('yarn-1') && { YARN_REGISTRY: registry }),
  };
  const program = `"${join(tools, 'node_modules', manager)}"`;
  run(dir, `${program} ${add} "trigraph-corpus@file:${tarball}"`, settings);
  const build = () => run(dir, `${program} ${STARTER}`, settings);
  build();
  expectSameLevels(dir);
  return { dir, build };
}

test.runIf(node24)('pnpm gives the same level files', () => {
  buildWith('.bin/pnpm', "add '--allow-build=!better-sqlite3'");
});

test.runIf(node24)("Yarn's Plug'n'Play gives the same level files", () => {
  const { dir } = buildWith('@yarnpkg/cli-dist/bin/yarn.js', 'add');
  expect([existsSync(join(dir, '.pnp.cjs')), existsSync(join(dir, 'node_modules'))]).toEqual([true, false]);
});

test.runIf(node24)('Yarn 1 gives the same level files, and a missing driver or dictionary is named', () => {
  const { dir, build } = buildWith('yarn-1/bin/yarn.js', 'add --ignore-scripts');
  rmSync(join(dir, 'node_modules/better-sqlite3-13'), { recursive: true });
  expect(build).toThrow(/better-sqlite3 is not installed.*--omit=optional/s);
  rmSync(join(dir, 'node_modules/dictionary-es'), { recursive: true });
  expect(build).toThrow('The package dictionary-es is not installed');
});

test('publint finds nothing', () => {
  expect(run(ROOT, 'node_modules/.bin/publint --strict')).toContain('All good');
});
