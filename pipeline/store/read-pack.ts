import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPack, type Pack } from '../games/pack.ts';

/** Loads the pack in a folder such as `out/es`. */
export async function readPack(dir: string): Promise<Pack> {
  const text = (file: string): string => readFileSync(join(dir, file), 'utf8');
  for (;;) {
    let manifest = '';
    const pack = await loadPack((file) => {
      const content = text(file);
      if (file === 'manifest.json') manifest = content;
      return JSON.parse(content);
    });
    // A build may have replaced the folder while its files were being read.
    if (text('manifest.json') === manifest) return pack;
  }
}
