import { createHash } from 'node:crypto';
import { createReadStream, rmSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import crc from 'crc-32/crc32c.js';
import { renameFile, sizeOf } from '../../io/files.ts';
import { beginDownload, endDownload, partPath } from '../../io/growing-file.ts';
import { readReceipt, receiptPath, writeReceipt } from './cache.ts';
import type { RemoteObject } from './http.ts';

/** The start of one version of a remote object. It takes its real name only once it is whole and verified. */
export class PartFile {
  size = 0;
  readonly state = beginDownload();
  private readonly sha256 = createHash('sha256');
  private readonly md5 = createHash('md5');
  private readonly crc = Buffer.alloc(4);

  private constructor(
    private readonly path: string,
    readonly object: RemoteObject,
    private readonly handle: FileHandle,
  ) {}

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
    const { size = this.size, md5, crc32c } = this.object;
    const actual = (md5 ? this.md5.digest() : this.crc).toString('base64');
    if (size !== this.size || actual !== (md5 ?? crc32c ?? actual)) return false;
    await this.handle.sync();
    await this.handle.close();
    writeReceipt(this.path, { ...this.object, sha256: this.sha256.digest('hex') });
    renameFile(partPath(this.path), this.path);
    rmSync(receiptPath(partPath(this.path)), { force: true });
    endDownload(this.state, true);
    return true;
  }

  async close(): Promise<void> {
    endDownload(this.state, false);
    await this.handle.close();
  }

  async discard(): Promise<void> {
    await this.close();
    for (const file of [partPath(this.path), receiptPath(partPath(this.path))]) rmSync(file, { force: true });
  }

  private absorb(chunk: Buffer): void {
    this.sha256.update(chunk);
    // Google's composite objects have no md5.
    if (this.object.md5) this.md5.update(chunk);
    else if (this.object.crc32c) this.crc.writeInt32BE(crc.buf(chunk, this.crc.readInt32BE()));
    this.size += chunk.length;
  }
}
