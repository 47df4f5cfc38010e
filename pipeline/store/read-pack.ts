import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPack, type Pack } from '../games/pack.ts';
import { PackPublisher, settlePack } from './publish/pack-publisher.ts';

/** Loads the pack in a folder such as `out/es`. It waits for a publish, or finishes one that was interrupted. */
export async function readPack(dir: string): Promise<Pack> {
  const text = (file: string): string => readFileSync(join(dir, file), 'utf8');
  for (;;) {
    await settlePack(dir);
    let manifest: string | undefined;
    try {
      return await loadPack((file) => {
        const content = text(file);
        if (file === 'manifest.json') manifest = content;
        return JSON.parse(content);
      });
    } catch (error) {
      // A build may have begun to replace the files while they were being read.
      const hasMoved = new PackPublisher(dir).isUnsettled || (manifest && manifest !== text('manifest.json'));
      if (!hasMoved) throw error;
    }
  }
}
