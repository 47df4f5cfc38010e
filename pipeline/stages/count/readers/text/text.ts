import { inputError } from '../../../../errors.ts';
import { formatBytes } from '../../../../format.ts';
import { type Chunks, NO_BYTES, peek } from '../../../../io/chunks.ts';
import { linesOf } from '../../../../io/lines.ts';
import { MAX_LINE_BYTES } from '../../../../io/user-file.ts';
import { tidy } from '../../../../language/word.ts';
import { MAX_WORD_BYTES } from '../../tally.ts';
import type { Reading } from '../reading.ts';
import { gutenbergStart, withoutLicence } from './gutenberg.ts';
import { blankMarkup, MAX_TAG_BYTES } from './markup.ts';
import { SpanCache } from './span-cache.ts';
import { tokensOf } from './tokens.ts';

const SPACE = 0x20;
const HEADER_BYTES = 1 << 15;
/** A folder of small files must not pay for a large cache with each. */
const CACHE_SLOT_BITS = { small: 6, large: 18 };
/** Text from print breaks a word at the end of a line: `consti-` and `tución`. Before a capital, the hyphen is a name's. */
const BROKEN_WORD = /(?<=[\p{L}\p{M}])[-\u00ad] ?\n[ \t]{0,16}(?=\p{Ll})/gu;
const [OTHER, LETTER, JOINER, PUNCTUATION] = [0, 1, 2, 3];

/** Two-byte sequences from `À` on are mostly letters; the tally refuses the few that are not. */
const BYTE_KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (/[a-z]/i.test(character) || (byte >= 0xc3 && byte <= 0xdf)) return LETTER;
  if (/['-]/.test(character)) return JOINER;
  return /[.,;:!?()[\]"*_]/.test(character) ? PUNCTUATION : OTHER;
});

/** For a reader that gets text out of its format piece by piece. */
export function readPassages(passages: AsyncIterable<string>, reading: Reading): Promise<void> {
  async function* chunks(): Chunks {
    for await (const passage of passages) yield Buffer.from(passage);
  }
  return readText(chunks(), reading);
}

/** For a format of lines. `textOf` gives the text in each, with any space that should follow it. */
export function readLines(chunks: Chunks, reading: Reading, textOf: (line: string) => string): Promise<void> {
  async function* passages(): AsyncIterable<string> {
    for await (const { lines } of linesOf(chunks, reading)) yield lines.map(textOf).join('');
  }
  return readPassages(passages(), reading);
}

/** Only plain text `hasBrokenWords`. In other formats, a line ends with its cell, its cue or its paragraph. */
export async function readText(source: Chunks, reading: Reading, hasBrokenWords = false): Promise<void> {
  const { head, chunks } = await peek(source, HEADER_BYTES);
  const bookStart = gutenbergStart(head);
  reading.format = 'text';
  reading.layout ||= 'running text';
  if (bookStart) reading.layout += ", without Project Gutenberg's header and licence";

  const slotBits = CACHE_SLOT_BITS[head.length < HEADER_BYTES ? 'small' : 'large'];
  const cache = new SpanCache(slotBits, (bytes, from, to, count) => addSpan(bytes, from, to, count, reading));
  let held = NO_BYTES;
  for await (const chunk of bookStart ? withoutLicence(chunks, bookStart, reading) : chunks) {
    let bytes = Buffer.concat([held, chunk]);
    if (hasBrokenWords && hasBreak(bytes)) bytes = Buffer.from(bytes.toString().replace(BROKEN_WORD, ''));
    // A word or a tag near the end may go on in the next chunk.
    const settled = bytes.subarray(0, -MAX_TAG_BYTES);
    blankMarkup(bytes, settled.length);
    const end = settled.findLastIndex((byte) => byte <= SPACE) + 1;
    cache.addText(bytes.subarray(0, end));
    held = cutAtPunctuation(bytes.subarray(end), reading);
  }
  blankMarkup(held, held.length);
  cache.addText(Buffer.concat([held, Buffer.of(SPACE)]));
  cache.flush();
}

/** Most text has none, and is spared the pattern. */
function hasBreak(bytes: Buffer): boolean {
  return ['-\n', '- \n', '\u00ad'].some((mark) => bytes.includes(mark));
}

/** Keeps text without spaces, such as `a,b,c…`, from piling up. Returns what is left to read. */
function cutAtPunctuation(bytes: Buffer, reading: Reading): Buffer {
  if (bytes.length <= MAX_LINE_BYTES) return bytes;
  const cut = Math.max(...[...',;.|/\u00a0。'].map((mark) => bytes.lastIndexOf(mark)));
  if (bytes.length - cut > MAX_LINE_BYTES) {
    throw inputError(
      `${reading.name} has over ${formatBytes(MAX_LINE_BYTES)} without a space; the limit for a word is ${MAX_WORD_BYTES} bytes.`,
      'Check that it is running text.',
    );
  }
  addTokens(bytes.toString('utf8', 0, cut), 1, reading);
  return bytes.subarray(cut);
}

function addTokens(text: string, count: number, reading: Reading): void {
  const { language } = reading;
  for (const token of tokensOf(language.standIns ? tidy(text, language) : text)) reading.add(token, count, count);
}

/** The width of the punctuation mark at `at`, or 0. Beyond ASCII it knows `¡ « » ¿ – — ‘ ’ “ ” „ …`. */
function punctuationWidth(bytes: Buffer, at: number): number {
  const byte = bytes[at]!;
  if (byte < 0x80) return BYTE_KINDS[byte]! >= JOINER ? 1 : 0;
  const second = bytes[at + 1]!;
  if (byte === 0xc2) return second === 0xa1 || second === 0xab || second === 0xbb || second === 0xbf ? 2 : 0;
  return byte === 0xe2 && second === 0x80 && bytes[at + 2]! >= 0x93 && bytes[at + 2]! <= 0xa6 ? 3 : 0;
}

/**
 * Counts what stands between two spaces. Nearly always that is one word with punctuation around it,
 * which goes to the tally as bytes. The rest is left to `tokensOf`.
 */
function addSpan(bytes: Buffer, from: number, to: number, count: number, reading: Reading): void {
  let at = from;
  for (let width = punctuationWidth(bytes, at); width > 0; width = punctuationWidth(bytes, at)) at += width;
  const start = at;
  while (BYTE_KINDS[bytes[at]!] === LETTER) {
    at += bytes[at]! < 0x80 ? 1 : 2;
    if (BYTE_KINDS[bytes[at]!] === JOINER && BYTE_KINDS[bytes[at + 1]!] === LETTER) at++;
  }
  const end = at;
  for (let width = punctuationWidth(bytes, at); width > 0; width = punctuationWidth(bytes, at)) at += width;

  // A geresh joins letters, but at either end of a word it is a quotation mark.
  const isPlain = at === to && !isGeresh(bytes, start) && !isGeresh(bytes, end - 2);
  if (isPlain && reading.tally.addBytes(bytes, start, end, count) === 'counted') reading.record('counted', count);
  else addTokens(bytes.toString('utf8', from, to), count, reading);
}

function isGeresh(bytes: Buffer, at: number): boolean {
  return bytes[at] === 0xd7 && bytes[at + 1]! >= 0xb3;
}
