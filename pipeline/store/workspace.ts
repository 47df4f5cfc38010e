import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { realPath } from '../io/files.ts';
import { displayPath } from '../io/paths.ts';
import { DATABASE_FILE, readSteps, stepsAt } from './database/corpus-file.ts';
import { type Draft, draftOn } from './database/draft.ts';
import { DraftFile } from './database/draft-file.ts';
import type { Step, StepName, Steps } from './database/steps.ts';
import { checkRefillable } from './database/user-indexes.ts';
import { EarlierCounts } from './earlier-counts.ts';
import { acquireLock, type Lock } from './publish/lock.ts';
import { type ExportPlan, PackPublisher } from './publish/pack-publisher.ts';
import { PublishedDatabase } from './publish/published-database.ts';
import { Staging } from './publish/staging.ts';
import { Checkpoint } from './runs/checkpoint.ts';
import { checkMigratable, returnSwappedFolder } from './upgrade.ts';

/** The largest by far, and only the count writes to them. */
const COUNT_TABLES = ['word_counts', 'cased_words'];

interface Listener {
  note(message: string): void;
  warn(message: string): void;
}

/**
 * One build's hold on `OUT/LANG`. Stages work on a draft in `OUT/.work/LANG`, whose files replace
 * those of the last build when all went well. docs/safety.md has the guarantee.
 */
export class Workspace {
  /** The finished work in the draft, or in the published database while there is no draft. */
  steps: Steps = {};
  readonly dir: string;
  readonly databasePath: string;
  /** Where the next pack is written. */
  readonly draftDir: string;
  readonly scratchDir: string;
  readonly earlierCounts: EarlierCounts;
  private readonly work: Staging;
  private readonly pack: PackPublisher;
  private readonly published: PublishedDatabase;
  private publishedSteps: Steps = {};
  private lock: Lock | undefined;
  private draftFile: DraftFile | undefined;
  private openCheckpoint: Checkpoint | undefined;

  private constructor(
    out: string,
    private readonly lang: string,
    signal: AbortSignal,
    private readonly listener: Listener,
  ) {
    this.dir = realPath(join(out, lang));
    this.work = new Staging(this.dir);
    this.pack = new PackPublisher(this.dir);
    this.databasePath = this.pack.databasePath;
    this.published = new PublishedDatabase(this.databasePath, signal, (message) => listener.note(message));
    this.draftDir = this.work.draftDir;
    this.scratchDir = this.work.scratchDir;
    this.earlierCounts = new EarlierCounts(this.work.earlierCountsDir);
  }

  static async open(out: string, lang: string, signal: AbortSignal, listener: Listener): Promise<Workspace> {
    const workspace = new Workspace(out, lang, signal, listener);
    workspace.lock = await acquireLock(workspace.work.lockPath, signal, () =>
      listener.note(`Another build is writing to ${displayPath(workspace.dir)}. Waiting for it to finish.`),
    );
    try {
      workspace.recover();
      return workspace;
    } catch (error) {
      workspace.close();
      throw error;
    }
  }

  get checkpoint(): Checkpoint {
    this.openCheckpoint ??= new Checkpoint(this.work.checkpointPath);
    return this.openCheckpoint;
  }

  /** Closes the checkpoint, which only one connection can have open, and gives its path. */
  releaseCheckpoint(): string {
    this.openCheckpoint?.close();
    this.openCheckpoint = undefined;
    return this.work.checkpointPath;
  }

  /** Throws if an export would replace a file of the user's, or one that the build reads. */
  checkExport(plan: ExportPlan): void {
    this.pack.checkExport(plan);
  }

  /** A private copy of the database, made on first use. */
  async draft(): Promise<Draft> {
    return draftOn((await this.openDraft()).connection, this.lang);
  }

  async saveStep<Name extends StepName>(name: Name, step: Step<Name>): Promise<Step<Name>> {
    const row = { name, fingerprint: step.fingerprint, details: JSON.stringify(step.details) };
    (await this.openDraft()).connection.query('steps/save').run(row);
    this.steps = { ...this.steps, [name]: step };
    return step;
  }

  /** Replaces the database alone, and leaves the exported files as they are. */
  async publishDatabase(): Promise<void> {
    if (this.draftFile) await this.publish(this.draftFile, { withPack: false });
  }

  /** Replaces the database, and then each file of the pack. */
  async publishFolder(): Promise<void> {
    await this.publish(await this.openDraft(), { withPack: true });
  }

  close(): void {
    try {
      this.published.release();
      this.draftFile?.connection.close();
      this.releaseCheckpoint();
      this.work.clearDraft();
    } finally {
      this.lock?.release();
    }
  }

  private get hasNewCounts(): boolean {
    return this.steps.count !== this.publishedSteps.count;
  }

  private get draftPath(): string {
    return join(this.draftDir, DATABASE_FILE);
  }

  private async openDraft(): Promise<DraftFile> {
    if (this.draftFile) return this.draftFile;
    mkdirSync(this.draftDir, { recursive: true });
    await this.published.lockAndCopy(this.draftPath);
    this.draftFile = new DraftFile(this.draftPath);
    return this.draftFile;
  }

  private async publish(draft: DraftFile, { withPack }: { withPack: boolean }): Promise<void> {
    // As the database will have them, since a migration may have dropped some.
    const steps = readSteps(draft.connection);
    const warnings = draft.seal();
    mkdirSync(this.dir, { recursive: true });
    try {
      if (withPack) this.pack.prepare(this.draftDir, steps);
      await this.published.publish(this.draftPath, this.hasNewCounts ? [] : COUNT_TABLES);
    } finally {
      this.published.release();
      this.pack.settle((message) => this.listener.warn(message));
    }
    this.dropPublishedCounts();
    for (const warning of warnings) this.listener.warn(warning);
  }

  private recover(): void {
    returnSwappedFolder(this.work.dir, this.dir, (message) => this.listener.warn(message));
    this.work.clearDraft();
    mkdirSync(this.scratchDir, { recursive: true });
    this.pack.settle((message) => this.listener.warn(message));
    this.publishedSteps = stepsAt(this.databasePath, (connection) => {
      checkMigratable(connection);
      checkRefillable(connection);
    });
    this.steps = this.publishedSteps;
  }

  /** Drops the counts that are now published. Those of another, interrupted build must wait for it. */
  private dropPublishedCounts(): void {
    if (!this.hasNewCounts) return;
    const { checkpoint } = this;
    for (const { key } of this.steps.count?.details.files ?? []) checkpoint.forget(key);
    this.releaseCheckpoint();
    if (checkpoint.finished.size === 0) this.work.clearAll();
  }
}
