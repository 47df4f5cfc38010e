import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CorpusError, messageOf, type Warn } from '../../errors.ts';
import { flagOf } from '../../format.ts';
import { fingerprint, isFile, moveFile, realPath } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import { OPTION_GROUPS } from '../../options/options.ts';
import { DATABASE_FILE, stepsAt } from '../database/corpus-file.ts';
import type { Steps } from '../database/steps.ts';
import { type Lock, tryLock } from './lock.ts';
import { OwnedFolder } from './owned-folder.ts';
import { MANIFEST, packFiles, packFolderKind } from './pack-contents.ts';
import { Replacement } from './replacement.ts';
import { Staging } from './staging.ts';

/** The settings of a build, with the paths that it reads among them. */
export interface ExportPlan {
  levels: number;
  glossary?: string | readonly string[];
}

/** `OUT/LANG`. Its database decides which results count: the pack's files follow once it has been replaced. */
export class PackPublisher {
  readonly databasePath: string;
  private readonly folder: OwnedFolder;

  constructor(readonly dir: string) {
    this.databasePath = join(dir, DATABASE_FILE);
    this.folder = new OwnedFolder(
      dir,
      packFolderKind(dir, () => stepsAt(this.databasePath)),
    );
  }

  get isUnsettled(): boolean {
    return this.folder.isUnsettled;
  }

  /** Throws if an export would replace a file of the user's, or one that the build reads. */
  checkExport(plan: ExportPlan): void {
    const names = packFiles(plan.levels, Boolean(plan.glossary?.length));
    const touched = [...names, ...this.folder.ownedFiles].map((name) => join(this.dir, name)).filter(existsSync);
    // The search of an input folder passes over the recorded files, unless it starts below the record.
    const readThrough = (file: string): string[] => [file, dirname(file)].filter((path) => path !== this.dir);
    for (const { flag, read } of pathsRead(plan)) {
      const clash = touched.find((file) => readThrough(file).map(realPath).includes(read));
      if (!clash) continue;
      throw new CorpusError(
        'disk',
        `${displayPath(clash)} is read through ${flag}, and would be overwritten by the export.`,
        `Give ${flag} a copy that is kept elsewhere, or choose another --out.`,
      );
    }
    this.folder.checkWritable(names);
  }

  /** Takes the files in `draftDir`, to be put in place once the database has these steps. */
  prepare(draftDir: string, steps: Steps): void {
    const names = readdirSync(draftDir, { recursive: true, encoding: 'utf8' })
      .filter((name) => isFile(join(draftDir, name)))
      .map((name) => name.replaceAll(sep, '/'))
      .filter((name) => name !== DATABASE_FILE && name !== MANIFEST)
      .sort();
    const files = [...names, MANIFEST].map(
      (name) => [name, (to: string) => moveFile(join(draftDir, name), to)] as const,
    );
    this.folder.prepare(new Map(files), editionOf(steps));
  }

  /** Finishes a publish that got as far as the database, and undoes one that did not. */
  settle(warn: Warn): void {
    // Never put in place later: a client may have written to the old one since.
    new Replacement(this.databasePath).discard();
    if (this.isUnsettled) this.folder.settle(editionOf(stepsAt(this.databasePath)), warn);
  }
}

function editionOf(steps: Steps): string {
  return fingerprint(
    Object.entries(steps)
      .map(([name, step]) => `${name} ${step.fingerprint}`)
      .sort(),
  );
}

/** Every path that an option names, so that a new option is guarded from the start. */
function pathsRead(plan: ExportPlan): { flag: string; read: string }[] {
  const values = new Map<string, unknown>(Object.entries(plan));
  return Object.values(OPTION_GROUPS)
    .flatMap((group) => Object.entries(group))
    .filter(([, { type }]) => type.typedAs.includes('path'))
    .flatMap(([option]) =>
      [values.get(option)]
        .flat()
        .filter((path) => typeof path === 'string')
        .map((path) => ({ flag: flagOf(option), read: realPath(path === '-' ? '/dev/stdin' : path) })),
    );
}

/** For a reader of the pack in `dir`: waits for a publish that is under way, or finishes one that was interrupted. */
export async function settlePack(dir: string, warn: Warn = process.emitWarning): Promise<void> {
  const pack = new PackPublisher(realPath(dir));
  while (pack.isUnsettled) {
    let lock: Lock | undefined;
    try {
      lock = tryLock(new Staging(pack.dir).lockPath);
      if (lock) pack.settle(warn);
      else await sleep(50);
    } catch (error) {
      if (error instanceof CorpusError) throw error;
      throw new CorpusError(
        'bad-pack',
        `A build was interrupted while it replaced the files in ${displayPath(dir)}, and that cannot be finished now (${messageOf(error)}).`,
        'Run the build again, or this command as a user who can write there.',
        { cause: error },
      );
    } finally {
      lock?.release();
    }
  }
}
