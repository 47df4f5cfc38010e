import { existsSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { removeIfEmpty } from '../../io/files.ts';

/** Windows refuses to delete a file while a virus scanner has it open. These tries take about five seconds. */
const REMOVAL = { recursive: true, force: true, maxRetries: 10 };

/** `OUT/.work/LANG`: where the build of `OUT/LANG` keeps what is not finished. */
export class Staging {
  readonly dir: string;
  readonly lockPath: string;
  readonly draftDir: string;
  readonly scratchDir: string;
  readonly checkpointPath: string;
  /** Beside `.work`, which users may delete. */
  readonly earlierCountsDir: string;

  constructor(results: string) {
    const within = (parent: string): string => join(parent, '.work', basename(results));
    const beside = within(dirname(results));
    // Around a container's volume, the disk may be read-only, and is gone with the container.
    const isInside = existsSync(`${within(results)}.lock`) || (isMountPoint(results) && !existsSync(`${beside}.lock`));
    this.dir = isInside ? within(results) : beside;
    this.lockPath = `${this.dir}.lock`;
    this.draftDir = join(this.dir, 'next');
    this.scratchDir = join(this.dir, 'scratch');
    this.checkpointPath = join(this.dir, 'counts.sqlite');
    this.earlierCountsDir = join(this.dir, '../../.counts', basename(results));
  }

  clearDraft(): void {
    for (const path of [this.draftDir, this.scratchDir]) rmSync(path, REMOVAL);
  }

  clearAll(): void {
    this.clearDraft();
    rmSync(this.checkpointPath, REMOVAL);
    removeIfEmpty(this.dir);
  }
}

function isMountPoint(dir: string): boolean {
  return existsSync(dir) && statSync(dir).dev !== statSync(dirname(dir)).dev;
}
