import { createHash } from 'node:crypto';
import { accessSync, constants, copyFileSync, existsSync, lstatSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { CorpusError, type Warn } from '../../errors.ts';
import { isFile, removeFile, replaceFile, writePieces } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { Replacement } from './replacement.ts';

/** Where a copy goes of each file of ours that the user has changed. */
const EDITED = '.trigraphs-edited';

/** Files by name, each with its SHA-256, or with '' where that is not known. */
type Checksums = Record<string, string>;

interface Journal {
  before: Checksums;
  after: Checksums;
  /** Set once every new file is waiting in full. It stands for the results that they belong to. */
  edition?: string;
}

/** For each file's name, with `/` between folders, a function that makes the file at the path it is given. */
export type NewFiles = ReadonlyMap<string, (path: string) => void>;

/** A folder that we share with the user. We replace and delete the files that we recorded writing, and no others. */
export class OwnedFolder {
  private readonly recordPath: string;
  private readonly journalPath: string;

  constructor(
    readonly dir: string,
    /** The option that chose the folder. */
    private readonly flag: string,
    /** Recognises our files in a folder with no record, such as one from version 0.1. */
    private readonly recognise: () => string[],
    /** Keeps the records of a pack and a site apart, since they may share a folder. */
    prefix = '.trigraphs',
  ) {
    this.recordPath = join(dir, `${prefix}-files`);
    this.journalPath = join(dir, `${prefix}-journal`);
  }

  get ownedFiles(): string[] {
    return namesIn(this.record());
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
        `Move ${it} away, or choose another ${this.flag}.`,
      );
    }
    for (const folder of folders) accessSync(folder, constants.W_OK);
  }

  /** Puts the new files beside the old ones, which stay as they are until `settle`. */
  prepare(files: NewFiles, edition: string): void {
    const journal: Journal = { before: this.record(), after: withoutChecksums([...files.keys()]) };
    this.checkWritable([...files.keys()]);
    mkdirSync(this.dir, { recursive: true });
    replaceFile(this.journalPath, JSON.stringify(journal));
    for (const [name, write] of files) {
      this.replacement(name).prepare((path) => {
        write(path);
        journal.after[name] = checksumOf(path);
      });
    }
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
      this.keepEdits([...waiting, ...stale], journal.before, warn);
      for (const name of waiting) this.replacement(name).commit();
      for (const name of stale) removeFile(join(this.dir, name));
      replaceFile(this.recordPath, after.map((name) => `${journal.after[name]}  ${name}\n`).join(''));
    } else {
      for (const name of waiting) this.replacement(name).discard();
    }
    removeFile(this.journalPath);
  }

  /** Makes these texts our files, in place of those that we wrote before. */
  replaceAll(texts: ReadonlyMap<string, string>, warn: Warn): void {
    const files = [...texts].map(([name, text]) => [name, (path: string) => writePieces(path, [text])] as const);
    this.settle('', warn);
    try {
      this.prepare(new Map(files), '');
    } finally {
      this.settle('', warn);
    }
  }

  /** In the format of `sha256sum`. */
  private record(): Checksums {
    if (!existsSync(this.recordPath)) return withoutChecksums(this.recognise());
    const lines = readFileSync(this.recordPath, 'utf8').matchAll(/^(\w+) {2}(.+)$/gm);
    return Object.fromEntries(Array.from(lines, ([, checksum, name]) => [name, checksum]));
  }

  private keepEdits(names: readonly string[], recorded: Checksums, warn: Warn): void {
    const edited = names
      .filter((name) => recorded[name] && isFile(join(this.dir, name)))
      .map((name) => ({ name, checksum: checksumOf(join(this.dir, name)) }))
      .filter(({ name, checksum }) => checksum !== recorded[name]);
    for (const { name, checksum } of edited) {
      const copy = new Replacement(join(this.dir, EDITED, `${name}.${checksum.slice(0, 8)}`));
      copy.prepare((path) => copyFileSync(join(this.dir, name), path));
      copy.commit();
    }
    if (edited.length === 0) return;
    const changed = edited.map(({ name }) => name).join(', ');
    warn(`Changes to ${changed} were replaced. Your version is kept in ${displayPath(join(this.dir, EDITED))}.`);
  }

  private replacement(name: string): Replacement {
    return new Replacement(join(this.dir, name));
  }
}

function withoutChecksums(names: readonly string[]): Checksums {
  return Object.fromEntries(names.map((name) => [name, '']));
}

function checksumOf(path: string): string {
  return createHash('sha256').update(readFileSync(path)).digest('hex');
}

/** A folder may come from anywhere, and its record must not speak for files outside it. */
function namesIn(files: Checksums): string[] {
  return Object.keys(files).filter((name) => !isAbsolute(name) && !name.split(/[/\\]/).includes('..'));
}

/** Even a broken link holds its name. */
function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
