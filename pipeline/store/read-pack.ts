import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type LoadOptions, loadPack, type Pack } from '../games/pack.ts';
import { type PackReader, parsePackFile } from '../games/pack-files.ts';
import { ownedPack } from './publish/pack-contents.ts';
import { settlePack } from './publish/pack-publisher.ts';

/** Loads the pack in a folder such as `out/es`. It waits for a publish, or finishes one that was interrupted. */
export function readPack(dir: string, options?: LoadOptions): Promise<Pack> {
  return readBetweenPublishes(dir, (read) => loadPack(read, options));
}

/** Lets `load` read the files of one build, and starts it again if the next build replaces them meanwhile. */
export async function readBetweenPublishes<Result>(
  dir: string,
  load: (read: PackReader) => Promise<Result>,
): Promise<Result> {
  const text = (file: string): string => readFileSync(join(dir, file), 'utf8');
  for (;;) {
    await settlePack(dir);
    let manifest: string | undefined;
    try {
      return await load((file) => {
        const content = text(file);
        if (file === 'manifest.json') manifest = content;
        return parsePackFile(content);
      });
    } catch (error) {
      const hasMoved = ownedPack(dir).isUnsettled || (manifest && manifest !== text('manifest.json'));
      if (!hasMoved) throw error;
    }
  }
}
