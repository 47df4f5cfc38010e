import { crc32 } from 'node:zlib';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { inputError } from '../../../errors.ts';
import type { Chunks, Member } from '../../../io/chunks.ts';
import { SAVE_AS_TEXT } from '../../../io/file-kinds.ts';

/** Office files, OpenDocument files and e-books are zips with one of these members. */
const DOCUMENT_MARKERS = /^(\[Content_Types\]\.xml|mimetype|xl\/workbook\.xml|word\/document\.xml)$/;

export async function* zipMembers(name: string, path: string): AsyncIterable<Member> {
  // Names are left undecoded, or yauzl would refuse `../x`, which is harmless where nothing is written out.
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false });
  try {
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    if (entries.some((entry) => DOCUMENT_MARKERS.test(String(entry.fileName)))) {
      throw inputError(`${name} is a spreadsheet or a document (xlsx, docx, ods, epub), not text.`, SAVE_AS_TEXT);
    }
    if (entries.some((entry) => entry.isEncrypted())) {
      throw inputError(`${name} is protected by a password.`, 'Unpack it first, and point --input at the folder.');
    }
    for (const entry of entries) {
      const memberName = String(entry.fileName).replaceAll('\\', '/');
      if (!memberName.endsWith('/')) yield { name: memberName, chunks: verifiedContent(zip, entry) };
    }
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
