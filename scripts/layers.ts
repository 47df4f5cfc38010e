/** The import rules of pipeline/, which `npm run lint` enforces. */

import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';

/**
 * A file may import from its own place, and from the rows below. Places that share a row may not import each other.
 * The longest name that fits a file is its place.
 */
const LAYERS = [
  ['cli/', 'index.ts'],
  ['build.ts', 'web/'],
  ['download-and-count.ts'],
  [
    'stages/download/',
    'stages/count/',
    'stages/dictionary/',
    'stages/prune/',
    'stages/meanings/',
    'stages/level/',
    'stages/export/',
  ],
  ['stages/'],
  ['store/', 'tables/'],
  ['events.ts'],
  ['options/', 'games/'],
  ['model/', 'graph/'],
  ['io/'],
  ['language/'],
  ['errors.ts', 'format.ts', 'remember.ts', 'sum.ts', 'versions.ts'],
];

/** These run in browsers, so neither they nor what they import may load a module of Node's. */
const PORTABLE = ['games/', 'graph/', 'web/page/'];

/** Only store/ talks to SQLite. The rest use its typed queries. */
const PRIVATE_TO_STORE = /^better-sqlite3|^node:sqlite$|^store\/database\/(connection|sqlite)\.ts$/;

const IMPORT = /^(?:import|export) (type )?(?:[\w\s{},*$]+ from )?'(.+)';$|\b(?:import|require)\('(.+?)'\)/gm;

interface Import {
  /** A path from pipeline/, or the name of a module. */
  target: string;
  isLocal: boolean;
  /** An import of types alone loads nothing. */
  isLoaded: boolean;
}

function importsOf(file: string): Import[] {
  return Array.from(readFileSync(`pipeline/${file}`, 'utf8').matchAll(IMPORT), ([, typeOnly, declared, called]) => {
    const name = declared ?? called!;
    const isLocal = name.startsWith('.');
    return { target: isLocal ? posix.join(posix.dirname(file), name) : name, isLocal, isLoaded: !typeOnly };
  });
}

function placeOf(file: string): string | undefined {
  return LAYERS.flat()
    .filter((place) => file.startsWith(place))
    .sort((a, b) => b.length - a.length)[0];
}

function rowOf(file: string): number {
  return LAYERS.findIndex((row) => row.includes(placeOf(file) ?? ''));
}

const files = readdirSync('pipeline', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'));
const imports = new Map(files.map((file) => [file, importsOf(file)]));

function loadsNode({ target, isLocal, isLoaded }: Import, seen = new Set<string>()): boolean {
  if (!isLoaded || seen.has(target)) return false;
  seen.add(target);
  return isLocal ? (imports.get(target) ?? []).some((next) => loadsNode(next, seen)) : isBuiltin(target);
}

function objection(file: string, imported: Import): string | undefined {
  const { target, isLocal } = imported;
  if (PRIVATE_TO_STORE.test(target) && !file.startsWith('store/')) return 'only store/ talks to SQLite';
  if (isLocal && placeOf(target) !== placeOf(file) && rowOf(target) <= rowOf(file)) return 'that is not a lower layer';
  if (PORTABLE.some((place) => file.startsWith(place)) && loadsNode(imported)) return 'a browser has no Node modules';
  return undefined;
}

function faultsOf(file: string): string[] {
  if (!placeOf(file)) return [`pipeline/${file} is in no layer.`];
  return imports.get(file)!.flatMap((imported) => {
    const reason = objection(file, imported);
    return reason ? [`pipeline/${file} may not import ${imported.target}: ${reason}.`] : [];
  });
}

const faults = files.flatMap(faultsOf);
if (faults.length > 0) {
  console.error([...faults, 'The layers are in scripts/layers.ts.'].join('\n'));
  process.exitCode = 1;
}
