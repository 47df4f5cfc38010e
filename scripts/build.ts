/** Compiles pipeline/ into dist/, with the WebAssembly, the web page's bundle and the JSON Schemas. */

import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { z } from 'zod';
import { packageFile } from '../pipeline/io/files.ts';
import { languageFileSchema } from '../pipeline/model/language-file.ts';
import { graphSchema, levelSchema, manifestSchema, meaningsSchema, wordsSchema } from '../pipeline/model/pack.ts';
import { projectFileSchema } from '../pipeline/options/project-file.ts';
import { bundleEntryPoints } from './bundle.ts';
import { digestOfSources, isUpToDate, noteSources } from './sources.ts';
import { compileWasm } from './wasm.ts';

if (process.argv.includes('--if-changed') && isUpToDate()) process.exit();
const sources = digestOfSources();

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [packageFile('typescript', 'bin/tsc')], { stdio: 'inherit' });
await bundleEntryPoints('dist');
chmodSync('dist/cli/main.js', 0o755);
cpSync('pipeline', 'dist', { recursive: true, filter: (path) => !path.endsWith('.ts') });

const WASM_FOLDERS = { inflate: 'io/unpack', scanner: 'stages/count/readers', tally: 'stages/count' };
for (const [name, folder] of Object.entries(WASM_FOLDERS)) {
  rmSync(`dist/${folder}/assembly`, { recursive: true });
  compileWasm(name, `pipeline/${folder}/assembly`);
}

// One classic script, since browsers refuse modules on a page that is opened from a file.
rmSync('dist/web/page', { recursive: true, force: true });
buildSync({
  entryPoints: ['pipeline/web/page/app.ts'],
  outfile: 'dist/web/static/app.js',
  bundle: true,
  minify: true,
  target: 'es2022',
});

mkdirSync('dist/schemas');
const schemas = {
  level: levelSchema,
  words: wordsSchema,
  graph: graphSchema,
  manifest: manifestSchema,
  meanings: meaningsSchema,
  language: languageFileSchema,
  config: projectFileSchema(),
};
for (const [name, schema] of Object.entries(schemas)) {
  // As input, objects may have further fields, so these schemas will go on accepting later packs.
  writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), null, 2)}\n`);
}
noteSources(sources);
