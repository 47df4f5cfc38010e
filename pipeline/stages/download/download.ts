import { dirname, join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { codeOf } from '../../errors.ts';
import { formatBytes, formatSeconds, plural } from '../../format.ts';
import { checkFreeSpace, removeFile, sizeOf } from '../../io/files.ts';
import { type DownloadState, partPath } from '../../io/growing-file.ts';
import { displayPath } from '../../io/paths.ts';
import type { Corpus, Delivery, Input, ReadOutcome, RemoteInput } from '../../model/corpus.ts';
import { acquireLock, type Lock } from '../../store/publish/lock.ts';
import { sum } from '../../sum.ts';
import { allOrNothing, type Build } from '../context.ts';
import {
  acceptUsersFile,
  allowMending,
  contradictsReceipt,
  discardDownload,
  hasServerChecksum,
  isAbsent,
  isCached,
  isDamaged,
  readReceipt,
} from './cache.ts';
import { HttpClient } from './http.ts';
import { Transfer } from './transfer.ts';

/** Checkpoint, draft and published database together, for each byte of packed shards. See docs/performance.md. */
const RESULT_BYTES_PER_SHARD_BYTE = 0.2;
const INSPECTIONS_AT_ONCE = 8;

const isRemote = (input: Input): input is RemoteInput => input.url !== undefined;
/** All the downloads of one build go to one folder. */
const folderOf = ([first]: Iterable<Input>): string | undefined => first && dirname(first.path);

/** With no checksum from the server, only reading a download can show that it went wrong. */
function mayHaveArrivedWrong(input: Input, error: unknown): boolean {
  const receipt = readReceipt(input.path);
  if (!receipt || receipt.isMended || hasServerChecksum(input.path)) return false;
  // The user's own file may well be bad input at its source. A named source's is not.
  return codeOf(error) === 'corrupt-archive' || (codeOf(error) === 'bad-input' && input.read !== undefined);
}

/** The download stage. It works on demand, so that a file can be counted while it arrives. */
export class Downloads {
  readonly http: HttpClient;
  private readonly limit: LimitFunction;
  private lock: Lock | undefined;
  private readonly sizes = new Map<Input, number | undefined>();
  private readonly received = new Map<Input, number>();
  private readonly unfinished = new Set<Input>();
  private done: ((summary: string) => void) | undefined;

  constructor(
    private readonly build: Build,
    offlineHint: string,
  ) {
    this.http = new HttpClient(build.settings.stallTimeout, offlineHint);
    this.limit = pLimit(build.settings.downloads);
  }

  /** `--until download`: leaves every file whole in the cache. */
  async fetchAll(corpus: Corpus): Promise<void> {
    const { reporter, signal } = this.build;
    const remote = corpus.inputs.filter(isRemote);
    await this.lockCache(remote);
    for (const input of remote.filter(isCached)) {
      await acceptUsersFile(input.path);
      if (await isDamaged(input.path)) this.evict(input);
    }
    await this.prepare(remote);
    const missing = remote.filter((input) => this.unfinished.has(input));
    if (missing.length === 0) reporter.note('There is nothing to download.');
    await allOrNothing(missing, signal, (input, stop) => this.fetch(input, stop, () => {}));
  }

  /** Checks that these inputs can be had, and says how much that will download. */
  async prepare(inputs: readonly Input[]): Promise<void> {
    const remote = inputs.filter(isRemote);
    await this.lockCache(remote);
    const limit = pLimit(INSPECTIONS_AT_ONCE);
    const missing = remote.filter((input) => !isCached(input));
    await allOrNothing(missing, this.build.signal, async (input, stop) => {
      this.sizes.set(input, (await limit(() => this.http.inspect(input.url, stop)))?.size);
      this.received.set(input, sizeOf(partPath(input.path)) ?? 0);
      this.unfinished.add(input);
    });
    const estimate = (input: Input): number => this.sizeOf(input) ?? input.likelyBytes ?? 0;
    const toFetch = Math.max(0, sum([...this.unfinished].map(estimate)) - sum(this.received.values()));
    this.checkSpace(inputs, estimate, toFetch);
    this.announce(toFetch);
  }

  sizeOf(input: Input): number | undefined {
    return this.sizes.has(input) ? this.sizes.get(input) : (input.bundle?.bytes ?? sizeOf(input.path));
  }

  /** Nothing, if the size of one is not known. */
  totalSizeOf(inputs: Iterable<Input>): number | undefined {
    const sizes = Array.from(inputs, (input) => this.sizeOf(input));
    return sizes.every((size) => size !== undefined) ? sum(sizes) : undefined;
  }

  /**
   * Calls `read`, more than once if the bytes prove bad, and returns what it made of the right ones. Nothing, for an
   * optional file that the server lacks.
   */
  async supply<Result extends ReadOutcome>(
    input: Input,
    signal: AbortSignal,
    read: (delivery: Delivery) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (!isRemote(input)) return read({ isVerified: false });
    try {
      const result = await this.readRemote(input, signal, read);
      if (input.kind === 'shard' && result?.reports.some(({ skipped }) => skipped['bad-row'])) allowMending(input.path);
      return result;
    } catch (error) {
      if (input.kind === 'shard' && codeOf(error) === 'bad-input') allowMending(input.path);
      throw error;
    }
  }

  /** What was read of the input is saved, so `--discard-raw` may delete it. */
  release(input: Input): void {
    if (this.build.settings.discardRaw && isRemote(input)) discardDownload(input.path);
  }

  async close(): Promise<void> {
    this.lock?.release();
    await this.http.close();
  }

  private checkSpace(inputs: readonly Input[], estimate: (input: Input) => number, toFetch: number): void {
    const { settings, workspace } = this.build;
    const shards = settings.until === 'download' ? [] : inputs.filter(({ kind }) => kind === 'shard');
    const results = sum(shards.map(estimate)) * RESULT_BYTES_PER_SHARD_BYTE + (sizeOf(workspace.databasePath) ?? 0);
    const largestFirst = [...this.unfinished].map(estimate).sort((a, b) => b - a);
    const heldAtOnce = sum(largestFirst.slice(0, settings.downloads + settings.jobs));
    const raw = settings.discardRaw && shards.length > 0 ? Math.min(toFetch, heldAtOnce) : toFetch;
    const folder = folderOf(this.unfinished);
    checkFreeSpace([{ folder: workspace.scratchDir, bytes: results }, ...(folder ? [{ folder, bytes: raw }] : [])]);
  }

  private announce(toFetch: number): void {
    const folder = folderOf(this.unfinished);
    if (!folder) return;
    const isExact = this.totalSizeOf(this.unfinished) !== undefined;
    const size = isExact ? formatBytes(toFetch) : toFetch > 0 ? `about ${formatBytes(toFetch)}` : 'size unknown';
    const resumed = sum(this.received.values());
    this.build.reporter.note(
      `Downloading ${plural(this.unfinished.size, 'file')} (${size}) into ${displayPath(folder)}` +
        (resumed > 0 ? `, going on after ${formatBytes(resumed)}.` : '.'),
    );
    this.done = this.build.reporter.begin('download');
  }

  private async readRemote<Result extends ReadOutcome>(
    input: RemoteInput,
    signal: AbortSignal,
    read: (delivery: Delivery) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (isCached(input)) {
      await acceptUsersFile(input.path);
      try {
        const result = await read({ isVerified: hasServerChecksum(input.path) });
        if (!contradictsReceipt(input.path, result.sha256)) return result;
      } catch (error) {
        const isCorrupt = codeOf(error) === 'corrupt-archive' || mayHaveArrivedWrong(input, error);
        if (!isCorrupt && !(codeOf(error) === 'bad-input' && (await isDamaged(input.path)))) throw error;
      }
      this.evict(input);
    }
    return this.fetchAndRead(input, signal, read).catch((error) => {
      if (signal.aborted || !mayHaveArrivedWrong(input, error)) throw error;
      this.evict(input);
      return this.fetchAndRead(input, signal, read);
    });
  }

  private async fetchAndRead<Result>(
    input: RemoteInput,
    signal: AbortSignal,
    read: (delivery: Delivery) => Promise<Result>,
  ): Promise<Result | undefined> {
    let reading: Promise<Result> | undefined;
    await this.fetch(input, signal, (download) => {
      if (input.kind !== 'shard') return;
      reading = read({ download, isVerified: hasServerChecksum(partPath(input.path)) });
      // Until the download is verified, a reader's failure may only mean that the bytes were bad.
      reading.catch(() => {});
    });
    return isAbsent(input) ? undefined : (reading ?? read({ isVerified: hasServerChecksum(input.path) }));
  }

  private async fetch(
    input: RemoteInput,
    signal: AbortSignal,
    onStart: (download: DownloadState) => void,
  ): Promise<void> {
    const { reporter, settings } = this.build;
    const transfer = new Transfer(this.http, {
      ...input,
      retries: settings.retries,
      signal,
      onStart,
      onProgress: (bytes, size) => {
        this.received.set(input, bytes);
        this.sizes.set(input, size);
        reporter.progress('download', sum(this.received.values()), this.totalSizeOf(this.sizes.keys()), 'bytes');
      },
      onRetry: (problem, seconds) =>
        reporter.note(`${input.name}: ${problem}. Trying again in ${formatSeconds(seconds)}.`),
    });
    await this.limit(() => transfer.run());
    if (this.unfinished.delete(input) && this.unfinished.size === 0) {
      this.done?.(`${plural(this.received.size, 'file')}, ${formatBytes(sum(this.received.values()))}`);
    }
  }

  private evict(input: Input): void {
    this.build.reporter.warn(`${displayPath(input.path)} is damaged, and will be fetched again.`);
    removeFile(input.path);
  }

  private async lockCache(inputs: readonly Input[]): Promise<void> {
    const { reporter, signal } = this.build;
    const folder = folderOf(inputs);
    if (!folder || this.lock) return;
    const onWait = (): void =>
      reporter.note(`Another build is using ${displayPath(folder)}. Waiting for it to finish.`);
    try {
      this.lock = await acquireLock(join(folder, '.lock'), signal, onWait);
    } catch (error) {
      // A full cache on a read-only disk needs no lock.
      if (!/^SQLITE_(CANTOPEN|READONLY)/.test(codeOf(error)) || !inputs.every(isCached)) throw error;
    }
  }
}
