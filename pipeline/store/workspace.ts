import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { CorpusError } from '../errors.ts';
import { sizeOf, syncFile } from '../io/files.ts';
import { Checkpoint } from './checkpoint.ts';
import { Connection } from './connection.ts';
import { DATABASE_FILE, openCorpusFile, readSteps } from './corpus-file.ts';
import { Draft } from './draft.ts';
import { acquireLock, type Lock } from './lock.ts';
import { checkMigratable, migrate } from './schema.ts';
import type { Step, StepName, Steps } from './steps.ts';

/** What an export replaces. Anything else in the folder is the user's, and stays. */
const OUR_FILES = /^(corpus\.sqlite(-wal|-shm|-journal)?|levels[/\\]\d+\.json)$/;
const FREE_SHARE_WORTH_A_VACUUM = 0.3;

function isSpecial(stats: Stats): boolean {
  return stats.isFIFO() || stats.isSocket();
}

function refuseForeignManifest(path: string): void {
  if (!existsSync(path) || readFileSync(path, 'utf8').includes('"countsEstimated"')) return;
  throw new CorpusError('disk', `${path} is not from a build, and would be overwritten.`, 'Choose another --out.');
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

/**
 * One build's hold on `OUT/LANG`. Nothing there is written in place: stages work on a draft in
 * `OUT/.work/LANG`, which is renamed into place when all went well.
 */
export class Workspace {
  /** The finished work in the draft, or in the published database while there is no draft. */
  steps: Steps = {};
  /** The next `OUT/LANG`. */
  readonly draftDir: string;
  readonly scratchDir: string;
  private readonly previousDir: string;
  private readonly checkpointPath: string;
  private connection: Connection | undefined;
  private openCheckpoint: Checkpoint | undefined;
  private publishedSteps: Steps = {};

  private constructor(
    readonly dir: string,
    private readonly lang: string,
    private readonly workDir: string,
    private readonly lock: Lock,
  ) {
    this.draftDir = join(workDir, 'next');
    this.scratchDir = join(workDir, 'scratch');
    this.previousDir = join(workDir, 'previous');
    this.checkpointPath = join(workDir, 'counts.sqlite');
  }

  static async open(out: string, lang: string, signal: AbortSignal, onWait: () => void): Promise<Workspace> {
    const named = resolve(out, lang);
    // A rename needs the draft on the same disk, even when the folder is a link to another.
    const dir = existsSync(named) ? realpathSync(named) : named;
    const workDir = join(dirname(dir), '.work', basename(dir));
    const workspace = new Workspace(dir, lang, workDir, await acquireLock(`${workDir}.lock`, signal, onWait));
    try {
      workspace.recover();
      return workspace;
    } catch (error) {
      workspace.close();
      throw error;
    }
  }

  get databasePath(): string {
    return join(this.dir, DATABASE_FILE);
  }

  get checkpoint(): Checkpoint {
    this.openCheckpoint ??= new Checkpoint(this.checkpointPath);
    return this.openCheckpoint;
  }

  /** Closes the checkpoint, which only one connection can have open, and gives its path. */
  releaseCheckpoint(): string {
    this.openCheckpoint?.close();
    this.openCheckpoint = undefined;
    return this.checkpointPath;
  }

  /** A private copy of the database, made on first use. */
  async draft(): Promise<Draft> {
    return new Draft(await this.connect(), this.lang);
  }

  private async connect(): Promise<Connection> {
    if (this.connection) return this.connection;
    mkdirSync(this.draftDir, { recursive: true });
    const path = join(this.draftDir, DATABASE_FILE);
    const isNew = !sizeOf(this.databasePath);
    if (!isNew) {
      const published = openCorpusFile(this.databasePath);
      await published.sqlite.backup(path, { progress: () => 20_000 }).finally(() => published.close());
    }
    this.connection = new Connection(path);
    // A draft that fails is thrown away whole, so it needs no journal. Unsafe mode permits that, and
    // lets a stage write one table while it reads another.
    this.connection.sqlite.unsafeMode().exec('PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF');
    migrate(this.connection);
    this.connection.sqlite.exec('BEGIN');
    return this.connection;
  }

  async saveStep<Name extends StepName>(name: Name, step: Step<Name>): Promise<Step<Name>> {
    const row = { name, fingerprint: step.fingerprint, details: JSON.stringify(step.details) };
    (await this.connect()).query('steps/save').run(row);
    this.steps = { ...this.steps, [name]: step };
    return step;
  }

  /** Replaces the database alone, and leaves the exported files as they are. */
  publishDatabase(): void {
    if (this.connection) {
      this.sealDraft(this.connection);
      mkdirSync(this.dir, { recursive: true });
      // Another program's journal belongs to the old file, and would corrupt the new one.
      for (const suffix of ['-wal', '-shm', '-journal']) remove(this.databasePath + suffix);
      renameSync(join(this.draftDir, DATABASE_FILE), this.databasePath);
    }
    this.dropPublishedCounts();
  }

  /** Swaps the whole folder, so that its files always belong to one build. */
  async publishFolder(): Promise<void> {
    this.sealDraft(await this.connect());
    if (existsSync(this.dir)) {
      const filter = (path: string): boolean =>
        !OUR_FILES.test(relative(this.dir, path)) && !isSpecial(lstatSync(path));
      cpSync(this.dir, this.draftDir, {
        recursive: true,
        force: false,
        preserveTimestamps: true,
        verbatimSymlinks: true,
        filter,
      });
      renameSync(this.dir, this.previousDir);
    }
    renameSync(this.draftDir, this.dir);
    this.dropPublishedCounts();
  }

  close(): void {
    try {
      this.connection?.close();
      this.releaseCheckpoint();
      this.clearDraft();
    } finally {
      this.lock.release();
    }
  }

  private recover(): void {
    this.clearDraft();
    mkdirSync(this.scratchDir, { recursive: true });
    if (!sizeOf(this.databasePath)) {
      refuseForeignManifest(join(this.dir, 'manifest.json'));
      return;
    }
    const published = openCorpusFile(this.databasePath);
    try {
      checkMigratable(published);
      this.publishedSteps = readSteps(published);
      this.steps = this.publishedSteps;
    } finally {
      published.close();
    }
  }

  private clearDraft(): void {
    // A build that stopped between the two renames of a swap left the last good results here.
    if (existsSync(this.previousDir) && !existsSync(this.dir)) renameSync(this.previousDir, this.dir);
    for (const path of [this.previousDir, this.draftDir, this.scratchDir]) remove(path);
  }

  /** Drops the counts that are now published. Those of another, interrupted build must wait for it. */
  private dropPublishedCounts(): void {
    if (this.steps.count === this.publishedSteps.count) return;
    const { checkpoint } = this;
    for (const { key } of this.steps.count?.details.files ?? []) checkpoint.forget(key);
    this.releaseCheckpoint();
    if (checkpoint.finished.size === 0) remove(this.workDir);
  }

  private sealDraft({ sqlite }: Connection): void {
    sqlite.exec('COMMIT');
    const pages = (pragma: string): number => Number(sqlite.pragma(pragma, { simple: true }));
    if (pages('freelist_count') > pages('page_count') * FREE_SHARE_WORTH_A_VACUUM) sqlite.exec('VACUUM');
    sqlite.close();
    this.connection = undefined;
    syncFile(join(this.draftDir, DATABASE_FILE));
  }
}
