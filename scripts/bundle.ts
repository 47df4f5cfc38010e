/** Node takes longer to find three hundred modules than to build a small pack, so each entry point is bundled into a few. */

import { readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { build, type Plugin } from 'esbuild';

const ENTRY_POINTS = ['cli/main', 'stages/count/count-worker', 'stages/dictionary/dictionary-worker'];

/** A module finds its files from its own address, so it keeps the one that it has outside the bundle. */
function keepingAddresses(entry: string, replacements: Record<string, string>): Plugin {
  return {
    name: 'addresses',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const place = relative(dirname(entry), path).replaceAll(sep, '/').replace(/ts$/, 'js');
        const source = readFileSync(replacements[path] ?? path, 'utf8');
        return { loader: 'ts', contents: source.replaceAll('import.meta.url', `new URL('${place}', import.meta.url)`) };
      });
    },
  };
}

/** `replacements` maps the full path of a module to that of another, which a benchmark wants in its place. */
export async function bundleEntryPoints(dist: string, replacements: Record<string, string> = {}): Promise<void> {
  for (const name of ENTRY_POINTS) {
    const entry = join(import.meta.dirname, '../pipeline', `${name}.ts`);
    await build({
      entryPoints: [entry],
      outdir: join(dist, dirname(name)),
      chunkNames: 'bundled-[name]-[hash]',
      plugins: [keepingAddresses(entry, replacements)],
      bundle: true,
      splitting: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      target: 'node20',
      logLevel: 'error',
    });
  }
}
