import { mkdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Reporter } from '../events.ts';
import { removeIfEmpty } from '../io/files.ts';
import { displayPath } from '../io/paths.ts';
import { DATABASE_FILE, readSteps, saveStep, stepsAt } from './database/corpus-file.ts';
import { type Draft, draftOn } from './database/draft.ts';
import type { Step, StepName, Steps } from './database/steps.ts';
import { checkRefillable } from './database/user-indexes.ts';
import { EarlierCounts } from './earlier-counts.ts';
import { acquireLock, type Lock } from './publish/lock.ts';
import { beginPublish, endPublish } from './publish/pack-publisher.ts';
import { PublishedDatabase } from './publish/published-database.ts';
import { workFolderOf } from './publish/work-folder.ts';
import { Checkpoint } from './runs/checkpoint.ts';
import { checkMigratable, returnSwappedFolder } from './upgrade.ts';

/** The largest by far, and only the count writes to them. */
const COUNT_TABLES = ['word_counts', 'cased_words'];
/** Windows refuses to delete a file while a virus scanner has it open. These tries take about five seconds. */
const REMOVAL = { recursive: true, force: true, maxRetries: 10 };

/**
 * One build's hold on `OUT/LANG`. Stages work on a draft in `OUT/.work/LANG`, whose files replace
 * those of the last build when all went well. docs/safety.md has the guarantee.
 */
export class Workspace {
  /** The finished work in the draft, or in the published database while there is no draft. */
  steps: Steps = {};
  readonly databasePath: string;
  /** Where the next pack is written. */
  readonly draftDir: string;
  readonly scratchDir: string;
  readonly earlierCounts: EarlierCounts;
  private readonly workDir: string;
  private readonly checkpointPath: string;
  private readonly database: PublishedDatabase;
  private publishedCounts: Step<'count'> | undefined;
  private lock: Lock | undefined;
  private openCheckpoint: Checkpoint | undefined;

  constructor(
    readonly dir: string,
    private readonly lang: string,
    private readonly signal: AbortSignal,
    private readonly reporter: Reporter,
  ) {
    this.databasePath = join(dir, DATABASE_FILE);
    this.workDir = workFolderOf(dir);
    this.draftDir = join(this.workDir, 'next');
    this.scratchDir = join(this.workDir, 'scratch');
    this.checkpointPath = join(this.workDir, 'counts.sqlite');
    // Beside `.work`, which users may delete.
    this.earlierCounts = new EarlierCounts(join(this.workDir, '../../.counts', basename(dir)));
    this.database = new PublishedDatabase(this.databasePath, join(this.draftDir, DATABASE_FILE), signal, reporter.note);
  }

  /** Waits for any other build, and then clears up after one that died. Call `close` even if it fails. */
  async open(): Promise<void> {
    const { dir, workDir, reporter } = this;
    this.lock = await acquireLock(`${workDir}.lock`, this.signal, () =>
      reporter.note(`Another build is writing to ${displayPath(dir)}. Waiting for it to finish.`),
    );
    returnSwappedFolder(workDir, dir, reporter.warn);
    this.clearDraft();
    for (const folder of [this.draftDir, this.scratchDir]) mkdirSync(folder, { recursive: true });
    endPublish(dir, reporter.warn);
    this.steps = stepsAt(this.databasePath, (connection) => {
      checkMigratable(connection);
      checkRefillable(connection);
    });
    this.publishedCounts = this.steps.count;
  }

  get checkpoint(): Checkpoint {
    this.openCheckpoint ??= new Checkpoint(this.checkpointPath);
    return this.openCheckpoint;
  }

  async draft(): Promise<Draft> {
    return draftOn(await this.database.draft(), this.lang);
  }

  async saveStep<Name extends StepName>(name: Name, step: Step<Name>): Promise<Step<Name>> {
    saveStep(await this.database.draft(), name, step);
    this.steps = { ...this.steps, [name]: step };
    return step;
  }

  /** Replaces the database, and then each file of the pack. Without a pack, the exported files stay as they are. */
  async publish({ withPack }: { withPack: boolean }): Promise<void> {
    const { dir, database, reporter } = this;
    if (!database.hasDraft) return;
    const hasNewCounts = this.steps.count !== this.publishedCounts;
    try {
      // The steps as the database will have them, since a migration may have dropped some.
      if (withPack) beginPublish(dir, this.draftDir, readSteps(await database.draft()));
      for (const warning of await database.publish(hasNewCounts ? [] : COUNT_TABLES)) reporter.warn(warning);
    } finally {
      database.close();
      // This moves the pack's files in if the database was replaced, and otherwise drops them.
      endPublish(dir, reporter.warn);
    }
    if (hasNewCounts) this.dropPublishedCounts();
  }

  close(): void {
    if (!this.lock) return;
    try {
      this.database.close();
      this.openCheckpoint?.close();
      this.clearDraft();
    } finally {
      this.lock.release();
    }
  }

  private clearDraft(): void {
    for (const folder of [this.draftDir, this.scratchDir]) rmSync(folder, REMOVAL);
  }

  /** Drops the counts that are now published. Those of another, interrupted build must wait for it. */
  private dropPublishedCounts(): void {
    const { checkpoint } = this;
    for (const { key } of this.steps.count?.details.files ?? []) checkpoint.forget(key);
    if (checkpoint.finished.size > 0) return;
    checkpoint.close();
    this.openCheckpoint = undefined;
    this.clearDraft();
    rmSync(this.checkpointPath, REMOVAL);
    removeIfEmpty(this.workDir);
  }
}
