import { chmodSync, chownSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { realPath, removeFile, renameFile, sizeOf } from '../../io/files.ts';

/** The next version of one file. It waits beside the file, on the same disk, so that one rename puts it in place. */
export class Replacement {
  readonly folder: string;
  private readonly target: string;
  private readonly waiting: string;

  constructor(path: string) {
    // A link stays a link, and what it leads to is replaced.
    this.target = realPath(path);
    this.folder = dirname(this.target);
    this.waiting = join(this.folder, `.${basename(this.target)}.trigraphs-new`);
  }

  get isWaiting(): boolean {
    return sizeOf(this.waiting) !== undefined;
  }

  /** `write` makes the new file at the path that it is given. It then gets the old one's mode and owner. */
  prepare(write: (path: string) => void): void {
    mkdirSync(this.folder, { recursive: true });
    write(this.waiting);
    const old = statSync(this.target, { throwIfNoEntry: false });
    if (!old) return;
    try {
      chmodSync(this.waiting, old.mode);
      chownSync(this.waiting, process.getuid?.() === 0 ? old.uid : -1, old.gid);
    } catch {
      // Some disks have no owners, and only a member may give a file to a group.
    }
  }

  commit(): void {
    renameFile(this.waiting, this.target);
  }

  discard(): void {
    removeFile(this.waiting);
  }
}
