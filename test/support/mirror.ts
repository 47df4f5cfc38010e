/** A loopback imitation of Google Cloud Storage, which can be told to misbehave. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Fault {
  status?: number;
  headers?: Record<string, string | undefined>;
  /** Sent in place of the object, under the object's own headers unless `status` is set. */
  body?: Buffer | string;
  cutAfter?: number;
  /** A client drops what it has not yet read when the line is cut, so the cut waits for this. */
  hasArrived?: () => boolean;
  stallAfter?: number;
  ignoreRange?: boolean;
  ignoreIfMatch?: boolean;
  /** Runs before the answer is made. */
  before?: () => void;
}

export interface Mirror {
  url: string;
  /** The GET requests so far. */
  requests: { path: string; headers: IncomingHttpHeaders }[];
  /** Faults for the next GETs of a path, one each. */
  faults: Record<string, Fault[]>;
  put(path: string, content: Buffer): void;
  close(): Promise<void>;
}

const WRITE_BYTES = 1 << 18;

/** `bytesPerSecond` holds for all connections together, as a home line would. */
export async function startMirror(objects: Record<string, Buffer>, bytesPerSecond = Infinity): Promise<Mirror> {
  const stored = new Map<string, { content: Buffer; md5: string }>();
  const put = (path: string, content: Buffer): void => {
    stored.set(path, { content, md5: createHash('md5').update(content).digest('base64') });
  };
  for (const [path, content] of Object.entries(objects)) put(path, content);
  const requests: Mirror['requests'] = [];
  const faults: Mirror['faults'] = {};
  let lineFreeAt = 0;

  async function send(response: ServerResponse, body: Buffer, fault: Fault): Promise<void> {
    const { cutAfter, stallAfter, hasArrived = () => true } = fault;
    const end = Math.min(body.length, cutAfter ?? stallAfter ?? Infinity);
    const step = Math.min(WRITE_BYTES, Math.ceil(bytesPerSecond / 50));
    response.flushHeaders();
    for (let at = 0; at < end && !response.destroyed; at += step) {
      const piece = body.subarray(at, Math.min(end, at + step));
      lineFreeAt = Math.max(lineFreeAt, performance.now() - 20) + (1000 * piece.length) / bytesPerSecond;
      if (lineFreeAt > performance.now()) await sleep(lineFreeAt - performance.now());
      await new Promise((resolve) => response.write(piece, resolve));
    }
    while (!response.destroyed && !hasArrived()) await sleep(5);
    if (cutAfter !== undefined) await sleep(30).then(() => response.destroy());
    else if (stallAfter === undefined) response.end();
  }

  const server = createServer((request, response) => {
    const path = (request.url ?? '').slice(1);
    const isGet = request.method === 'GET';
    if (isGet) requests.push({ path, headers: request.headers });
    const fault = (isGet && faults[path]?.shift()) || {};
    fault.before?.();
    const object = stored.get(path);
    const answer = (status: number, headers: Fault['headers'] = {}): ServerResponse => {
      const given = Object.entries({ ...headers, ...fault.headers }).filter(([, value]) => value !== undefined);
      return response.writeHead(status, Object.fromEntries(given));
    };

    if (fault.status) return void answer(fault.status).end(fault.body);
    if (!object) return void answer(404).end('<Error><Code>NoSuchKey</Code></Error>');
    const content = fault.body ? Buffer.from(fault.body) : object.content;
    const etag = `"${object.md5}"`;
    if (!fault.ignoreIfMatch && (request.headers['if-match'] ?? etag) !== etag) return void answer(412).end();
    const range = fault.ignoreRange ? undefined : /^bytes=(\d+)-$/.exec(request.headers.range ?? '')?.[1];
    const start = Number(range ?? 0);
    if (range && start >= content.length)
      return void answer(416, { 'content-range': `bytes */${content.length}` }).end();

    answer(range ? 206 : 200, {
      etag,
      'accept-ranges': 'bytes',
      'content-length': String(content.length - start),
      'content-range': range && `bytes ${start}-${content.length - 1}/${content.length}`,
      'x-goog-hash': `crc32c=AAAAAA==, md5=${object.md5}`,
    });
    if (isGet) void send(response, content.subarray(start), fault);
    else response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const close = async (): Promise<void> => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, faults, put, close };
}

/** Where Google keeps the 2020 shards of a language. */
export function asGoogleShards(code: string, shards: Buffer[]): Record<string, Buffer> {
  const pad = (number: number): string => String(number).padStart(5, '0');
  return Object.fromEntries(
    shards.map((shard, i) => [`20200217/${code}/1-${pad(i)}-of-${pad(shards.length)}.gz`, shard]),
  );
}
