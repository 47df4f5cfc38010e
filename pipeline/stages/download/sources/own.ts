/** The user's own corpus: files, folders, addresses and standard input. */
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Reporter } from '../../../events.ts';
import type { Corpus, Credit, Input } from '../../../model/corpus.ts';
import { isWebAddress } from '../../../options/option-types.ts';
import { PassedOver } from '../../passed-over.ts';
import type { HttpClient } from '../http.ts';
import { inputsOf } from './bundles.ts';
import { FileFinder } from './local-files.ts';
import { addressed, checkVersion } from './remote.ts';

export const OWN_SOURCE: Credit = { name: 'input', credit: "The user's own files", license: 'not stated', url: '' };

export interface OwnCorpusContext {
  raw: string;
  out: string;
  scratchDir: string;
  http: HttpClient;
  reporter: Reporter;
  signal: AbortSignal;
}

export async function ownCorpus(arguments_: readonly string[], context: OwnCorpusContext): Promise<Corpus> {
  const inputs: Input[] = [];
  const passedOver = new PassedOver(context.reporter);
  const finder = new FileFinder(passedOver, [resolve(context.raw), resolve(context.out)]);
  for (const argument of new Set(arguments_)) {
    const index = inputs.length + finder.found.length;
    if (argument === '-') inputs.push(await spool(process.stdin, 'standard input', index, context));
    else if (isWebAddress(argument)) inputs.push(await checkVersion(addressed(argument, context.raw), context));
    else if (isPipe(argument)) inputs.push(await spool(createReadStream(argument), argument, index, context));
    else finder.search(argument);
  }
  passedOver.sumUp();
  return { source: OWN_SOURCE, inputs: [...inputsOf(finder.found), ...inputs] };
}

function isPipe(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && (stats.isFIFO() || stats.isSocket());
}

/** A pipe can be read only once, and its content is the only identity that it has. */
async function spool(stream: Readable, name: string, index: number, context: OwnCorpusContext): Promise<Input> {
  if (stream === process.stdin && process.stdin.isTTY)
    context.reporter.note('Reading standard input. End it with Ctrl-D.');
  const path = join(context.scratchDir, `pipe-${index}`);
  const hash = createHash('sha256');
  stream.on('data', (chunk: Buffer) => hash.update(chunk));
  await pipeline(stream, createWriteStream(path), { signal: context.signal });
  return { name, label: '-', path, identity: `pipe ${index} ${hash.digest('hex')}` };
}
