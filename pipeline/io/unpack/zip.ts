import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { inputError } from '../../errors.ts';
import type { Chunks, Member } from '../chunks.ts';

/** Office files, OpenDocument files and e-books are zips with one of these members. */
const DOCUMENT_MARKERS = /^(\[Content_Types\]\.xml|mimetype|xl\/workbook\.xml|word\/document\.xml)$/;

/** The files in a zip. A document comes as one member, with its parts. */
export async function* zipMembers(path: string, name: string): AsyncIterable<Member> {
  // Names are left undecoded, or yauzl would refuse `../x`, which is harmless where nothing is written out.
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false });
  try {
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    if (entries.some((entry) => entry.isEncrypted())) {
      throw inputError(`${name} is protected by a password.`, 'Unpack it first, and use what is in it.');
    }
    const parts = entries
      .map((entry) => ({
        name: String(entry.fileName).replaceAll('\\', '/'),
        bytes: entry.uncompressedSize,
        open: () => verifiedContent(zip, entry),
      }))
      .filter((part) => !part.name.endsWith('/'));
    if (parts.some((part) => DOCUMENT_MARKERS.test(part.name))) yield { name, chunks: Readable.from([]), parts };
    else for (const part of parts) yield { name: part.name, chunks: part.open() };
  } finally {
    zip.close();
  }
}

async function* verifiedContent(zip: ZipFile, entry: Entry): Chunks {
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
}
