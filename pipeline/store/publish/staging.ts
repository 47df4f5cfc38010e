import { existsSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DATABASE_FILE } from '../database/corpus-file.ts';

/** Windows refuses to delete a file while a virus scanner has it open. These tries take about five seconds. */
const REMOVAL = { recursive: true, force: true, maxRetries: 10 };

/** `OUT/.work/LANG`: where the build of `OUT/LANG` keeps what is not finished. */
export class Staging {
  readonly lockPath: string;
  readonly draftDir: string;
  readonly scratchDir: string;
  readonly checkpointPath: string;
  /** Beside `.work`, which users may delete. */
  readonly earlierCountsDir: string;
  /** A build of schema 1 moved `OUT/LANG` here, for an instant, while it put the next in place. */
  readonly previousDir: string;
  private readonly dir: string;

  constructor(private readonly results: string) {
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
    this.previousDir = join(this.dir, 'previous');
  }

  /** Puts back a folder that a build of schema 1 left here when it was killed. Returns false if some of it has to stay. */
  returnPrevious(): boolean {
    const { previousDir, results } = this;
    if (existsSync(previousDir) && !existsSync(results)) renameSync(previousDir, results);
    if (!existsSync(previousDir)) return true;
    if (existsSync(join(results, DATABASE_FILE))) return false;
    // As bytes, since a name need not be UTF-8. The database goes last, so that this can be interrupted too.
    const at = (folder: string, name: Buffer): Buffer => Buffer.concat([Buffer.from(join(folder, '/')), name]);
    const isDatabase = (name: Buffer): number => Number(String(name) === DATABASE_FILE);
    for (const name of readdirSync(previousDir, 'buffer').sort((a, b) => isDatabase(a) - isDatabase(b))) {
      if (!existsSync(at(results, name))) renameSync(at(previousDir, name), at(results, name));
    }
    if (readdirSync(previousDir).length > 0) return false;
    rmdirSync(previousDir);
    return true;
  }

  clearDraft(): void {
    for (const path of [this.draftDir, this.scratchDir]) rmSync(path, REMOVAL);
  }

  clearAll(): void {
    rmSync(existsSync(this.previousDir) ? this.checkpointPath : this.dir, REMOVAL);
  }
}

function isMountPoint(dir: string): boolean {
  return existsSync(dir) && statSync(dir).dev !== statSync(dirname(dir)).dev;
}
