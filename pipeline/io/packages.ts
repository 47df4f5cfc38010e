/** Finds installed packages as Node does, so that it works under every package manager. */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { inputError } from '../errors.ts';
import { resolveUserPath } from './paths.ts';

const MANIFEST = new URL('../../package.json', import.meta.url);

export function isOurDependency(name: string): boolean {
  return Object.hasOwn(JSON.parse(readFileSync(MANIFEST, 'utf8')).dependencies, name);
}

/** A package's folder, as seen from the current folder or else from ours. Our dependencies keep their own version. */
export function findPackage(name: string): string | undefined {
  const starts = isOurDependency(name) ? [MANIFEST] : [resolveUserPath('package.json'), MANIFEST];
  // A package that lists its exports hides its package.json, and one that does not may have no entry point.
  const [file] = starts.flatMap((start) => resolve(`${name}/package.json`, start) ?? resolve(name, start) ?? []);
  if (!file) return undefined;
  let folder = dirname(file);
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

function resolve(request: string, start: string | URL): string | undefined {
  try {
    return createRequire(start).resolve(request);
  } catch {
    return undefined;
  }
}

export function packageFolder(name: string): string {
  const folder = findPackage(name);
  if (!folder) throw missingPackageError(name);
  return folder;
}

export function missingPackageError(name: string): Error {
  const hint = isOurDependency(name)
    ? 'It comes with trigraph-corpus, so install that again.'
    : `Run: npm install ${name}`;
  return inputError(`The package ${name} is not installed.`, hint);
}
