import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/cli.ts';

/** Compiles a release's program.mts against the package in `checkout`, runs it in `dir`, and gives what it printed. */
export function runProgram(release: string, checkout: string, dir: string): string {
  writeFileSync(join(dir, 'package.json'), '{}');
  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(checkout, join(dir, 'node_modules/trigraph-corpus'));
  copyFileSync(join(import.meta.dirname, release, 'program.mts'), join(dir, 'program.mts'));
  writeFileSync(join(dir, 'list.txt'), 'casita 50\ncamino 40\ncanción 30\nCamino 5\n');
  const run = (command: string, line: string) => execFileSync(command, line.split(' '), { cwd: dir, encoding: 'utf8' });
  run(join(ROOT, 'node_modules/.bin/tsc'), '--ignoreConfig --strict --module nodenext --target es2023 program.mts');
  return run(process.execPath, 'program.mjs');
}
