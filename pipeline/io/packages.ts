/** Packages that the user installs, which Node would not find from where our code lies. */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { resolveUserPath } from './paths.ts';

const MANIFEST = new URL('../../package.json', import.meta.url);

function isOurDependency(name: string): boolean {
  return Object.hasOwn(JSON.parse(readFileSync(MANIFEST, 'utf8')).dependencies, name);
}

/** A package's folder: at or above the current one, or else beside ours. Our dependencies keep their own version. */
export function findPackage(name: string): string | undefined {
  const starts = isOurDependency(name) ? [MANIFEST] : [resolveUserPath('package.json'), MANIFEST];
  return starts
    .flatMap((start) => createRequire(start).resolve.paths(name) ?? [])
    .map((modules) => join(modules, name))
    .find((folder) => existsSync(join(folder, 'package.json')));
}
