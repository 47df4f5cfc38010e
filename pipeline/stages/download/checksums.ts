import { createHash, type Hash } from 'node:crypto';
import crc32c from 'crc-32/crc32c.js';
import type { RemoteObject } from './http.ts';

/** Our own SHA-256 of a download, and whichever checksum its server gave. */
export class Checksums {
  private readonly sha256 = createHash('sha256');
  private readonly md5: Hash | undefined;
  private crc = 0;

  constructor(private readonly expected: RemoteObject) {
    this.md5 = expected.md5 ? createHash('md5') : undefined;
  }

  update(bytes: Buffer): void {
    this.sha256.update(bytes);
    this.md5?.update(bytes);
    // Google's composite objects have no md5.
    if (!this.md5 && this.expected.crc32c) this.crc = crc32c.buf(bytes, this.crc);
  }

  /** The SHA-256, or nothing if the bytes are not those that the server described. */
  verify(): string | undefined {
    const crc = Buffer.alloc(4);
    crc.writeInt32BE(this.crc);
    const actual = (this.md5?.digest() ?? crc).toString('base64');
    const matches = actual === (this.expected.md5 ?? this.expected.crc32c ?? actual);
    return matches ? this.sha256.digest('hex') : undefined;
  }
}
