import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPack, type Pack } from '../games/pack.ts';
import type { PackReader } from '../games/pack-files.ts';
import { PackPublisher, settlePack } from './publish/pack-publisher.ts';

/** Loads the pack in a folder such as `out/es`. It waits for a publish, or finishes one that was interrupted. */
export function readPack(dir: string): Promise<Pack> {
  return readBetweenPublishes(dir, loadPack);
}

/** Lets `load` read the files of one build, and starts it again if the next build replaces them meanwhile. */
export async function readBetweenPublishes<Result>(
  dir: string,
  load: (read: PackReader) => Promise<Result>,
): Promise<Result> {
  // Some editors save JSON with a byte order mark, which the decoder drops.
  const text = (file: string): string => new TextDecoder().decode(readFileSync(join(dir, file)));
  for (;;) {
    await settlePack(dir);
    let manifest: string | undefined;
    try {
      return await load((file) => {
        const content = text(file);
        if (file === 'manifest.json') manifest = content;
        return JSON.parse(content);
      });
    } catch (error) {
      const hasMoved = new PackPublisher(dir).isUnsettled || (manifest && manifest !== text('manifest.json'));
      if (!hasMoved) throw error;
    }
  }
}
