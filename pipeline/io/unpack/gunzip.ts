/** The gzip format (RFC 1952): members that each have a header, DEFLATE data, a checksum and a length. */
import { crc32 } from 'node:zlib';
import { type Chunks, startsWith } from '../chunks.ts';
import { Inflater } from './inflate.ts';

export const GZIP_MAGIC = '\x1f\x8b';
const DEFLATE = 8;

// A header's flags, which say what else it holds.
const HEADER_CHECKSUM = 2;
const EXTRA_FIELD = 4;
const FILE_NAME = 8;
const COMMENT = 16;
const RESERVED = 0xe0;

export async function* gunzip(chunks: Chunks): Chunks {
  const input = new Inflater(chunks);
  try {
    while (await findMember(input)) {
      await checkHeader(input);
      let checksum = 0;
      let length = 0;
      for await (const chunk of input.inflate()) {
        checksum = input.crc32(chunk, checksum);
        length += chunk.length;
        yield chunk;
      }
      const trailer = await input.read(8);
      if (trailer.readUInt32LE(0) !== checksum) throw new Error('wrong checksum');
      if (trailer.readUInt32LE(4) !== length % 2 ** 32) throw new Error('wrong length');
    }
  } finally {
    await input.close();
  }
}

/** Zeros after the last member are padding. Anything else would be data lost in silence. */
async function findMember(input: Inflater): Promise<boolean> {
  let bytes = await input.readUpTo(2);
  if (startsWith(bytes, GZIP_MAGIC)) return true;
  for (; bytes.length > 0; bytes = await input.readUpTo(4096)) {
    if (bytes.some(Boolean)) throw new Error('there is more data after its end');
  }
  return false;
}

async function checkHeader(input: Inflater): Promise<void> {
  let checksum = crc32(Buffer.from(GZIP_MAGIC, 'latin1'));
  const read = async (count: number): Promise<Buffer> => {
    const bytes = await input.read(count);
    checksum = crc32(bytes, checksum);
    return bytes;
  };
  const skipText = async (): Promise<void> => {
    while ((await read(1))[0] !== 0);
  };

  const [method, flags = 0] = await read(8);
  if (method !== DEFLATE || flags & RESERVED) throw new Error('invalid header');
  if (flags & EXTRA_FIELD) await read((await read(2)).readUInt16LE());
  if (flags & FILE_NAME) await skipText();
  if (flags & COMMENT) await skipText();
  if (flags & HEADER_CHECKSUM && (await input.read(2)).readUInt16LE() !== (checksum & 0xffff))
    throw new Error('wrong header checksum');
}
