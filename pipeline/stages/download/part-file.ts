import { createReadStream, rmSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { renameFile, sizeOf } from '../../io/files.ts';
import { DownloadState, partPath } from '../../io/growing-file.ts';
import { readReceipt, receiptPath, writeReceipt } from './cache.ts';
import { Checksums } from './checksums.ts';
import type { RemoteObject } from './http.ts';

/** The start of one version of a remote object. It takes its real name only once it is whole and verified. */
export class PartFile {
  size = 0;
  readonly state = new DownloadState();
  private readonly checksums: Checksums;

  private constructor(
    private readonly path: string,
    readonly object: RemoteObject,
    private readonly handle: FileHandle,
  ) {
    this.checksums = new Checksums(object);
  }

  static async create(path: string, object: RemoteObject): Promise<PartFile> {
    // In this order, no crash leaves old bytes under a new receipt.
    rmSync(partPath(path), { force: true });
    writeReceipt(partPath(path), object);
    return new PartFile(path, object, await open(partPath(path), 'a'));
  }

  /** What an earlier run left, if anything. */
  static async reopen(path: string, signal: AbortSignal): Promise<PartFile | undefined> {
    const object = readReceipt(partPath(path));
    if (!object || !sizeOf(partPath(path))) return undefined;
    const part = new PartFile(path, object, await open(partPath(path), 'a'));
    try {
      for await (const chunk of createReadStream(partPath(path), { highWaterMark: 1 << 20, signal }))
        part.absorb(chunk);
    } catch (error) {
      await part.close();
      throw error;
    }
    return part;
  }

  get isWhole(): boolean {
    return this.size >= (this.object.size ?? Infinity);
  }

  /** Whether a change of the object between two requests would be noticed, by us or by gzip. */
  get isResumable(): boolean {
    const { etag, lastModified, md5, crc32c } = this.object;
    return this.size > 0 && (Boolean(etag ?? lastModified ?? md5 ?? crc32c) || this.path.endsWith('gz'));
  }

  async append(chunk: Buffer): Promise<void> {
    await this.handle.appendFile(chunk);
    this.absorb(chunk);
  }

  /** Moves the file into place if its length and checksum are right, and says whether they were. */
  async finish(): Promise<boolean> {
    const sha256 = this.checksums.verify();
    if (!sha256 || this.size !== (this.object.size ?? this.size)) return false;
    await this.handle.sync();
    await this.handle.close();
    writeReceipt(this.path, { ...this.object, sha256 });
    renameFile(partPath(this.path), this.path);
    rmSync(receiptPath(partPath(this.path)), { force: true });
    this.state.complete();
    return true;
  }

  async close(): Promise<void> {
    this.state.abandon();
    await this.handle.close();
  }

  async discard(): Promise<void> {
    await this.close();
    for (const file of [partPath(this.path), receiptPath(partPath(this.path))]) rmSync(file, { force: true });
  }

  private absorb(chunk: Buffer): void {
    this.checksums.update(chunk);
    this.size += chunk.length;
  }
}
