import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packFiles } from '../../../pipeline/store/publish/pack-contents.ts';
import { CLI, succeed, trigraphs } from '../../support/cli.ts';
import { QUICK } from '../../support/corpus.ts';
import { query, snapshot, tempDir } from '../../support/files.ts';
import { BUILD, builtProject, project } from './project.ts';
import { withFault } from './with-fault.ts';

const text = (...path) => fs.readFileSync(join(...path), 'utf8');

test('the files that are checked beforehand include all that an export writes', async () => {
  const { results } = await builtProject();
  const written = text(results, '.trigraphs-files').match(/\S+$/gm);
  const others = ['.trigraphs-files', 'trigraphs-files.sha256', 'corpus.sqlite'];
  expect(Object.keys(snapshot(results))).toEqual([...others, ...written].sort());
  expect(packFiles(3)).toEqual(expect.arrayContaining(written));
  expect(written.at(-1)).toBe('manifest.json');
});

test.each(packFiles(1))("the user's own %s is refused by name, before anything is counted", async (name) => {
  const { results, build } = project({ [`out/es/${name}`]: 'mine' });
  const events = [];
  await expect(build({ onEvent: (event) => events.push(event) })).rejects.toThrow(`${name} is not from a build`);
  expect([events, Object.keys(snapshot(results)), text(results, name)]).toEqual([[], [name], 'mine']);
});

test('a database alone does not make the files beside it ours', async () => {
  const { results, build } = project({ 'out/es/graph.json': 'mine' });
  await build({ until: 'level' });
  await expect(build()).rejects.toThrow('graph.json is not from a build');
  expect(text(results, 'graph.json')).toBe('mine');
});

test('a level file that no build wrote is not deleted', async () => {
  const { results, build } = project({ 'out/es/levels/99.json': 'mine' });
  await build();
  await build({ levels: 2 });
  expect(fs.readdirSync(join(results, 'levels'))).toEqual(['01.json', '02.json', '99.json']);
});

test('an export never replaces a file that the build reads', async () => {
  const { dir, results, build } = await builtProject();
  const list = join(results, 'unigrams.csv');
  fs.writeFileSync(list, 'casa\n');
  const before = snapshot(results);
  fs.symlinkSync(list, join(dir, 'link.csv'));
  const stale = { input: join(results, 'levels/03.json'), levels: 2 };
  const inputs = [list, join(dir, 'link.csv'), join(results, 'levels')].map((input) => ({ input }));
  const others = ['allow', 'deny', 'dictionary', 'vocabulary', 'notice', 'pin'].map((option) => ({ [option]: list }));
  for (const options of [stale, ...inputs, ...others]) {
    await expect(build(options)).rejects.toThrow(`is read through --${Object.keys(options)[0]}`);
  }
  const piped = spawnSync(process.execPath, [CLI, ...`build --lang es --input - ${QUICK}`.split(' ')], {
    cwd: dir,
    stdio: [fs.openSync(list, 'r')],
  });
  expect(String(piped.stderr)).toContain('unigrams.csv is read through --input');
  expect(snapshot(results)).toEqual(before);
});

test("the user's files are never touched, whatever they are, and an input among them is not recounted", async () => {
  const { dir, results, build } = project({ 'out/es/locked/notes.txt': 'mine' });
  const input = join(results, 'list.txt');
  fs.linkSync(join(dir, 'list.txt'), input);
  const latin1 = Buffer.concat([Buffer.from(`${results}/`), Buffer.from('año.txt', 'latin1')]);
  fs.writeFileSync(latin1, 'mine', { mode: 0o600 });
  execFileSync('mkfifo', [join(results, 'pipe')]);
  fs.chmodSync(join(results, 'locked'), 0o555);
  const theirs = [input, latin1, ...['pipe', 'locked', 'locked/notes.txt'].map((name) => join(results, name))];
  const state = () => [
    fs.statSync(results).ino,
    ...theirs.map((path) => fs.statSync(path)).map(({ ino, nlink, mode, ctimeMs }) => [ino, nlink, mode, ctimeMs]),
  ];
  const before = state();

  await build({ input });
  const summaries = [];
  await build({ input, levels: 2, onEvent: ({ summary }) => summaries.push(summary) });
  expect(state()).toEqual(before);
  expect(summaries.join()).toContain('already counted');
  fs.chmodSync(join(results, 'locked'), 0o755);
});

test('our own files keep their modes and owners', async () => {
  const { results, build } = await builtProject();
  const paths = ['corpus.sqlite', 'graph.json'].map((name) => join(results, name));
  for (const path of paths) fs.chmodSync(path, 0o440);
  if (process.getuid() === 0) for (const path of paths) fs.chownSync(path, 1234, 5678);
  const state = () => paths.map((path) => fs.statSync(path)).map(({ mode, uid, gid }) => [mode, uid, gid]);
  const before = state();
  await build({ levels: 2 });
  expect(state()).toEqual(before);
});

/** Root writes to any file, unless it gives up that right. */
const BOUND_BY_MODES = process.getuid() === 0 ? 'setpriv --bounding-set=-dac_override --inh-caps=-dac_override' : 'env';

test.skipIf(spawnSync(`${BOUND_BY_MODES} true`, { shell: true }).status !== 0)(
  'a read-only database is replaced, with its mode and your table',
  async () => {
    const { dir, results } = await builtProject("CREATE TABLE mine AS SELECT 'kept'");
    const path = join(results, 'corpus.sqlite');
    fs.chmodSync(path, 0o444);
    const [command, ...args] = [...BOUND_BY_MODES.split(' '), process.execPath, CLI, ...BUILD.split(' ')];
    execFileSync(command, [...args, '--levels', '2'], { cwd: dir, stdio: 'pipe' });
    expect(query(results, 'SELECT *, (SELECT count(*) FROM levels) FROM mine')).toEqual([['kept', 2]]);
    expect(fs.statSync(path).mode & 0o777).toBe(0o444);
  },
);

test("levels can be a link into a game's assets", async () => {
  const { results, build } = project({ 'out/es/notes.txt': '' });
  const assets = tempDir({ 'boss.json': 'mine' });
  fs.symlinkSync(assets, join(results, 'levels'));
  await build();
  await build({ levels: 2 });
  expect(fs.lstatSync(join(results, 'levels')).isSymbolicLink()).toBe(true);
  expect(fs.readdirSync(assets)).toEqual(['01.json', '02.json', 'boss.json']);
});

const UNSHARE = ['--mount', '--map-root-user', 'sh', '-ec'];
const canMount = spawnSync('unshare', [...UNSHARE, `mount -t tmpfs none ${tempDir()}`]).status === 0;

test.skipIf(!canMount).each([
  ['a disk of its own', 'mount -t tmpfs none out/es; chmod 555 out', ['es']],
  ['a bound folder', 'mount --bind volume out/es', ['.work', 'es']],
])('the folder can be a mount point: %s', (_, mount, besideIt) => {
  const { dir } = project({ 'out/es/.keep': '', 'volume/.keep': '' });
  const build = `"${process.execPath}" "${CLI}" ${BUILD}`;
  const script = `${mount}; ${build} >&2; ${build} --levels 2 >&2; chmod 755 out; ls out/es/levels`;
  const listed = execFileSync('unshare', [...UNSHARE, script], { cwd: dir, stdio: 'pipe', encoding: 'utf8' });
  expect([listed, fs.readdirSync(join(dir, 'out'))]).toEqual(['01.json\n02.json\n', besideIt]);
});

test('a file made during the publish is kept', async () => {
  const { dir, results } = await builtProject();
  await succeed(
    dir,
    `${BUILD} --levels 2`,
    withFault({ at: /\.manifest\.json\.trigraphs-new$/, create: 'out/es/notes.txt' }),
  );
  expect(text(results, 'notes.txt')).toBe('mine');
  const clash = await trigraphs(
    dir,
    BUILD,
    withFault({ at: /\.manifest\.json\.trigraphs-new$/, create: 'out/es/levels/03.json' }),
  );
  expect([clash.stderr, text(results, 'levels/03.json')]).toEqual([expect.stringContaining('03.json is not'), 'mine']);
});

test('a file that another program holds is waited for, and then named', async () => {
  const { dir, results, build } = await builtProject();
  await succeed(dir, `${BUILD} --levels 2`, withFault({ at: /\/graph\.json$/, refusals: 3 }));
  const held = await trigraphs(dir, BUILD, withFault({ at: /\/graph\.json$/, refusals: 99 }));
  expect([held.status, held.stderr]).toEqual([1, expect.stringContaining('out/es/graph.json is held by another')]);
  await build();
  expect(fs.readdirSync(join(results, 'levels'))).toHaveLength(3);
});

test("a site is not written over the user's pages, and replaces its own", async () => {
  const { dir } = await builtProject();
  const site = tempDir({ 'index.html': 'mine', 'style.css': 'mine' });
  const refused = await trigraphs(dir, `web --site ${site}`);
  expect([refused.status, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/index\.html, .*style\.css are not from/),
  ]);
  expect([fs.readdirSync(site), text(site, 'index.html')]).toEqual([['index.html', 'style.css'], 'mine']);

  for (const name of ['index.html', 'style.css']) fs.renameSync(join(site, name), join(site, `my-${name}`));
  await succeed(dir, `web --site ${site}`);
  fs.appendFileSync(join(site, 'style.css'), 'p { color: red }');
  expect((await succeed(dir, `web --site ${site}`)).stderr).toMatch(/^warning: Changes to style.css were replaced/);
  expect(text(site, 'my-index.html')).toBe('mine');
});

test('a site and a pack can share a folder', async () => {
  const { dir, results, build } = await builtProject();
  const pack = snapshot(results);
  await succeed(dir, 'web --site out/es');
  expect(snapshot(results)).toMatchObject(pack);
  const both = snapshot(results, /^(?!corpus)/);
  await build();
  expect(snapshot(results, /^(?!corpus)/)).toEqual(both);
});

test("a file of the user's in place of one of ours is kept, with a warning", async () => {
  const { results, build } = await builtProject();
  fs.writeFileSync(join(results, 'report.html'), 'mine');
  expect(await build()).toEqual([expect.stringContaining('Changes to report.html were replaced')]);
  const [copy] = fs.readdirSync(join(results, '.trigraphs-edited'));
  expect(text(results, '.trigraphs-edited', copy)).toBe('mine');
});

test.each(['play', 'web'])('%s warns of a pack that is older than the database', async (command) => {
  const { dir, build } = await builtProject();
  await build({ until: 'prune', minLength: 6 });
  expect((await succeed(dir, command)).stderr).toContain('level, export in out/es are out of date');
  await build();
  expect((await succeed(dir, command)).stderr).not.toContain('out of date');
});
