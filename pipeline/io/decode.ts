import { isAscii, isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
import type Iconv from 'iconv-lite';
import { inputError } from '../errors.ts';
import { formatCount } from '../format.ts';
import type { Language } from '../language/languages.ts';
import { type Chunks, NO_BYTES } from './chunks.ts';
import { binaryFileError } from './file-kinds.ts';

const SAMPLE_BYTES = 1 << 16;

type Transcoder = ReturnType<typeof Iconv.getDecoder>;

/** The standard name of an encoding that Node can decode. Latin-1 is read as its superset, Windows-1252. */
export function canonicalEncoding(label: string): string | undefined {
  const spelling = label.replace(/^(latin|cp)[-_ ]/i, '$1').replace(/^utf_?(\d)/i, 'utf-$1');
  try {
    return new TextDecoder(spelling.replace(/^mac.?roman$/i, 'macintosh').replace(/^latin9$/i, 'l9')).encoding;
  } catch {
    return undefined;
  }
}

/** A few words score alike in several code pages. The language's alphabet breaks a tie, and then its record's order. */
async function detectEncoding(bytes: Buffer, { encodings = [], alphabet = '' }: Language): Promise<string | undefined> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const unknown = encodings.find((name): boolean => !iconv.encodingExists(name.replace(/^x-/, '')));
  if (unknown)
    throw inputError(`The language's "encodings" has the unknown name ${unknown}.`, 'Mend the language file.');
  const includeEncodings = [...encodings, 'utf-16', 'utf-16le', 'utf-16be'];
  const choice = encodings[0] && { includeEncodings, noMatchEncoding: encodings[0] };
  const found = chardet.detectAll(bytes, { ignoreThreshold: true, ...choice });
  const tied = found
    .filter(({ encoding, confidence }) => encoding && confidence > found[0]!.confidence - 0.005)
    .map(({ encoding }) => canonicalEncoding(encoding!) ?? encoding!.toLowerCase());
  const letters = (name: string): number =>
    iconv.encodingExists(name)
      ? [...iconv.decode(bytes, name)].filter((letter) => alphabet.includes(letter)).length
      : 0;
  return tied.sort((a, b) => letters(b) - letters(a) || encodings.indexOf(a) - encodings.indexOf(b))[0] ?? encodings[0];
}

/** Turns a file's bytes into valid UTF-8 with LF line ends, in chunks of whole characters. */
export class Decoder {
  /** Without `given`, bytes are UTF-8 until they show that they are not. Final once all have been read. */
  encoding: string;

  constructor(
    private readonly name: string,
    private readonly language: Language,
    private readonly given?: string,
  ) {
    this.encoding = given ?? 'utf-8';
  }

  get hasGuessed(): boolean {
    return !this.given && !this.encoding.startsWith('utf');
  }

  get warnings(): string[] {
    if (!this.hasGuessed) return [];
    return [
      `it is not Unicode, and was taken for ${this.encoding}. If its letters come out wrong, name its --encoding.`,
    ];
  }

  async *decode(chunks: Chunks): Chunks {
    let previous: number | undefined;
    for await (const chunk of this.toUtf8(chunks)) {
      if (chunk.includes(0)) throw await binaryFileError(this.name, chunk);
      const text = previous === 13 && chunk[0] === 10 ? chunk.subarray(1) : chunk;
      previous = chunk.at(-1) ?? previous;
      yield text.includes(13) ? Buffer.from(text.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1') : text;
    }
  }

  private async *toUtf8(chunks: Chunks): Chunks {
    let [offset, unfinished, sawUtf8] = [0, NO_BYTES, false];
    let transcoder: Transcoder | undefined;
    // Unlike Buffer.from, it keeps a surrogate pair whole that comes in two pieces.
    const pairs = new StringDecoder('utf16le');
    const encode = (text: string): Buffer => Buffer.from(pairs.write(Buffer.from(text, 'utf16le')));
    for await (const chunk of chunks) {
      const bytes = unfinished.length > 0 ? Buffer.concat([unfinished, chunk]) : chunk;
      const whole = bytes.subarray(0, lengthOfWholeCharacters(bytes));
      if (this.encoding !== 'utf-8' || !isUtf8(whole) || whole.includes(0))
        transcoder ??= await this.switchAt(offset, bytes, sawUtf8);
      unfinished = transcoder ? NO_BYTES : Buffer.from(bytes.subarray(whole.length));
      const mark = offset === 0 && whole.toString('utf8', 0, 3) === '\ufeff' ? 3 : 0;
      yield transcoder ? encode(transcoder.write(bytes)) : whole.subarray(mark);
      sawUtf8 ||= !isAscii(whole);
      offset += whole.length;
    }
    if (unfinished.length > 0) transcoder = await this.switchAt(offset, unfinished, sawUtf8);
    if (transcoder) yield encode(transcoder.write(unfinished) + (transcoder.end() ?? ''));
  }

  /** It is not too late to leave UTF-8 while all has been ASCII, which reads the same in any code page. */
  private async switchAt(offset: number, bytes: Buffer, sawUtf8: boolean): Promise<Transcoder> {
    const { default: iconv } = await import('iconv-lite');
    const valid = Buffer.from(bytes.toString().split(/[\0\uFFFD]/, 1)[0]!);
    const mustBeUtf8 = this.given ? this.given === 'utf-8' : sawUtf8 || !isAscii(valid);
    const sample = bytes.subarray(Math.max(0, valid.length - 1000)).subarray(0, SAMPLE_BYTES);
    const name = mustBeUtf8 ? '' : (this.given ?? (await detectEncoding(sample, this.language)) ?? '');
    // iconv-lite finds the byte order of UTF-16 itself.
    this.encoding = /^utf-16/i.test(name) ? 'utf-16' : name;
    if (bytes.includes(0) && !this.encoding.startsWith('utf')) throw await binaryFileError(this.name, bytes);
    const codec = this.encoding.replace(/^x-/, '');
    if (iconv.encodingExists(codec)) return iconv.getDecoder(codec);
    throw inputError(
      `${this.name} mixes encodings, or has an unknown one: byte ${formatCount(offset + valid.length + 1)} is not UTF-8.`,
      'Save it again as UTF-8, or name its --encoding (windows-1252, windows-1251, macintosh, …).',
    );
  }
}

/** The length without a UTF-8 sequence that the end of the chunk has cut short. */
function lengthOfWholeCharacters(bytes: Buffer): number {
  const lead = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  return lead >= 0 && bytes.length - lead < Math.clz32(~bytes[lead]! << 24) ? lead : bytes.length;
}
