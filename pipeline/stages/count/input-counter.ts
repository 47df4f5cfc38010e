import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { CorpusError, inputError } from '../../errors.ts';
import { formatCount } from '../../format.ts';
import type { Member } from '../../io/chunks.ts';
import { displayPath } from '../../io/paths.ts';
import { readFile } from '../../io/unpack/read-file.ts';
import type { Language } from '../../language/languages.ts';
import type { Delivery, Input, ReadSummary, WordSample } from '../../model/corpus.ts';
import type { ReadOptions, ReadReport } from '../../model/reading.ts';
import type { CountedFile } from '../../store/database/steps.ts';
import { RunWriter, type WordVisitor } from '../../store/runs/sorted-runs.ts';
import { sum } from '../../sum.ts';
import { CommonestWords } from './commonest.ts';
import { condense } from './describe.ts';
import { readDocument } from './readers/read.ts';
import { Reading } from './readers/reading.ts';
import { Tally } from './tally.ts';

interface CountTask extends Delivery {
  attempt: number;
  input: Input;
  options: ReadOptions;
  scratchDir: string;
}

export type CountUpdate =
  | { attempt: number; run: number; block: Uint8Array }
  | { path: string; bytesRead: number }
  | { passedOver: string; reason: string };

const PROGRESS_BYTES = 1 << 21;
/** Each sample costs a run, so an archive's later members share one, as a bundle's files do. */
const MEMBERS_SAMPLED_ALONE = 30;
const REPORTS_BETWEEN_CONDENSING = 200;
/** More malformed lines than this are no blemish, but a sign that the format is not what we take it for. */
const MOST_MALFORMED_PERCENT = 1;

/** Reads one input, and sends its words to the main thread as sorted runs. */
class InputCounter {
  private runs = 0;
  private bytes = 0;
  private reports: ReadSummary[] = [];
  private readonly commonest = new CommonestWords();
  private readonly samples: WordSample[] = [];
  /** The documents whose words are in no sample yet. */
  private unsampled: { name: string; others: number } | undefined;

  constructor(
    private readonly task: CountTask,
    private readonly language: Language,
    private readonly tally: Tally,
    private readonly send: (update: CountUpdate) => void,
  ) {}

  async count(): Promise<CountedFile> {
    const { name, path, bundle, kind } = this.task.input;
    this.tally.begin(() => this.spill());
    const sha256 = await (bundle ? this.readBundle(bundle.paths) : this.readFile(name, path));
    if (kind === 'shard' && this.bytes === 0) {
      throw new CorpusError('corrupt-archive', `${name} has no bytes at all.`, 'Try again later, or another --mirror.');
    }
    this.takeSample();
    this.send({ path, bytesRead: this.bytes });
    return { bytes: this.bytes, sha256, reports: condense(this.reports), samples: this.samples };
  }

  private spill(): void {
    const run = this.runs++;
    const writer = new RunWriter((block) => this.send({ attempt: this.task.attempt, run, block }));
    const addToBoth: WordVisitor = (bytes, start, end, count, lowercaseCount) => {
      writer.add(bytes, start, end, count, lowercaseCount);
      this.commonest.add(bytes, start, end, count, lowercaseCount);
    };
    this.tally.drain(this.task.input.kind ? writer.add : addToBoth);
    writer.flush();
    this.commonest.endRun();
  }

  /** Empties the tally, and notes the commonest words since the last time. */
  private takeSample(): void {
    this.spill();
    const words = this.commonest.take();
    if (this.unsampled) this.samples.push({ ...this.unsampled, words });
    this.unsampled = undefined;
  }

  private addReport(report: ReadReport): void {
    this.reports.push(report);
    if (this.reports.length % REPORTS_BETWEEN_CONDENSING === 0) this.reports = condense(this.reports);
    // A shard holds one range of the alphabet, so only all of them together show a language.
    if (report.format === 'ngram' || this.task.input.kind === 'starter') return;
    if (this.unsampled) this.unsampled.others++;
    else this.unsampled = { name: report.name, others: 0 };
    if (!this.task.input.bundle && this.samples.length < MEMBERS_SAMPLED_ALONE) this.takeSample();
  }

  /** A bundle's checksum is that of its files' checksums, one on each line. */
  private async readBundle(paths: readonly string[]): Promise<string> {
    const hash = createHash('sha256');
    for (const path of paths) hash.update(`${await this.readFile(displayPath(path), path)}\n`);
    return hash.digest('hex');
  }

  /** Gives the file's checksum. */
  private async readFile(name: string, path: string): Promise<string> {
    const { input, download, scratchDir } = this.task;
    const passOver = (passedOver: string, reason: string): void => this.send({ passedOver, reason });
    const onBytes = (bytes: number): void => {
      this.bytes += bytes;
      if (this.bytes % PROGRESS_BYTES < bytes) this.send({ path: input.path, bytesRead: this.bytes });
    };
    const read = async (member: Member): Promise<void> => {
      const report = await (input.kind === 'starter' ? this.readStarter(member) : this.readMember(member));
      if (report) this.addReport(report);
      else if (input.mayBeEmpty || member.name !== name) passOver(member.name, 'empty');
    };
    const sha256 = await readFile({ name, path, download }, { scratchDir, passOver, onBytes, read });
    if (this.reports.length === 0 && !input.mayBeEmpty) {
      throw inputError(
        `${name} is empty, or holds no corpus file.`,
        'Check that it is the right file, and was saved in full.',
      );
    }
    return sha256;
  }

  /** A shard with the server's checksum is as it was published, and fetching it again mends nothing. So a few bad lines are skipped. */
  private async readMember(member: Member): Promise<ReadReport | undefined> {
    const { input, options, isVerified } = this.task;
    const skipBadRows = options.skipBadRows || (isVerified && input.kind === 'shard');
    const report = await readDocument(member, { ...options, skipBadRows }, this.language, this.tally);
    if (!report || options.skipBadRows) return report;
    const lines = report.counted + sum(Object.values(report.skipped));
    if (100 * (report.skipped['bad-row'] ?? 0) <= MOST_MALFORMED_PERCENT * lines) return report;
    throw inputError(
      `Over ${MOST_MALFORMED_PERCENT}% of the ${formatCount(lines)} lines of ${member.name} are malformed: ${report.warnings.join(' ')}`,
      'Add --skip-bad-rows, or mend the file in --raw, which is then not fetched again.',
    );
  }

  private async readStarter({ name, chunks }: Member): Promise<ReadReport> {
    const reading = new Reading(name, this.task.options, this.language, this.tally);
    reading.layout = 'ranked list, counts estimated from rank';
    for (const word of (await json(chunks)) as string[]) reading.addRanked(word);
    return reading.report();
  }
}

export type CountJobs = { count(task: CountTask): Promise<CountedFile> };

/** The tally's memory is kept from task to task. */
export function countJobs(language: Language, send: (update: CountUpdate) => void): CountJobs {
  const tally = new Tally(language);
  return { count: (task) => new InputCounter(task, language, tally, send).count() };
}
