import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ruleFiles } from '../../pipeline/stages/rules-fingerprint.ts';
import { ROOT, start } from '../support/cli.ts';
import { query, tempDir } from '../support/files.ts';

function filesLoadedBy(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()['"](\.[^'"]+)/g)) {
    filesLoadedBy(join(dirname(file), path), found);
  }
  return found;
}

test('it covers all the code that the dictionary, pruning and meanings load, every query and every list', () => {
  const stages = ['dictionary/dictionary', 'prune/prune', 'meanings/meanings'];
  const code = stages.flatMap((stage) => [...filesLoadedBy(join(ROOT, `dist/stages/${stage}.js`))]);
  const data = ['sql', 'dist/language/data'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(ROOT, folder, file)),
  );
  const covered = new Set(ruleFiles());
  expect(code).toContain(join(ROOT, 'dist/stages/case.js'));
  expect([...code, ...data.filter((file) => /\.(sql|txt)$/.test(file))].filter((file) => !covered.has(file))).toEqual(
    [],
  );
});

const filesAt = (path) =>
  path.endsWith('.js') ? [path] : readdirSync(path).flatMap((name) => (name.endsWith('.js') ? join(path, name) : []));

function withPackage(files) {
  const dir = tempDir(files);
  for (const name of ['dist', 'sql', 'package.json']) cpSync(join(ROOT, name), join(dir, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'), 'junction');
  return dir;
}

async function rebuilt(dir, options, sql) {
  const line = `build --lang es --input list.txt --dictionary none --keep-offensive --until prune ${options}`;
  await start(process.execPath, ['dist/cli/main.js', ...line.trim().split(' ')], { cwd: dir, input: '' }).ended;
  return query(join(dir, 'out/es'), sql).flat();
}

test('after an edit of prune.sql, a rebuild prunes again', async () => {
  const dir = withPackage({ 'list.txt': 'casita 50\ncamino 40\ncanción 30\n' });
  const keptWords = () => rebuilt(dir, '', 'SELECT word FROM unigrams ORDER BY rank');
  expect(await keptWords()).toEqual(['casita', 'camino', 'canción']);
  const path = join(dir, 'sql/prune.sql');
  writeFileSync(path, readFileSync(path, 'utf8').replace('iif(is_allowed, 1, :minWordCount)', '$& + 35'));
  expect(await keptWords()).toEqual(['casita', 'camino']);
});

test('after an edit of how a meaning is chosen, a rebuild chooses again', async () => {
  const dir = withPackage({ 'list.txt': 'casita 50\n', 'class.csv': 'word,meaning\ncasita,cottage\n' });
  const glosses = () => rebuilt(dir, '--glossary class.csv', 'SELECT gloss FROM meanings');
  expect(await glosses()).toEqual(['cottage']);
  // The command runs a bundle of that module.
  for (const file of ['stages/meanings/choosing/usual-sense.js', 'cli'].flatMap((name) =>
    filesAt(join(dir, 'dist', name)),
  )) {
    writeFileSync(file, readFileSync(file, 'utf8').replace('return first?.gloss;', 'return first?.gloss + "!";'));
  }
  expect(await glosses()).toEqual(['cottage!']);
});
