import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { formatCount } from '../../../format.ts';
import { displayPath } from '../../../io/paths.ts';
import { compareCodePoints } from '../../../language/word.ts';
import type { Input } from '../../../model/corpus.ts';
import type { LocalFile } from './local-files.ts';

/** An input costs a task, a sorted run, a row in the checkpoint and an entry in the manifest. */
const MOST_SINGLE_FILES = 100;
/** Enough to keep the workers level, and to lose little to an interruption. */
const BUNDLES = 16;
/** Opening a file and telling its format take about as long as reading this much more of it. */
const OVERHEAD_BYTES = 4000;

function single({ path, label, stamp, isInFolder }: LocalFile): Input {
  return { name: displayPath(path), label, path, identity: `${realpathSync(path)} ${stamp}`, mayBeEmpty: isInFolder };
}

function bundle(files: LocalFile[]): Input {
  const first = single(files[0]!);
  if (files.length === 1) return { ...first, mayBeEmpty: true };
  const identity = createHash('sha256').update(first.identity);
  for (const { label, stamp } of files) identity.update(`\0${label} ${stamp}`);
  const others = ` and ${formatCount(files.length - 1)} more`;
  return {
    name: first.name + others,
    label: first.label + others,
    path: first.path,
    identity: identity.digest('hex'),
    mayBeEmpty: true,
    bundle: { paths: files.map(({ path }) => path), bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) },
  };
}

/** An input for each file or, if they are many, for each stretch of them in the order of their names. */
export function inputsOf(files: readonly LocalFile[]): Input[] {
  if (files.length <= MOST_SINGLE_FILES) return files.map(single);
  const work = files.reduce((sum, { bytes }) => sum + bytes + OVERHEAD_BYTES, 0);
  const stretches = Array.from({ length: BUNDLES }, (): LocalFile[] => []);
  let workBefore = 0;
  for (const file of files.toSorted(
    (a, b) => compareCodePoints(a.label, b.label) || compareCodePoints(a.path, b.path),
  )) {
    stretches[Math.floor((BUNDLES * workBefore) / work)]!.push(file);
    workBefore += file.bytes + OVERHEAD_BYTES;
  }
  return stretches.filter((stretch) => stretch.length > 0).map(bundle);
}
