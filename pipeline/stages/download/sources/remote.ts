/** A file at an address that the user gave. */
import { basename, resolve } from 'node:path';
import { CorpusError } from '../../../errors.ts';
import type { Reporter } from '../../../events.ts';
import { fingerprint } from '../../../io/files.ts';
import type { Input } from '../../../model/corpus.ts';
import { readReceipt, versionOf } from '../cache.ts';
import type { HttpClient, RemoteObject } from '../http.ts';

export type RemoteInput = Input & { url: string };

export function addressed(url: string, raw: string): RemoteInput {
  const label =
    basename(new URL(url).pathname)
      .replace(/[^\w.-]/g, '_')
      .slice(-100) || 'index';
  return { name: url, label, path: resolve(raw, 'urls', `${fingerprint(url)}-${label}`), url, identity: url };
}

/** Unlike a source's files, what is at the user's address may change, so the server is asked. */
export async function checkVersion(
  input: RemoteInput,
  { http, reporter, signal }: { http: HttpClient; reporter: Reporter; signal: AbortSignal },
): Promise<RemoteInput> {
  const { url, label, path } = input;
  const receipt = readReceipt(path);
  const cachedVersion = receipt && (versionOf(receipt) ?? receipt.sha256);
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
