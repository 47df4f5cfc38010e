import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { CorpusError } from '../errors.ts';
import { removeFile, replaceFile, writePieces } from '../io/files.ts';
import { displayPath } from '../io/paths.ts';
import { Replacement } from './replacement.ts';

/** The names of our files, one on each line. */
const RECORD = '.trigraphs-files';
const JOURNAL = '.trigraphs-journal';

interface Journal {
  before: string[];
  after: string[];
  /** Set once every new file is waiting in full. It stands for the results that they belong to. */
  edition?: string;
}

/** For each file's name, with `/` between folders, a function that makes the file at the path it is given. */
export type NewFiles = ReadonlyMap<string, (path: string) => void>;

/** A folder that we share with the user. We replace and delete the files that we recorded writing, and no others. */
export class OwnedFolder {
  constructor(
    readonly dir: string,
    /** The option that chose the folder. */
    private readonly flag: string,
    /** Recognises our files in a folder with no record, such as one from version 0.1. */
    private readonly recognise: () => string[],
  ) {}

  get ownedFiles(): string[] {
    return (this.read(RECORD)?.split(/\r?\n/) ?? this.recognise()).filter(isInside);
  }

  get isUnsettled(): boolean {
    return existsSync(join(this.dir, JOURNAL));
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
    const journal: Journal = { before: this.ownedFiles, after: [...files.keys()] };
    this.checkWritable(journal.after, journal.before);
    mkdirSync(this.dir, { recursive: true });
    this.write(JOURNAL, JSON.stringify(journal));
    for (const [name, write] of files) this.replacement(name).prepare(write);
    this.write(JOURNAL, JSON.stringify({ ...journal, edition }));
  }

  /**
   * Ends what `prepare` began, in this process or in one that died. If the new files are all there and of this
   * edition, they take their places, in order. Otherwise they are thrown away. It can be repeated after any failure.
   */
  settle(edition: string): void {
    const text = this.read(JOURNAL);
    if (text === undefined) return;
    const journal: Journal = JSON.parse(text);
    const [before, after] = [journal.before.filter(isInside), journal.after.filter(isInside)];
    const waiting = after.filter((name) => this.replacement(name).isWaiting);
    if (journal.edition === edition) {
      this.checkWritable(waiting, before);
      for (const name of waiting) this.replacement(name).commit();
      for (const name of before) if (!after.includes(name)) removeFile(join(this.dir, name));
      this.write(RECORD, after.map((name) => `${name}\n`).join(''));
    } else {
      for (const name of waiting) this.replacement(name).discard();
    }
    removeFile(join(this.dir, JOURNAL));
  }

  /** Makes these texts our files, in place of those that we wrote before. */
  replaceAll(texts: ReadonlyMap<string, string>): void {
    const files = [...texts].map(([name, text]) => [name, (path: string) => writePieces(path, [text])] as const);
    this.settle('');
    try {
      this.prepare(new Map(files), '');
    } finally {
      this.settle('');
    }
  }

  private replacement(name: string): Replacement {
    return new Replacement(join(this.dir, name));
  }

  private read(name: string): string | undefined {
    const path = join(this.dir, name);
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  }

  private write(name: string, text: string): void {
    replaceFile(join(this.dir, name), text);
  }
}

/** Even a broken link holds its name. */
function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** A folder may come from anywhere, and its record must not speak for files outside it. */
function isInside(name: string): boolean {
  return name !== '' && !isAbsolute(name) && !name.split(/[/\\]/).includes('..');
}
