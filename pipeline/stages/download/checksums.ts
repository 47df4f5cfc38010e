import { createHash, type Hash } from 'node:crypto';
import type { RemoteObject } from './http.ts';

const CRC32C_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? 0x82f63b78 : 0);
  return remainder;
});

/** Our own SHA-256 of a download, and whichever checksum its server gave. */
export class Checksums {
  private readonly sha256 = createHash('sha256');
  private readonly md5: Hash | undefined;
  private crc32c = -1;

  constructor(private readonly expected: RemoteObject) {
    this.md5 = expected.md5 ? createHash('md5') : undefined;
  }

  update(bytes: Buffer): void {
    this.sha256.update(bytes);
    this.md5?.update(bytes);
    // Google's composite objects have no md5.
    if (this.md5 || !this.expected.crc32c) return;
    let crc = this.crc32c;
    for (let i = 0; i < bytes.length; i++) crc = CRC32C_TABLE[(crc ^ bytes[i]!) & 0xff]! ^ (crc >>> 8);
    this.crc32c = crc;
  }

  /** The SHA-256, or nothing if the bytes are not those that the server described. */
  verify(): string | undefined {
    const { md5, crc32c } = this.expected;
    const crc = Buffer.alloc(4);
    crc.writeInt32BE(~this.crc32c);
    const matches = this.md5 ? this.md5.digest('base64') === md5 : !crc32c || crc.toString('base64') === crc32c;
    return matches ? this.sha256.digest('hex') : undefined;
  }
}
