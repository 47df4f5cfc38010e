import { isAscii, isUtf8 } from 'node:buffer';
import { type CorpusError, codeOf, inputError } from '../errors.ts';
import { formatCount } from '../format.ts';
import { type Chunks, NO_BYTES, startsWith } from './chunks.ts';
import { binaryFileError } from './file-kinds.ts';

/** Text in these languages that is not UTF-8 is taken for Windows-1252. Elsewhere that would be a guess. */
const WESTERN_LANGUAGES = /^(af|ca|da|de|en|es|eu|fi|fo|fr|ga|gl|id|is|it|la|ms|nb|nl|nn|no|pt|sq|sv|sw)(-|$)/;

/** What UTF-8 or a Mac or DOS code page turns into when it is read as Windows-1252. */
const NOT_WINDOWS_1252 = /[\u0081\u008d\u008f\u0090\u009d]|(?<![A-Z])Ã[\u00a0-\u00bf]|â€[™œ“”]|[a-z][‡‚¤¢Ž][a-z]/;

/** The standard name of an encoding that Node can decode. Latin-1 is read as its superset, Windows-1252. */
export function canonicalEncoding(label: string): string | undefined {
  for (const spelling of [label, label.replace(/^(latin|cp)[-_ ]/i, '$1'), label.replace(/^utf_?(\d)/i, 'utf-$1')]) {
    try {
      return new TextDecoder(spelling).encoding;
    } catch {}
  }
  return undefined;
}

/** UTF-16, from a byte order mark or from zero bytes that fall on every second position. */
export function detectUtf16(head: Buffer): string | undefined {
  if (startsWith(head, '\xff\xfe')) return 'utf-16le';
  if (startsWith(head, '\xfe\xff')) return 'utf-16be';
  if (!head.includes(0)) return undefined;
  // The high byte of a Latin, Greek, Cyrillic or Hebrew letter is below 7.
  const isHighByteAt = (parity: number): boolean =>
    head.filter((byte, index) => index % 2 === parity && byte < 7).length > head.length * 0.4;
  if (isHighByteAt(0) === isHighByteAt(1)) return undefined;
  return isHighByteAt(1) ? 'utf-16le' : 'utf-16be';
}

/** Turns a file's bytes into valid UTF-8 with LF line ends, in chunks of whole characters. */
export class Decoder {
  private decoder: TextDecoder | undefined;
  private isGuess = false;
  private sawUtf8 = false;
  private sawDashInWord = false;
  private sawAccent = false;
  private offset = 0;
  private unfinished: Buffer = NO_BYTES;
  private afterCarriageReturn = false;

  /** Without an `encoding`, bytes are UTF-8 until one of them shows that they are not. */
  constructor(
    private readonly name: string,
    private readonly lang: string,
    private readonly given: string | undefined,
  ) {
    if (given && given !== 'utf-8') this.decoder = new TextDecoder(given, { fatal: true });
  }

  /** Final once the whole file has been read. */
  get encoding(): string {
    return this.decoder?.encoding ?? 'utf-8';
  }

  /** A Mac's `ñ`, `ó` and `í` read as dashes and quotes, which leaves a text with no accent at all. */
  get mayBeMacintosh(): boolean {
    return this.sawDashInWord && !this.sawAccent && !this.lang.startsWith('en');
  }

  async *decode(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      const text = this.toLineFeeds(this.toUtf8(chunk, false));
      if (text.length > 0) yield text;
    }
    const rest = this.toUtf8(NO_BYTES, true);
    if (rest.length > 0) yield this.toLineFeeds(rest);
  }

  private toUtf8(chunk: Buffer, isLast: boolean): Buffer {
    const bytes = this.unfinished.length > 0 ? Buffer.concat([this.unfinished, chunk]) : chunk;
    this.unfinished = NO_BYTES;
    if (this.decoder) return this.transcode(this.decoder, bytes, isLast);
    if (bytes.includes(0)) throw binaryFileError(this.name);

    const whole = bytes.subarray(0, isLast ? bytes.length : lengthOfWholeCharacters(bytes));
    if (isUtf8(whole)) {
      const hasByteOrderMark = this.offset === 0 && startsWith(whole, '\xef\xbb\xbf');
      this.sawUtf8 ||= !isAscii(whole);
      this.unfinished = Buffer.from(bytes.subarray(whole.length));
      this.offset += whole.length;
      return whole.subarray(hasByteOrderMark ? 3 : 0);
    }

    const text = whole.toString();
    const valid = Buffer.from(text.slice(0, text.indexOf('\uFFFD')));
    const place = `byte ${formatCount(this.offset + valid.length + 1)}`;
    if (this.sawUtf8 || !isAscii(valid)) throw this.mixedEncodings(`begins as UTF-8, but ${place} is not UTF-8`);
    if (this.given || !WESTERN_LANGUAGES.test(this.lang)) throw this.unknownEncoding(`is not UTF-8 (see ${place})`);
    // All so far was ASCII, which reads the same either way, so it is not too late to switch.
    this.decoder = new TextDecoder('windows-1252');
    this.isGuess = true;
    return this.transcode(this.decoder, bytes, isLast);
  }

  private transcode(decoder: TextDecoder, bytes: Buffer, isLast: boolean): Buffer {
    let text: string;
    try {
      // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
      text = decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : '');
    } catch (error) {
      if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
      throw this.unknownEncoding(`is not valid ${decoder.encoding}`);
    }
    if (text.includes('\0')) throw binaryFileError(this.name);
    if (this.isGuess && NOT_WINDOWS_1252.test(text)) throw this.mixedEncodings('is neither UTF-8 nor Windows-1252');
    this.sawDashInWord ||= this.isGuess && /[a-z][–—][a-z]/.test(text);
    this.sawAccent ||= /[à-ÿ]/.test(text);
    return Buffer.from(text);
  }

  /** Rewrites CRLF and CR in place. */
  private toLineFeeds(bytes: Buffer): Buffer {
    if (!this.afterCarriageReturn && !bytes.includes(13)) return bytes;
    let length = 0;
    let previous = this.afterCarriageReturn ? 13 : 0;
    for (let i = 0; i < bytes.length; i++) {
      const byte = bytes[i]!;
      if (byte !== 10 || previous !== 13) bytes[length++] = byte === 13 ? 10 : byte;
      previous = byte;
    }
    this.afterCarriageReturn = previous === 13;
    return bytes.subarray(0, length);
  }

  private mixedEncodings(problem: string): CorpusError {
    return inputError(
      `${this.name} ${problem}: it mixes encodings, or has another one.`,
      'Save it again as UTF-8, or name its --encoding (windows-1252, macintosh, …).',
    );
  }

  private unknownEncoding(problem: string): CorpusError {
    return inputError(
      `${this.name} ${problem}.`,
      'Name its --encoding (windows-1252, windows-1250, windows-1251, koi8-r, …), or save it as UTF-8.',
    );
  }
}

/** The length without a UTF-8 sequence that the end of the chunk has cut short. */
function lengthOfWholeCharacters(bytes: Buffer): number {
  for (let back = 1; back <= 3 && back <= bytes.length; back++) {
    const byte = bytes[bytes.length - back]!;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return back < Math.clz32(~byte << 24) ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}
