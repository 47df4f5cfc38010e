/** The user's own corpus: files, folders, addresses and standard input. */
import { createHash } from 'node:crypto';
import { type BigIntStats, createReadStream, createWriteStream, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { CorpusError, inputError } from '../../../errors.ts';
import type { Reporter } from '../../../events.ts';
import { reasonToPassOver } from '../../../io/file-kinds.ts';
import { fingerprint } from '../../../io/files.ts';
import { displayPath } from '../../../io/paths.ts';
import type { Corpus, Credit, Input } from '../../../model/corpus.ts';
import { isWebAddress } from '../../../option-types.ts';
import { readReceipt, versionOf } from '../cache.ts';
import type { HttpClient, RemoteObject } from '../http.ts';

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
  const walker = new Walker(context.reporter, [resolve(context.raw), resolve(context.out)]);
  for (const argument of new Set(arguments_)) {
    if (argument === '-') inputs.push(await spool(process.stdin, 'standard input', inputs.length, context));
    else if (isWebAddress(argument)) inputs.push(await remoteInput(argument, context));
    else if (isPipe(argument)) inputs.push(await spool(createReadStream(argument), argument, inputs.length, context));
    else for (const input of walker.inputsAt(argument)) inputs.push(input);
  }
  return { source: OWN_SOURCE, inputs };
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

/** Unlike a source's files, what is at the user's address may change, so the server is asked. */
async function remoteInput(url: string, { raw, http, reporter, signal }: OwnCorpusContext): Promise<Input> {
  const label =
    basename(new URL(url).pathname)
      .replace(/[^\w.-]/g, '_')
      .slice(-100) || 'index';
  const path = resolve(raw, 'urls', `${fingerprint(url)}-${label}`);
  const receipt = readReceipt(path);
  const cachedVersion = receipt && (versionOf(receipt) ?? receipt.sha256);
  const input = { name: url, label, path, url };
  let problem = `${url} is not to be had now.`;
  let object: RemoteObject | undefined;
  try {
    // Not every server answers HEAD.
    object = (await http.inspect(url, signal)) ?? (await http.inspect(url, signal, 'GET'));
  } catch (error) {
    if (!(error instanceof CorpusError) || !cachedVersion) throw error;
    problem = error.message;
  }
  if (!object && cachedVersion) {
    reporter.warn(`${problem} Using the copy of ${label} that was fetched before.`);
    return { ...input, identity: `${url} ${cachedVersion}` };
  }
  const version = versionOf(object ?? {}) ?? `unknown ${Date.now()}`;
  return { ...input, identity: `${url} ${version}`, isOutdated: version !== cachedVersion };
}

class Walker {
  /** Device and inode, so that no link or second spelling makes a file count twice. */
  private readonly seen = new Set<string>();

  constructor(
    private readonly reporter: Reporter,
    private readonly ownFolders: readonly string[],
  ) {}

  inputsAt(path: string): Input[] {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats)
      throw inputError(`There is no file or folder ${displayPath(path)}.`, 'Check the path given to --input.');
    if (!this.isNew(path, stats)) return [];
    if (!stats.isDirectory()) {
      // A shell's `shards/*` names these as well. A hidden file is only ever named on purpose.
      const reason = reasonToPassOver(basename(path));
      if (reason && reason !== 'hidden') return this.passOver(path, reason);
      return [fileInput(path, basename(path), stats)];
    }
    return this.inputsIn(path, basename(resolve(path)));
  }

  private inputsIn(folder: string, label: string): Input[] {
    return readdirSync(folder)
      .sort()
      .flatMap((entry) => {
        const path = join(folder, entry);
        const reason = reasonToPassOver(`${basename(folder)}/${entry}`.replace(/^\.+/, ''));
        if (reason) return this.passOver(path, reason);
        if (this.ownFolders.includes(resolve(path))) return this.passOver(path, "the build's own folder");
        const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
        if (!stats?.isFile() && !stats?.isDirectory()) return this.passOver(path, 'a broken link or a device');
        if (!this.isNew(path, stats)) return [];
        if (stats.isDirectory()) return this.inputsIn(path, `${label}/${entry}`);
        return [{ ...fileInput(path, `${label}/${entry}`, stats), mayBeEmpty: true }];
      });
  }

  private isNew(path: string, { dev, ino }: BigIntStats): boolean {
    const key = ino === 0n ? realpathSync(path) : `${dev}:${ino}`;
    if (this.seen.has(key)) this.passOver(path, 'already among the inputs');
    return this.seen.size < this.seen.add(key).size;
  }

  private passOver(path: string, reason: string): [] {
    this.reporter.note(`Passed over ${displayPath(path)}: ${reason}.`);
    return [];
  }
}

function fileInput(path: string, label: string, { size, mtimeNs, ctimeNs }: BigIntStats): Input {
  // `cp -p` and `touch` can put back the modification time, but not the change time.
  const identity = `${realpathSync(path)} ${size} ${mtimeNs} ${ctimeNs}`;
  return { name: displayPath(path), label, path: resolve(path), identity };
}
