import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import { CorpusError, messageOf } from '../errors.ts';
import { isSiteFile } from './site-folder.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.md': 'text/plain',
};

/** Serves the site's own files, as they are at each request, to this computer alone. Resolves to the site's address. */
export async function serveSite(site: string, port: number): Promise<string> {
  const server = createServer((request, response) => {
    const file = request.url?.replace(/\?.*/, '').slice(1) || 'index.html';
    if (!isSiteFile(site, file)) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
      return;
    }
    const takesGzip = request.headers['accept-encoding']?.includes('gzip');
    response.writeHead(200, {
      'content-type': `${CONTENT_TYPES[extname(file)]}; charset=utf-8`,
      vary: 'accept-encoding',
      ...(takesGzip && { 'content-encoding': 'gzip' }),
    });
    pipeline([createReadStream(join(site, file)), ...(takesGzip ? [createGzip()] : []), response], () => {});
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw new CorpusError(
      'usage',
      `Cannot serve on port ${port} (${messageOf(error)}).`,
      'Choose another --port, or 0 for any free one.',
    );
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
