/** dist/ notes what it was compiled from, so that installing, testing and packing compile only once between them. */

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isFile } from '../pipeline/io/files.ts';

const NOTE = 'dist/.sources';

export function digestOfSources(): string {
  const below = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`);
  const files = [...below('pipeline'), ...below('scripts'), 'tsconfig.json', 'package.json', 'package-lock.json'];
  const hash = createHash('sha256');
  for (const file of files.filter(isFile).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

export function isUpToDate(): boolean {
  return isFile(NOTE) && readFileSync(NOTE, 'utf8') === digestOfSources();
}

export function noteSources(digest: string): void {
  writeFileSync(NOTE, digest);
}
