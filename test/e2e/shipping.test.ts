import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { checkGuess } from '../../pipeline/games/index.ts';
import { readPack } from '../../pipeline/index.ts';
import { CLI, ROOT, shareDictionaries, start, trigraphs } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';
import { codeBlocks } from '../support/shell.ts';

const page = readFileSync(join(ROOT, 'docs/shipping.md'), 'utf8');
const dir = tempDir({
  'trigraphs.config.json': codeBlocks(page, 'json')[0],
  'index.html': codeBlocks(page, 'html')[0],
  'main.js': codeBlocks(page, 'js')[0],
});
const site = join(dir, 'dist');

/** Installing links this checkout. Vite is the one that came with vitest. */
const PRELUDE = `
set -e
npm() { mkdir -p node_modules; ln -sfn "$ROOT" node_modules/trigraph-corpus; }
npx() {
  case "$1" in
    trigraphs) shift; node "$CLI" "$@" ;;
    vite) shift; node "$ROOT/node_modules/vite/bin/vite.js" "$@" ;;
  esac
}
`;
let printed = '';

beforeAll(async () => {
  shareDictionaries(dir);
  const script = PRELUDE + codeBlocks(page, 'sh').join('');
  const { status, stdout, stderr } = await start('bash', ['-c', script], { cwd: dir, env: { CLI, ROOT } }).ended;
  expect(status, stderr).toBe(0);
  printed = stdout;
}, 600_000);

test('the shipped pack is reviewed and patched', async () => {
  const pack = await readPack(join(site, 'packs/en'));
  const examples = pack.levels.flat().flatMap(({ examples }) => examples);
  expect(examples.filter((word) => /^(divorce[ds]?|murder(s|ed)?)$/.test(word))).toEqual([]);
  expect(['divorced', 'murder', 'petrichor'].filter((word) => !checkGuess(pack, '', word).ok)).toEqual([]);
  expect(printed).toMatch(/1 answer added\n +petrichor/);
  expect(printed).not.toMatch(/prompts? moved/);
});

test("each language has its own lists, and the page's last advice holds", async () => {
  const spanish = await readPack(join(site, 'packs/es'));
  expect(['murciélago', 'petrichor', 'cocaína'].map((word) => checkGuess(spanish, '', word).ok)).toEqual([
    false,
    false,
    true,
  ]);
  expect(printed).toMatch(
    /== es ==\nChanges: 1 setting changed;.*deny deny-es.txt {2}has other content.*1 answer removed\n +murciélago/s,
  );
  expect(await trigraphs(dir, 'build')).toMatchObject({ status: 2, stderr: expect.stringContaining('--pin') });
  expect((await trigraphs(dir, 'why petrichor --out public/packs')).stdout).toContain('An accepted answer');
});

/** Runs the bundle twice, as a visit and a reload, with as much of a browser as it uses. */
const PLAYER = `
import { readFileSync } from 'node:fs';
const [elements, storage] = [{}, new Map()];
const element = (id) => (elements[id] ??= {});
globalThis.document = { getElementById: element, createElement: () => ({ relList: { supports: () => true } }) };
Object.defineProperty(globalThis, 'navigator', { value: { language: 'en-GB' } });
globalThis.localStorage = { getItem: (key) => storage.get(key), setItem: (key, value) => storage.set(key, value) };
globalThis.fetch = async (url) => new Response(readFileSync(url));
const look = (id) => console.log(element(id).textContent);
const guess = (word) => {
  element('word').value = word;
  element('turn').onsubmit({ preventDefault() {} });
  look('message');
};

await import(process.argv[2]);
element('hint').onclick();
look('message');
const { trigraphs } = JSON.parse(readFileSync('packs/en/levels/01.json', 'utf8'));
guess(trigraphs.find(({ trigraph }) => element('prompt').textContent.startsWith(trigraph)).examples[0]);
guess('zzzzzz');
look('prompt');
element('prompt').textContent = '';
await import(process.argv[2] + '?again');
look('prompt');
`;

test("the page's game hints, judges, and is taken up again after a reload", async () => {
  const [script] = readdirSync(join(site, 'assets'));
  writeFileSync(join(dir, 'bundle.mjs'), readFileSync(join(site, 'assets', script)));
  writeFileSync(join(dir, 'player.mjs'), PLAYER);
  const args = [join(dir, 'player.mjs'), pathToFileURL(join(dir, 'bundle.mjs')).href];
  const { stdout, stderr } = await start(process.execPath, args, { cwd: site }).ended;
  expect(stdout, stderr).toMatch(
    /^_*[a-z]{3}_*\nRight: \w+\nThese would have worked: .+\n(\w{3} \(level 1, score 1\)\n)\1$/,
  );
});
