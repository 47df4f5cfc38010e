/** Compiles the hot loops. That takes most of a build's time, so the results are kept until their source changes. */

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { fingerprint } from '../pipeline/io/files.ts';

const COMPILER = 'node_modules/assemblyscript';
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub'];

export function compileWasm(name: string, folder: string): void {
  const sources = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const { version } = JSON.parse(readFileSync(`${COMPILER}/package.json`, 'utf8'));
  const compiled = `node_modules/.cache/trigraphs/${name}-${fingerprint(sources, version, FLAGS)}.wasm`;
  if (!existsSync(compiled)) {
    const command = [`${COMPILER}/bin/asc.js`, `${folder}/${name}.ts`, '-o', compiled, ...FLAGS];
    execFileSync(process.execPath, command, { stdio: 'inherit' });
  }
  cpSync(compiled, `dist/${name}.wasm`);
}
