import { unescape as percentDecode } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dispatcher } from 'undici';
import { CorpusError, codeOf, messageOf, usageError } from '../../errors.ts';

/** A server that has never answered gets this long in all, over at most this many tries. */
const FIRST_CONTACT_SECONDS = 10;
const FIRST_CONTACT_TRIES = 4;
const LONGEST_BACKOFF_SECONDS = 30;
const LONGEST_RETRY_AFTER_SECONDS = 600;

export type Response = Dispatcher.ResponseData;

/** What a server says about an object. */
export interface RemoteObject {
  size?: number | undefined;
  etag?: string | undefined;
  lastModified?: string | undefined;
  md5?: string | undefined;
  crc32c?: string | undefined;
}

/** A failure that another try may get past. */
export class Setback extends Error {
  constructor(
    message: string,
    readonly waitSeconds?: number,
  ) {
    super(message);
  }
}

export function header({ headers }: Response, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value.join(',') : value;
}

/** Describes the whole object, from a 200 response. */
export function describeObject(response: Response): RemoteObject {
  const length = header(response, 'content-length');
  // An object that is unpacked on its way no longer has the hashes that it was stored with.
  const wasUnpacked =
    header(response, 'x-goog-stored-content-encoding') === 'gzip' && !header(response, 'content-encoding');
  const hashes = wasUnpacked ? '' : (header(response, 'x-goog-hash') ?? '');
  const size = length ?? (wasUnpacked ? undefined : header(response, 'x-goog-stored-content-length'));
  return {
    size: size === undefined ? undefined : Number(size),
    etag: header(response, 'etag'),
    lastModified: header(response, 'last-modified'),
    md5: /md5=([\w+/=]+)/.exec(hashes)?.[1],
    crc32c: /crc32c=([\w+/=]+)/.exec(hashes)?.[1],
  };
}

export function retryAfterSeconds(response: Response): number | undefined {
  const value = header(response, 'retry-after') ?? '';
  const seconds = /^\d+$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.min(Math.max(0, seconds), LONGEST_RETRY_AFTER_SECONDS);
}

export function backoffSeconds(failures: number): number {
  return Math.min(LONGEST_BACKOFF_SECONDS, 0.25 * 2 ** (failures - 1));
}

export function discardBody({ body }: Response): void {
  body.on('error', () => {}).destroy();
}

const NETWORK_PROBLEMS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was reset',
  ENOTFOUND: 'its name was not found',
  EAI_AGAIN: 'its name could not be looked up',
  UND_ERR_SOCKET: 'the connection was cut',
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: 'the connection was cut',
  UND_ERR_CONNECT_TIMEOUT: 'the connection timed out',
  UND_ERR_HEADERS_TIMEOUT: 'the request timed out',
  UND_ERR_BODY_TIMEOUT: 'the transfer stalled',
};

export function networkProblem(error: unknown): string {
  return NETWORK_PROBLEMS[codeOf(error)] ?? messageOf(error);
}

/** Requests through proxies and redirects. It tells a server that is down from one that falters. */
export class HttpClient {
  private dispatcher: Dispatcher | undefined;
  private readonly answeredOrigins = new Set<string>();

  constructor(
    private readonly stallSeconds: number,
    /** What to do when there is no server to be reached. */
    private readonly unreachableHint: string,
  ) {}

  /** Throws a Setback when the network fails, or a CorpusError when the server has never answered. */
  async request(
    url: string,
    method: 'GET' | 'HEAD',
    range: Record<string, string>,
    signal: AbortSignal,
  ): Promise<Response> {
    const address = new URL(url);
    const { origin, pathname, search } = address;
    // Loaded on demand: a build from the cache or from local files has no use for it.
    const { EnvHttpProxyAgent, interceptors } = await import('undici');
    const proxies = { httpProxy: proxyIn('HTTP_PROXY'), httpsProxy: proxyIn('HTTPS_PROXY') };
    this.dispatcher ??= new EnvHttpProxyAgent(proxies).compose(interceptors.redirect({ maxRedirections: 10 }));
    // Google unpacks a gzip-encoded object, and ignores ranges, unless gzip is accepted.
    const encoding = pathname.endsWith('gz') ? 'gzip' : 'identity';
    const headers = { 'user-agent': 'trigraph-corpus', 'accept-encoding': encoding, ...loginHeader(address), ...range };
    const request = { origin, path: pathname + search, method, headers, signal, bodyTimeout: this.stallSeconds * 1000 };
    const deadline = performance.now() / 1000 + FIRST_CONTACT_SECONDS;
    const secondsLeft = (): number => Math.round(deadline - performance.now() / 1000);

    for (let tries = 1; ; tries++) {
      signal.throwIfAborted();
      const seconds = this.answeredOrigins.has(origin) ? this.stallSeconds : secondsLeft();
      try {
        const response = await within(seconds, signal, this.dispatcher.request(request));
        this.answeredOrigins.add(origin);
        return response;
      } catch (error) {
        signal.throwIfAborted();
        if (this.answeredOrigins.has(origin)) throw new Setback(networkProblem(error));
        if (tries === FIRST_CONTACT_TRIES || secondsLeft() < 3) {
          const message = `Cannot reach ${origin}: ${networkProblem(error)}.`;
          throw new CorpusError('download-failed', message, this.unreachableHint, { cause: error });
        }
        await sleep(backoffSeconds(tries) * 1000, undefined, { signal });
      }
    }
  }

  /** What the server says of an object, without fetching it. Nothing, if it will not say. */
  async inspect(url: string, signal: AbortSignal, method: 'GET' | 'HEAD' = 'HEAD'): Promise<RemoteObject | undefined> {
    try {
      const response = await this.request(url, method, {}, signal);
      discardBody(response);
      return response.statusCode === 200 ? describeObject(response) : undefined;
    } catch (error) {
      if (error instanceof Setback) return undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.dispatcher?.destroy();
  }
}

/** undici takes it off again when a redirect leads to another origin. */
function loginHeader({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  return { authorization: `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}` };
}

/** One deadline for the name look-up, the connection, a proxy's tunnel and the headers together. */
async function within(seconds: number, signal: AbortSignal, request: Promise<Response>): Promise<Response> {
  const answered = new AbortController();
  const timeout = sleep(seconds * 1000, undefined, { signal: AbortSignal.any([signal, answered.signal]) }).then(() => {
    request.then(discardBody, () => {});
    throw new Error(`no answer came, and the request timed out after ${seconds} s`);
  });
  return Promise.race([request, timeout]).finally(() => answered.abort());
}

/** As curl does, this takes `host:port` for an HTTP proxy. The value may hold a password, so no message shows it. */
function proxyIn(variable: string): string {
  const value = (process.env[variable.toLowerCase()] ?? process.env[variable])?.trim();
  if (!value) return '';
  const address = value.includes('://') ? value : `http://${value}`;
  if (/^(https?|socks5?):\/\/([^%/?#]|%[\da-f]{2})+\/?$/i.test(address) && URL.canParse(address)) return address;
  throw usageError(
    `${variable} is not the address of a proxy.`,
    'Write it as host:port, or as http://user:password@host:port with any marks in the password percent-encoded.',
  );
}
