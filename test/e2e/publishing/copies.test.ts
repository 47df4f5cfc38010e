/** Packs and sites that were moved about with the shell and with Git. */
import { execSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { succeed } from '../../support/cli.ts';
import { snapshot } from '../../support/files.ts';
import { builtProject, project } from './project.ts';

const original = await builtProject();
await succeed(original.dir, 'web');

const shell = (cwd, script) => execSync(script, { cwd, env: { ...process.env, FROM: join(original.dir, 'out') } });

function copied(script) {
  const copy = project();
  shell(copy.dir, `mkdir -p out/es out/web && ${script}`);
  return copy;
}

/** The copies in `.trigraphs-edited`, by the names that they had. */
function kept(folder) {
  const edited = join(folder, '.trigraphs-edited');
  const names = existsSync(edited) ? Object.keys(snapshot(edited)) : [];
  return Object.fromEntries(names.map((name) => [name.slice(0, -9), readFileSync(join(edited, name), 'utf8')]));
}

describe.each([
  ['its hidden record', 'cp -r "$FROM"/es/* out/es'],
  ['any record', 'cp -r "$FROM"/es/* out/es && rm out/es/*.sha256'],
])('a pack that was copied without %s', (_, script) => {
  test('is rebuilt in silence when nothing was edited', async () => {
    const { results, build } = copied(script);
    expect([await build(), kept(results)]).toEqual([[], {}]);
  });

  test('keeps the edits to a level and to the notice, and loses a stale level', async () => {
    const { results, build } = copied(script);
    shell(results, `sed -i 's/"examples":\\[/&"mío",/' levels/01.json levels/03.json && echo My terms >> NOTICE.md`);
    const warnings = await build({ levels: 2 });
    expect(warnings).toEqual([expect.stringMatching(/NOTICE\.md.*levels.01\.json.*\.trigraphs-edited/)]);
    expect(kept(results)).toMatchObject({
      'levels/01.json': expect.stringContaining('mío'),
      'levels/03.json': expect.stringContaining('mío'),
      'NOTICE.md': expect.stringContaining('My terms'),
    });
    expect(kept(results)).not.toHaveProperty(['levels/02.json']);
    expect(readdirSync(join(results, 'levels'))).toEqual(['01.json', '02.json']);
  });
});

test("the user's unigrams.csv and report.html are kept, beside the files that a game ships", async () => {
  const { results, build } = copied(
    'cd "$FROM"/es && cp -r manifest.json graph.json NOTICE.md levels "$OLDPWD"/out/es',
  );
  for (const name of ['unigrams.csv', 'report.html']) writeFileSync(join(results, name), 'mine');
  expect(await build()).toEqual([expect.stringContaining('whether you changed report.html, unigrams.csv.')]);
  expect(kept(results)).toEqual({ 'report.html': 'mine', 'unigrams.csv': 'mine' });
});

test.each([
  ['more', 2],
  ['fewer', 5],
])('a newer pack with %s levels, copied over an older one, is ours', async (_, olderLevels) => {
  const { dir, results, build } = project();
  await build({ levels: olderLevels, minLength: 6 });
  shell(dir, 'cp -r "$FROM"/es/* out/es');
  expect([await build({ levels: 4, minLength: 4 }), kept(results)]).toEqual([[], {}]);
  expect(readdirSync(join(results, 'levels'))).toHaveLength(4);
});

test('a clone with core.autocrlf has no edits, until the user makes one', async () => {
  const { dir, results, build } = copied(
    `
    cp -a "$FROM" repository && rm -r out && cd repository &&
    git init -q && git add . && git -c user.name=Test -c user.email=test@example.com commit -qm Pack &&
    git clone -q -c core.autocrlf=true . ../out`.trim(),
  );
  expect(readFileSync(join(results, 'unigrams.csv'), 'utf8')).toContain('\r\n');
  appendFileSync(join(results, 'NOTICE.md'), 'My terms\r\n');
  expect(await build({ levels: 2, minLength: 6 })).toEqual([expect.stringContaining('Changes to NOTICE.md were')]);
  expect((await succeed(dir, 'web')).stderr).toBe('');
});

test('a site that was copied without its hidden record is renewed, and an edit is kept', async () => {
  const { dir, build } = copied('cp -r "$FROM"/web/* out/web');
  const site = join(dir, 'out/web');
  appendFileSync(join(site, 'style.css'), 'p { color: red }');
  await build({ levels: 2 });
  await succeed(dir, 'web');
  expect(kept(site)).toEqual({ 'style.css': expect.stringContaining('color: red') });
  expect(Object.keys(snapshot(site, /^data.*03\.js/))).toEqual([]);
});

test('a copied pack in a folder of texts is not counted', async () => {
  const { dir, build } = copied('mkdir texts && cp list.txt texts && cp -r "$FROM"/es/* texts');
  rmSync(join(dir, 'list.txt'));
  await build({ input: join(dir, 'texts') });
  expect(snapshot(join(dir, 'out/es'), /unigrams/)).toEqual(snapshot(original.results, /unigrams/));
});
