import {
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OwnedFolder } from '../../pipeline/store/publish/owned-folder.ts';
import { snapshot, tempDir } from '../support/files.ts';

const folderAt = (dir) => new OwnedFolder(dir, { flag: '--site', stem: 'trigraphs', recognise: () => [] });
const put = (dir, files, warn = expect.unreachable) => folderAt(dir).replaceAll(new Map(Object.entries(files)), warn);
const contents = (dir) =>
  Object.fromEntries(
    Object.keys(snapshot(dir, /^(?!\.?trigraphs-files)/)).map((name) => [name, readFileSync(join(dir, name), 'utf8')]),
  );
const prepare = (dir, names, edition) =>
  folderAt(dir).prepare(new Map(names.map((name) => [name, (path) => writeFileSync(path, edition)])), edition);

test('it replaces and deletes what it wrote, and nothing else', () => {
  const dir = tempDir({ 'sub/mine': 'mine' });
  put(dir, { a: '1', 'sub/b': '1' });
  put(dir, { a: '2' });
  expect(contents(dir)).toEqual({ a: '2', 'sub/mine': 'mine' });
  writeFileSync(join(dir, 'sub/b'), 'mine');
  expect(() => put(dir, { a: '3', 'sub/b': '3' })).toThrow(/sub.b is not from a build/);
  expect(contents(dir)).toMatchObject({ a: '2', 'sub/b': 'mine' });
});

test.each([
  ['a file where a folder goes', (dir) => writeFileSync(join(dir, 'sub'), '')],
  ['a broken link where a folder goes', (dir) => symlinkSync('nowhere', join(dir, 'sub'))],
  ['a broken link where a file goes', (dir) => symlinkSync('nowhere', join(dir, 'a'))],
])('%s is refused', (_, make) => {
  const dir = tempDir();
  make(dir);
  expect(() => put(dir, { a: '1', 'sub/b': '1' })).toThrow('is not from a build');
});

test('a file keeps its mode, and a link stays a link', () => {
  const [dir, elsewhere] = [tempDir(), tempDir()];
  put(dir, { a: '1', b: '1' });
  chmodSync(join(dir, 'a'), 0o640);
  renameSync(join(dir, 'b'), join(elsewhere, 'b'));
  symlinkSync(join(elsewhere, 'b'), join(dir, 'b'));
  put(dir, { a: '2', b: '2' });
  expect(statSync(join(dir, 'a')).mode & 0o777).toBe(0o640);
  expect([lstatSync(join(dir, 'b')).isSymbolicLink(), contents(elsewhere)]).toEqual([true, { b: '2' }]);
});

test('a file of ours that the user has changed is copied before it is replaced or deleted', () => {
  const dir = tempDir();
  put(dir, { a: '1', 'sub/b': '1', c: '1' });
  for (const name of ['a', 'sub/b']) writeFileSync(join(dir, name), `my ${name}`);
  const warnings = [];
  put(dir, { a: '2', c: '2' }, (message) => warnings.push(message));
  expect(warnings).toEqual([expect.stringContaining('Changes to a, sub/b were replaced')]);
  expect(Object.values(contents(join(dir, '.trigraphs-edited')))).toEqual(['my a', 'my sub/b']);
  expect(contents(dir)).toMatchObject({ a: '2', c: '2' });
});

test('prepared files of another edition are thrown away', () => {
  const dir = tempDir();
  put(dir, { a: '1' });
  prepare(dir, ['a', 'b'], 'new');
  folderAt(dir).settle('old');
  expect(contents(dir)).toEqual({ a: '1' });
});

test('a file that the user made after an interruption is not overwritten', () => {
  const dir = tempDir();
  prepare(dir, ['a', 'b'], 'new');
  writeFileSync(join(dir, 'b'), 'mine');
  expect(() => folderAt(dir).settle('new')).toThrow('b is not from a build');
  renameSync(join(dir, 'b'), join(dir, 'c'));
  folderAt(dir).settle('new');
  expect(contents(dir)).toEqual({ a: 'new', b: 'new', c: 'mine' });
});

test('a folder goes with the last of our files, unless the user has one there', () => {
  const dir = tempDir({ 'shared/mine': 'mine' });
  put(dir, { a: '1', 'deep/er/b': '1', 'shared/c': '1' });
  put(dir, { a: '2' });
  expect([existsSync(join(dir, 'deep')), contents(dir)]).toEqual([false, { a: '2', 'shared/mine': 'mine' }]);
});

test('a journal with one checksum for each file is finished, and an edit is still kept', () => {
  const dir = tempDir();
  put(dir, { a: '1', b: '1' });
  prepare(dir, ['a', 'b'], 'new');
  const path = join(dir, '.trigraphs-journal');
  writeFileSync(path, readFileSync(path, 'utf8').replace(/\[("\w+"),"\w+"\]/g, '$1'));
  expect(readFileSync(path, 'utf8')).not.toContain('[');
  writeFileSync(join(dir, 'b'), 'mine');
  const warnings = [];
  folderAt(dir).settle('new', (message) => warnings.push(message));
  expect(warnings).toEqual([expect.stringContaining('Changes to b were')]);
  expect(Object.values(contents(dir))).toEqual(['mine', 'new', 'new']);
});

test('a record does not speak for files outside its folder', () => {
  const dir = tempDir({ mine: 'mine', 'site/.trigraphs-files': '00  ../mine\r\n00  old\r\n', 'site/old': '' });
  put(join(dir, 'site'), { a: '1' }, () => {});
  expect([existsSync(join(dir, 'mine')), existsSync(join(dir, 'site/old'))]).toEqual([true, false]);
});
