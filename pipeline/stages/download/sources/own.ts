/** The user's own corpus: files, folders, addresses and standard input. */
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, fstatSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { displayPath } from '../../../io/paths.ts';
import type { Corpus, Credit, Input } from '../../../model/corpus.ts';
import { isWebAddress } from '../../../options/option-types.ts';
import type { Build } from '../../context.ts';
import { PassedOver } from '../../passed-over.ts';
import type { HttpClient } from '../http.ts';
import { inputsOf } from './bundles.ts';
import { expandWildcards, FileFinder } from './local-files.ts';
import { addressed, checkVersion } from './remote.ts';

const OWN_SOURCE: Credit = { name: 'input', credit: "The user's own files", license: 'not stated', url: '' };

export async function ownCorpus(build: Build, http: HttpClient): Promise<Corpus> {
  const { settings, reporter } = build;
  const inputs: Input[] = [];
  const passedOver = new PassedOver(reporter);
  const finder = new FileFinder(passedOver, [resolve(settings.raw), resolve(settings.out)]);
  for (const argument of new Set(settings.inputs)) {
    const index = inputs.length + finder.found.length;
    if (argument === '-') inputs.push(await spool(process.stdin, 'standard input', index, build));
    else if (isWebAddress(argument)) inputs.push(await checkVersion(addressed(argument, settings.raw), http, build));
    else if (isPipe(argument))
      inputs.push(await spool(createReadStream(argument), displayPath(argument), index, build));
    else for (const path of expandWildcards(argument)) finder.search(path);
  }
  passedOver.sumUp();
  return { source: OWN_SOURCE, inputs: [...inputsOf(finder.found), ...inputs] };
}

/** Whether `--input` names nothing that is still there to be read. */
export function areGone(inputs: readonly string[]): boolean {
  const isGone = (input: string): boolean => {
    // A terminal, or /dev/null. An empty pipe is another matter: the program before it may have failed.
    if (input === '-') return fstatSync(0).isCharacterDevice();
    return !isWebAddress(input) && !expandWildcards(input).some(existsSync);
  };
  return inputs.length > 0 && inputs.every(isGone);
}

function isPipe(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && (stats.isFIFO() || stats.isSocket());
}

/** A pipe can be read only once, and its content is the only identity that it has. */
async function spool(stream: Readable, name: string, index: number, build: Build): Promise<Input> {
  const { workspace, reporter, signal } = build;
  if (stream === process.stdin && process.stdin.isTTY) reporter.note('Reading standard input. End it with Ctrl-D.');
  const path = join(workspace.scratchDir, `pipe-${index}`);
  const hash = createHash('sha256');
  stream.on('data', (chunk: Buffer) => hash.update(chunk));
  await pipeline(stream, createWriteStream(path), { signal });
  return { name, label: '-', path, identity: `pipe ${index} ${hash.digest('hex')}`, isPiped: true };
}
