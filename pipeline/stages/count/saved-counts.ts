import { plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import type { CountingRules, Input, Supplier } from '../../model/corpus.ts';
import type { ReadOptions, ReadReport } from '../../model/reading.ts';
import type { Settings } from '../../options/settings.ts';
import type { Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';
import { areOutdated, FIRST_RULES, firstRulesOf } from './counting-rules.ts';

/** Saved counts are found by keys that begin with this, so another value would lose them all. */
const KEY_FORMAT = 1;

/** An input's entry in the checkpoint, or in a finished count. */
type Saved = { sha256: string; rules?: CountingRules; reports?: ReadReport[] } | undefined;

export function readOptionsFor(input: Input, { read }: Settings): ReadOptions {
  return { ...read, format: read.format ?? input.read?.format, encoding: read.encoding ?? input.read?.encoding };
}

/** Adding `--skip-bad-rows` after a failure keeps the inputs that were counted without it. */
export function keyOf(input: Input, settings: Settings): string {
  return fingerprint(KEY_FORMAT, input.identity, { ...readOptionsFor(input, settings), skipBadRows: undefined });
}

export function requestOf({ inputs, read }: Settings): string {
  return fingerprint(KEY_FORMAT, inputs.toSorted(), read);
}

/** The finished count of these `--input` files, for when they are gone. */
export function countsOfGoneFiles({ settings, workspace, reporter }: Build): Step<'count'> | undefined {
  const saved = workspace.steps.count;
  if (settings.recount || saved?.details.request !== requestOf(settings)) return undefined;
  const isOutdated = saved.details.files.some(({ rules = FIRST_RULES }) => areOutdated(rules, settings));
  reporter.warn(
    `The --input files are gone. Going on with the counts that were saved from them${isOutdated ? ' under earlier counting rules' : ''}.`,
  );
  return saved;
}

/** Decides which saved counts serve a build. New rules alone never start a download. */
export class SavedCounts {
  constructor(
    private readonly build: Build,
    private readonly supplier: Supplier,
  ) {}

  /** The finished count, if it is of exactly these inputs, and cannot or need not be renewed. */
  async finishedCount(inputs: readonly Input[]): Promise<Step<'count'> | undefined> {
    const { settings, workspace } = this.build;
    const step = workspace.steps.count;
    const files = new Map(step?.details.files.map((file) => [file.key, file]));
    const savedOf = (input: Input): Saved => files.get(keyOf(input, settings));
    if (files.size !== inputs.length || !inputs.every((input) => this.fits(input, savedOf(input)))) return undefined;

    const outdated = await this.outdatedAmong(inputs, savedOf);
    if (outdated.length === 0) return step;
    if (inputs.every((input) => this.supplier.isAtHand(input) || this.isInCheckpoint(input))) {
      this.build.reporter.note('The counting rules have changed, so the corpus is counted again.');
      return undefined;
    }
    this.warnOfOutdated(outdated);
    return step;
  }

  /** The inputs whose counts an interrupted build has not left in the checkpoint. */
  async pendingAmong(inputs: readonly Input[]): Promise<Input[]> {
    const resumable = inputs.filter((input) => this.isInCheckpoint(input));
    const outdated = await this.outdatedAmong(resumable, (input) => this.inCheckpoint(input));
    const renewable = outdated.filter((input) => this.supplier.isAtHand(input));
    if (renewable.length < outdated.length) this.warnOfOutdated(outdated.filter((input) => !renewable.includes(input)));
    return inputs.filter((input) => !resumable.includes(input) || renewable.includes(input));
  }

  private inCheckpoint(input: Input): Saved {
    return this.build.workspace.checkpoint.finished.get(keyOf(input, this.build.settings))?.file;
  }

  private isInCheckpoint(input: Input): boolean {
    return this.fits(input, this.inCheckpoint(input));
  }

  private fits(input: Input, saved: Saved): boolean {
    const { recount, read } = this.build.settings;
    if (!saved || recount || (saved.rules?.skipBadRows && !read.skipBadRows)) return false;
    return !this.supplier.hasReplaced(input, saved.sha256);
  }

  private async outdatedAmong(inputs: readonly Input[], savedOf: (input: Input) => Saved): Promise<Input[]> {
    const outdated: Input[] = [];
    for (const input of inputs) {
      const { rules, reports } = savedOf(input)!;
      if (areOutdated(rules ?? (await firstRulesOf(input, reports)), this.build.settings)) outdated.push(input);
    }
    return outdated;
  }

  private warnOfOutdated(inputs: readonly Input[]): void {
    this.build.reporter.warn(
      `The counting rules have changed, but raw files are gone. Going on with the saved counts of ${plural(inputs.length, 'file')}. ` +
        '--recount downloads and counts afresh.',
    );
  }
}
