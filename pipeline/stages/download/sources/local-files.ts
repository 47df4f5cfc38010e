import { type BigIntStats, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { inputError } from '../../../errors.ts';
import { reasonToPassOver } from '../../../io/file-kinds.ts';
import { displayPath, withoutHome } from '../../../io/paths.ts';
import { ownedPack } from '../../../store/publish/pack-contents.ts';
import type { PassedOver } from '../../passed-over.ts';

export interface LocalFile {
  path: string;
  /** Its path from the `--input` that led to it. */
  label: string;
  bytes: number;
  /** Changes whenever the content may have. */
  stamp: string;
  isInFolder: boolean;
}

const DATABASE = /^corpus\.sqlite(-wal|-shm|-journal)?$/;

/** Windows' shells leave `*` and `?` to the program. A pattern that matches nothing stands for itself. */
export function expandWildcards(path: string): string[] {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const escaped = basename(path).replace(/[\\^$.+()[\]{}|]/g, '\\$&');
  const pattern = new RegExp(`^(?!\\.)${escaped.replace(/\*+/g, '.*').replaceAll('?', '.')}$`, 'iu');
  const matches = expandWildcards(dirname(path))
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) => readdirSync(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : [])));
  return matches.length > 0 ? matches.sort() : [path];
}

/** Finds the corpus files at each path that it is given. */
export class FileFinder {
  readonly found: LocalFile[] = [];
  /** Device and inode, so that no link or second spelling makes a file count twice. */
  private readonly seen = new Set<string>();
  private readonly exported = new Set<string>();

  constructor(
    private readonly passedOver: PassedOver,
    private readonly ownFolders: readonly string[],
  ) {}

  search(argument: string): void {
    const path = resolve(argument);
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats)
      throw inputError(`There is no file or folder ${displayPath(path)}.`, 'Check the path given to --input.');
    // A shell's `shards/*` names these as well. A hidden file is only ever named on purpose.
    const reason = stats.isDirectory() ? undefined : reasonToPassOver(basename(path));
    if (reason && reason !== 'hidden') this.passOver(path, reason);
    else this.take(path, basename(withoutHome(path)), stats, false);
  }

  private searchFolder(folder: string, label: string): void {
    const entries = readdirSync(folder).sort();
    for (const name of ownedPack(folder).ownedFiles) this.exported.add(join(folder, name));
    const parent = basename(folder).replace(/^\.+/, '');
    const reasonFor = (entry: string, path: string): string | undefined => {
      if (this.ownFolders.includes(path)) return "the build's own folder";
      if (DATABASE.test(entry) || this.exported.has(path)) return 'written by a build';
      return reasonToPassOver(`${parent}/${entry}`);
    };
    for (const entry of entries) {
      const path = join(folder, entry);
      const reason = reasonFor(entry, path);
      const stats = reason ? undefined : statSync(path, { bigint: true, throwIfNoEntry: false });
      if (stats?.isFile() || stats?.isDirectory()) this.take(path, `${label}/${entry}`, stats, true);
      else this.passOver(path, reason ?? 'a broken link or a device');
    }
  }

  private take(path: string, label: string, stats: BigIntStats, isInFolder: boolean): void {
    const { dev, ino, size, mtimeNs, ctimeNs } = stats;
    const key = ino === 0n ? realpathSync(path) : [dev, ino].join(':');
    const isNew = this.seen.size < this.seen.add(key).size;
    if (!isNew) this.passOver(path, 'already among the inputs');
    else if (stats.isDirectory()) this.searchFolder(path, label);
    // `cp -p` and `touch` can put back the modification time, but not the change time.
    else this.found.push({ path, label, bytes: Number(size), stamp: [size, mtimeNs, ctimeNs].join(' '), isInFolder });
  }

  private passOver(path: string, reason: string): void {
    this.passedOver.add(displayPath(path), reason);
  }
}
