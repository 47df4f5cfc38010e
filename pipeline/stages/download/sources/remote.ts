/** A file at an address that the user gave. */
import { basename, resolve } from 'node:path';
import { CorpusError } from '../../../errors.ts';
import { displayAddress, withoutLogin } from '../../../io/addresses.ts';
import { fingerprint } from '../../../io/files.ts';
import type { RemoteInput } from '../../../model/corpus.ts';
import type { Build } from '../../context.ts';
import { readReceipt } from '../cache.ts';
import type { HttpClient, RemoteObject } from '../http.ts';

export function addressed(url: string, raw: string): RemoteInput {
  const label =
    basename(new URL(url).pathname)
      .replace(/[^\w.-]/g, '_')
      .slice(-100) || 'index';
  const identity = withoutLogin(url);
  const path = resolve(raw, 'urls', `${fingerprint(identity)}-${label}`);
  return { name: displayAddress(url), label, path, url, identity };
}

/** Names one version of an object, if the server gives a way to tell versions apart. */
function versionOf({ etag, lastModified, md5, size }: RemoteObject): string | undefined {
  const validator = etag ?? md5 ?? lastModified;
  return validator && `${validator} ${size}`;
}

/** Unlike a source's files, what is at the user's address may change, so the server is asked. */
export async function checkVersion(
  input: RemoteInput,
  http: HttpClient,
  { reporter, signal }: Build,
): Promise<RemoteInput> {
  const { url, name, label, path, identity } = input;
  const receipt = readReceipt(path);
  const cachedVersion = receipt && (versionOf(receipt) ?? receipt.sha256);
  let problem = `${name} is not to be had now.`;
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
    return { ...input, identity: `${identity} ${cachedVersion}` };
  }
  const version = versionOf(object ?? {}) ?? `unknown ${Date.now()}`;
  return { ...input, identity: `${identity} ${version}`, isOutdated: version !== cachedVersion };
}
