import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { CorpusError, type Warn } from '../../errors.ts';
import { isFile, removeFile, removeIfEmpty, replaceFile, syncFolder, writeFlushed } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { keepCopies } from './edited-files.ts';
import { type Checksums, checksumOf, readRecord, recordNames, withUnixLineEnds, writeRecord } from './file-record.ts';
import { Replacement } from './replacement.ts';

/** How the folder of a pack differs from that of a site. */
interface FolderKind {
  /** The option that chose the folder. */
  flag: string;
  /** Begins the names of the record and the journal, since a pack and a site may share a folder. */
  stem: string;
  /** The names that our files have here, going by what the folder holds. The record may be missing or out of date. */
  recognise(): string[];
  /** Whether a file's own content shows that it is as we wrote it. */
  isIntact?(content: Buffer): boolean;
}

interface Journal {
  /** An older journal has a single checksum for each file, or ''. */
  before: Record<string, string | string[]>;
  after: Record<string, string>;
  /** Set once every new file is waiting in full. It stands for the results that they belong to. */
  edition?: string;
}

/** For each file's name, with `/` between folders, a function that makes the file at the path it is given. */
type NewFiles = ReadonlyMap<string, (path: string) => void>;

/** A folder that we share with the user. We replace and delete our own files alone, and keep a copy when in doubt. */
export class OwnedFolder {
  private readonly journalPath: string;

  constructor(
    readonly dir: string,
    private readonly kind: FolderKind,
  ) {
    this.journalPath = join(dir, `.${kind.stem}-journal`);
  }

  get ownedFiles(): string[] {
    return [...namesIn(this.knownFiles()), ...recordNames(this.kind.stem)];
  }

  get isUnsettled(): boolean {
    return existsSync(this.journalPath);
  }

  /** Throws unless these files can be written at no cost to the user. */
  checkWritable(names: readonly string[], owned = this.ownedFiles): void {
    const paths = (some: readonly string[]): string[] => some.map((name) => join(this.dir, name));
    const folders = [...new Set(paths(names).map(dirname))].filter(isTaken);
    const inTheWay = folders.filter((path) => !statSync(path, { throwIfNoEntry: false })?.isDirectory());
    if (inTheWay.length === 0) {
      const isOurs = (path: string): boolean =>
        paths(owned).includes(path) && !statSync(path, { throwIfNoEntry: false })?.isDirectory();
      inTheWay.push(...paths(names).filter((path) => isTaken(path) && !isOurs(path)));
    }
    if (inTheWay.length > 0) {
      const [is, it] = inTheWay.length === 1 ? ['is', 'it'] : ['are', 'them'];
      throw new CorpusError(
        'disk',
        `${inTheWay.map(displayPath).join(', ')} ${is} not from a build, and would be overwritten.`,
        `Move ${it} away, or choose another ${this.kind.flag}.`,
      );
    }
    for (const folder of folders) accessSync(folder, constants.W_OK);
  }

  /** Puts the new files beside the old ones, which stay as they are until `settle`. */
  prepare(files: NewFiles, edition: string): void {
    const names = [...files.keys()];
    const journal: Journal = { before: this.knownFiles(), after: Object.fromEntries(names.map((name) => [name, ''])) };
    this.checkWritable(names);
    mkdirSync(this.dir, { recursive: true });
    replaceFile(this.journalPath, JSON.stringify(journal));
    for (const [name, write] of files) {
      this.replacement(name).prepare((path) => {
        write(path);
        journal.after[name] = checksumOf(readFileSync(path));
      });
    }
    this.syncFolders(names);
    replaceFile(this.journalPath, JSON.stringify({ ...journal, edition }));
  }

  /**
   * Ends what `prepare` began, in this process or in one that died. If the new files are all there and of this
   * edition, they take their places, in order. Otherwise they are thrown away. It can be repeated after any failure.
   */
  settle(edition: string, warn: Warn): void {
    if (!this.isUnsettled) return;
    const journal: Journal = JSON.parse(readFileSync(this.journalPath, 'utf8'));
    const [before, after] = [namesIn(journal.before), namesIn(journal.after)];
    const waiting = after.filter((name) => this.replacement(name).isWaiting);
    if (journal.edition === edition) {
      const stale = before.filter((name) => !after.includes(name) && isFile(join(this.dir, name)));
      this.checkWritable(waiting, before);
      const doubtful = [...waiting, ...stale].filter((name) => !this.isExpendable(name, journal));
      keepCopies(this.dir, doubtful, (name) => Boolean(journal.before[name]?.length), warn);
      for (const name of waiting) this.replacement(name).commit();
      for (const name of stale) removeFile(join(this.dir, name));
      this.syncFolders([...after, ...stale]);
      writeRecord(this.dir, this.kind.stem, journal.after);
    } else {
      for (const name of waiting) this.replacement(name).discard();
    }
    for (const name of [...before, ...after]) this.removeEmptyFolders(dirname(name));
    for (const path of [`${this.journalPath}.new`, this.journalPath]) removeFile(path);
  }

  /** Makes these texts our files, in place of those that we wrote before. */
  replaceAll(texts: ReadonlyMap<string, string>, warn: Warn): void {
    const files = [...texts].map(([name, text]) => [name, (path: string) => writeFlushed(path, text)] as const);
    this.settle('', warn);
    try {
      this.prepare(new Map(files), '');
    } finally {
      this.settle('', warn);
    }
  }

  private knownFiles(): Checksums {
    const recognised = Object.fromEntries(this.kind.recognise().map((name) => [name, []]));
    return { ...recognised, ...readRecord(this.dir, this.kind.stem) };
  }

  /** Nothing is lost with a file that is as we wrote it, or as we are about to. */
  private isExpendable(name: string, { before, after }: Journal): boolean {
    if (!isFile(join(this.dir, name))) return true;
    const content = readFileSync(join(this.dir, name));
    const ours = [before[name], after[name]].flat();
    return [content, withUnixLineEnds(content)].some((it) => ours.includes(checksumOf(it)) || this.kind.isIntact?.(it));
  }

  /** A rename can be lost in a power cut until its folder is flushed. */
  private syncFolders(names: readonly string[]): void {
    for (const folder of new Set(names.map((name) => this.replacement(name).folder))) syncFolder(folder);
  }

  private removeEmptyFolders(name: string): void {
    if (name !== '.' && removeIfEmpty(join(this.dir, name))) this.removeEmptyFolders(dirname(name));
  }

  private replacement(name: string): Replacement {
    return new Replacement(join(this.dir, name));
  }
}

/** A folder may come from anywhere, and its record must not speak for files outside it. */
function namesIn(files: object): string[] {
  return Object.keys(files).filter((name) => !isAbsolute(name) && !name.split(/[/\\]/).includes('..'));
}

/** Even a broken link holds its name. */
function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
