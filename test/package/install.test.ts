/** Installs the package outside the checkout, as its users do. It needs the npm registry. */
import { execFileSync, execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';

/** Where its binary cannot be downloaded, better-sqlite3 takes minutes to compile. This offers it the checkout's. */
function sqlitePrebuilds() {
  const folder = tempDir();
  const sqlite = join(ROOT, 'node_modules/better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(folder, name), 'build/Release/better_sqlite3.node'], { cwd: sqlite });
  return folder;
}

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD)/.test(name)),
);
const run = (cwd, command, more = {}) => execSync(command, { cwd, env: { ...env, ...more }, encoding: 'utf8' });

const PROGRAM = `
import { buildCorpus, openCorpus, readPack, type BuildEvent } from 'trigraph-corpus';
import { checkGuess, type Verdict } from 'trigraph-corpus/game';
const verdict: Verdict = checkGuess(await readPack('out/es'), 'ión', 'cancion');
const corpus = openCorpus({ lang: 'es' });
console.log(verdict.word, corpus.levels().length);
// @ts-expect-error The options are typed.
export const misuse = () => buildCorpus({ lang: 'es', grading: 'random', onEvent: (_: BuildEvent) => {} });
`;

const SOURCES = {
  tarball() {
    const folder = tempDir();
    run(ROOT, `npm pack --silent --pack-destination "${folder}"`);
    return join(folder, readdirSync(folder)[0]);
  },
  'git URL': () => `git+${pathToFileURL(ROOT)}`,
};

test.each(Object.keys(SOURCES))(
  'installed from a %s, it builds under the current folder and its types resolve',
  { timeout: 1_200_000 },
  (source) => {
    const dir = tempDir({ 'package.json': '{"type": "module"}', 'use.ts': PROGRAM });
    run(dir, `npm install "${SOURCES[source]()}"`, { npm_config_better_sqlite3_local_prebuilds: sqlitePrebuilds() });

    expect(run(dir, 'node_modules/.bin/trigraphs build --lang es --source starter')).toContain('20 levels');
    expect(readdirSync(join(dir, 'out/es/levels'))).toHaveLength(20);
    expect(run(dir, 'node_modules/.bin/trigraphs web')).toContain('index.html');
    run(dir, `"${join(ROOT, 'node_modules/.bin/tsc')}" --strict --module nodenext --target es2023 use.ts`);
    expect(run(dir, 'node use.js')).toBe('canción 20\n');
  },
);

test('publint finds nothing', () => {
  expect(run(ROOT, 'node_modules/.bin/publint --strict')).toContain('All good');
});
