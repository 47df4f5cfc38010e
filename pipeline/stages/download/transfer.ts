import { setTimeout as sleep } from 'node:timers/promises';
import { CorpusError } from '../../errors.ts';
import { displayAddress } from '../../io/addresses.ts';
import { looksLikeHtml } from '../../io/file-kinds.ts';
import type { DownloadState } from '../../io/growing-file.ts';
import type { RemoteInput } from '../../model/corpus.ts';
import { writeReceipt } from './cache.ts';
import {
  backoffSeconds,
  describeObject,
  discardBody,
  type HttpClient,
  header,
  networkProblem,
  type Response,
  retryAfterSeconds,
  Setback,
} from './http.ts';
import { PartFile } from './part-file.ts';

/** Wrong content is seldom mended by waiting, and each try can cost a whole file. */
const MAX_WRONG_CONTENTS = 3;

interface TransferOptions extends RemoteInput {
  retries: number;
  signal: AbortSignal;
  /** A part file has begun, and can be read as it grows. Any earlier one is void. */
  onStart(download: DownloadState): void;
  onProgress(bytes: number, size: number | undefined): void;
  onRetry(problem: string, seconds: number): void;
}

/** Brings one file into the cache, resuming by range after anything that goes wrong. */
export class Transfer {
  private part: PartFile | undefined;
  private wrongContents = 0;

  constructor(
    private readonly http: HttpClient,
    private readonly options: TransferOptions,
  ) {}

  async run(): Promise<void> {
    const { path, retries, signal, onStart, onRetry } = this.options;
    this.part = await PartFile.reopen(path, signal);
    if (this.part) onStart(this.part.state);
    // Only bytes beyond this count as progress, or a server that ignores Range could go round forever.
    let furthest = this.part?.size ?? 0;
    try {
      for (let failures = 0; ; ) {
        try {
          return await this.attempt();
        } catch (error) {
          signal.throwIfAborted();
          if (!(error instanceof Setback)) throw error;
          const size = this.part?.size ?? 0;
          failures = size > furthest ? 1 : failures + 1;
          furthest = this.part ? Math.max(furthest, size) : 0;
          if (failures > retries || this.wrongContents === MAX_WRONG_CONTENTS) throw this.failure(error.message);
          const seconds = Math.max(error.waitSeconds ?? 0, backoffSeconds(failures));
          onRetry(error.message, seconds);
          await sleep(seconds * 1000, undefined, { signal });
        }
      }
    } finally {
      await this.part?.close();
    }
  }

  private async attempt(): Promise<void> {
    if (this.part?.isWhole) return this.finish(this.part);
    const resumed = this.part?.isResumable ? this.part : undefined;
    const response = await this.http.request(this.options.url, 'GET', rangeHeaders(resumed), this.options.signal);
    try {
      const status = response.statusCode;
      if (status === 200) return await this.receive(response, undefined);
      if (resumed && status === 206 && continues(resumed, response)) return await this.receive(response, resumed);
      if (resumed && status === 416 && header(response, 'content-range') === `bytes */${resumed.size}`) {
        return await this.finish(resumed);
      }
      if (resumed && [206, 412, 416].includes(status)) throw await this.startOver('the file changed on the server');
      if (status === 408 || status === 429 || status >= 500) {
        throw new Setback(`the server answered ${status}`, retryAfterSeconds(response));
      }
      // Google answers 403 for some objects that do not exist.
      if (this.options.isOptional && (status === 403 || status === 404)) {
        return writeReceipt(this.options.path, { absent: true });
      }
      throw this.failure(
        `the server answered ${status}`,
        'Check the address, --mirror, and that the source has this language.',
      );
    } finally {
      discardBody(response);
    }
  }

  private async receive(response: Response, resumed: PartFile | undefined): Promise<void> {
    let part = resumed;
    for await (const chunk of bodyOf(response)) {
      // Looked at before the part file is replaced: a Wi-Fi login page must not cost what we have.
      if (!part && looksLikeHtml(chunk) && !/\.x?html?$/i.test(new URL(this.options.url).pathname)) {
        this.wrongContents++;
        throw new Setback('the server sent an HTML page in its place, perhaps a login or an error page');
      }
      part ??= await this.restart(response);
      await part.append(chunk);
      this.options.onProgress(part.size, part.object.size);
    }
    part ??= await this.restart(response);
    if (part.object.size !== undefined && !part.isWhole) throw new Setback('the transfer ended early');
    return this.finish(part);
  }

  private async finish(part: PartFile): Promise<void> {
    if (!(await part.finish())) throw await this.startOver("its length or checksum is not the server's");
  }

  private async restart(response: Response): Promise<PartFile> {
    await this.part?.discard();
    this.part = await PartFile.create(this.options.path, describeObject(response));
    this.options.onStart(this.part.state);
    return this.part;
  }

  private async startOver(problem: string): Promise<Setback> {
    await this.part?.discard();
    this.part = undefined;
    this.wrongContents++;
    return new Setback(problem);
  }

  private failure(
    problem: string,
    hint = 'Run the same command again: it keeps what it has. Or try another --mirror.',
  ): CorpusError {
    return new CorpusError('download-failed', `Cannot download ${displayAddress(this.options.url)}: ${problem}.`, hint);
  }
}

function rangeHeaders(part: PartFile | undefined): Record<string, string> {
  if (!part) return {};
  const { etag } = part.object;
  // If-Match never holds for a weak tag.
  return { range: `bytes=${part.size}-`, ...(etag && !etag.startsWith('W/') ? { 'if-match': etag } : {}) };
}

/** Whether a 206 is the rest of the same object, in case the server ignored If-Match. */
function continues({ size, object }: PartFile, response: Response): boolean {
  const [, start, total] = /^bytes (\d+)-\d+\/(\d+|\*)$/.exec(header(response, 'content-range') ?? '') ?? [];
  const [field, known] = object.etag ? ['etag', object.etag] : ['last-modified', object.lastModified];
  return (
    Number(start) === size &&
    (object.size === undefined || total === '*' || Number(total) === object.size) &&
    (known === undefined || (header(response, field) ?? known) === known)
  );
}

/** Keeps the network's failures apart from the disk's, which no retry would mend. */
async function* bodyOf({ body }: Response): AsyncIterable<Buffer> {
  try {
    yield* body;
  } catch (error) {
    throw new Setback(networkProblem(error));
  }
}
