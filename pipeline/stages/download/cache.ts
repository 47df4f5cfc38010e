/** Beside each file in `raw/` lies a hidden receipt. It outlives the file, so counts stay tied to what was fetched. */
import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { removeFile, replaceFile, sha256OfFile, sizeOf } from '../../io/files.ts';
import type { Input } from '../../model/corpus.ts';
import type { RemoteObject } from './http.ts';

interface Receipt extends RemoteObject {
  /** Of the finished file. A part file's receipt has none. */
  sha256?: string;
  /** The server has no such file, and the source does not need it. */
  absent?: boolean;
  /** `--discard-raw` has deleted the download, so a file with its name is the user's. */
  isDiscarded?: boolean;
  /** A user may mend a shard in which a build found malformed lines. Any other change to a cached file is damage. */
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

export function isAbsent({ isOptional, path }: Input): boolean {
  return Boolean(isOptional && readReceipt(path)?.absent);
}

export function isCached({ isOutdated, path }: Input): boolean {
  return !isOutdated && sizeOf(path) !== undefined;
}

/** Deletes a file if we downloaded it. One that the user has put there, or has mended, stays. */
export function discardDownload(path: string): void {
  const receipt = readReceipt(path);
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file || !receipt?.sha256 || receipt.isDiscarded || receipt.isMended) return;
  // A receipt is written after its download's last byte, so a later file has taken that one's place.
  if (file.mtimeMs > statSync(receiptPath(path)).mtimeMs) return;
  removeFile(path);
  writeReceipt(path, { ...receipt, isDiscarded: true });
}

export function allowMending(path: string): void {
  const receipt = readReceipt(path);
  if (receipt?.sha256 && !receipt.mayBeMended) writeReceipt(path, { ...receipt, mayBeMended: true });
}

/** A file that the user has mended, or has put in the place of a discarded one, is not held to the server's checksum. */
export async function acceptUsersFile(path: string): Promise<void> {
  const receipt = readReceipt(path);
  if (receipt?.isDiscarded) return removeFile(receiptPath(path));
  if (!receipt?.mayBeMended) return;
  const sha256 = await sha256OfFile(path);
  if (sha256 !== receipt.sha256) writeReceipt(path, { size: sizeOf(path), sha256, mayBeMended: true, isMended: true });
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
