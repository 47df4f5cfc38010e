import { type Chunks, NO_BYTES } from '../../../../io/chunks.ts';

/** Text from print breaks a word at the end of a line: `consti-` and `tución`. Before a capital, the hyphen is a name's. */
const BROKEN_WORD = /(?<=[\p{L}\p{M}])[-\u00ad] ?\n[ \t]{0,16}(?=\p{Ll})/gu;
const LONGEST_MATCH_BYTES = 32;

export async function* withWordsRejoined(chunks: Chunks): Chunks {
  let held = NO_BYTES;
  for await (const chunk of chunks) {
    let bytes = Buffer.concat([held, chunk]);
    if (hasBreak(bytes)) bytes = Buffer.from(bytes.toString().replace(BROKEN_WORD, ''));
    // A word may go on in the next chunk. What is held for that begins with a whole character.
    let end = Math.max(0, bytes.length - LONGEST_MATCH_BYTES);
    while ((bytes[end]! & 0xc0) === 0x80) end--;
    held = bytes.subarray(end);
    yield bytes.subarray(0, end);
  }
  yield held;
}

/** Most text has none, and is spared the pattern. */
function hasBreak(bytes: Buffer): boolean {
  for (let end = bytes.indexOf(0x0a); end >= 0; end = bytes.indexOf(0x0a, end + 1)) {
    const at = bytes[end - 1] === 0x20 ? end - 2 : end - 1;
    if (bytes[at] === 0x2d || (bytes[at] === 0xad && bytes[at - 1] === 0xc2)) return true;
  }
  return false;
}
