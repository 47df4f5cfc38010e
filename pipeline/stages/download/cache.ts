/** Beside each file in `raw/` lies a hidden receipt. It outlives the file, so counts stay tied to what was fetched. */
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { replaceFile, sha256OfFile } from '../../io/files.ts';
import type { RemoteObject } from './http.ts';

export interface Receipt extends RemoteObject {
  /** Of the finished file. A part file's receipt has none. */
  sha256?: string;
  /** The server has no such file, and the source does not need it. */
  absent?: boolean;
  /** See mending.ts. */
  mayBeMended?: boolean;
  isMended?: boolean;
}

export function receiptPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.json`);
}

export function readReceipt(path: string): Receipt | undefined {
  try {
    return JSON.parse(readFileSync(receiptPath(path), 'utf8')) ?? undefined;
  } catch {
    // A file that was put there by hand has none, and rests on its gzip checksum.
    return undefined;
  }
}

export function writeReceipt(path: string, receipt: Receipt): void {
  replaceFile(receiptPath(path), `${JSON.stringify(receipt)}\n`);
}

/** Whether content with this checksum is something other than what was downloaded to `path`. */
export function contradictsReceipt(path: string, sha256: string): boolean {
  return (readReceipt(path)?.sha256 ?? sha256) !== sha256;
}

/** Whether the file is held to a checksum that the server gave. */
export function hasServerChecksum(path: string): boolean {
  const receipt = readReceipt(path);
  return Boolean(receipt?.md5 ?? receipt?.crc32c);
}

export async function isDamaged(path: string): Promise<boolean> {
  return contradictsReceipt(path, await sha256OfFile(path));
}

/** Names one version of an object, if the server gives a way to tell versions apart. */
export function versionOf({ etag, lastModified, md5, size }: RemoteObject): string | undefined {
  const validator = etag ?? md5 ?? lastModified;
  return validator && `${validator} ${size}`;
}
