/** Bytes to text. An encoding is declared, by the file or by the user, and never guessed. */
import { isUtf8 } from 'node:buffer';
import { inputError } from '../errors.ts';
import { quote } from '../format.ts';
import { type Chunks, NO_BYTES, peek } from './chunks.ts';
import { SAVE_AS_TEXT } from './file-kinds.ts';

const BYTE_ORDER_MARKS: Record<string, string> = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
/** XML's declaration and HTML's `<meta>`. One that can be read as ASCII is wrong if it says UTF-16. */
const DECLARATION = /^\s*<(?:\?xml[^>]*encoding|.*?<meta\s[^>]*charset)\s*=\s*["']?(?!utf-16)([\w-]+)/is;
const DECLARATION_BYTES = 4096;
const [LINE_FEED, RETURN] = [0x0a, 0x0d];

const SAVE_AS_UTF8 = 'Open it, and save it again as UTF-8. In a spreadsheet, that is "CSV UTF-8".';

/** The standard name of an encoding that Node can decode. Latin-1 is read as its superset, Windows-1252. */
export function canonicalEncoding(label: string): string | undefined {
  const spelling = label.replace(/^(latin|cp)[-_ ]/i, '$1').replace(/^utf_?(\d)/i, 'utf-$1');
  try {
    return new TextDecoder(spelling.replace(/^mac.?roman$/i, 'macintosh').replace(/^latin9$/i, 'l9')).encoding;
  } catch {
    return undefined;
  }
}

/** What a byte order mark says, or else the user, or else the format. */
export function declaredEncoding(head: Buffer, given?: string): string {
  const marked = BYTE_ORDER_MARKS[head.toString('hex', 0, 3)] ?? BYTE_ORDER_MARKS[head.toString('hex', 0, 2)];
  const [, inFormat] = DECLARATION.exec(head.toString('latin1', 0, DECLARATION_BYTES)) ?? [];
  return marked ?? given ?? (inFormat && canonicalEncoding(inFormat)) ?? 'utf-8';
}

/** Gives UTF-8 with LF line ends, in chunks of whole characters. `step` is the advice if the bytes do not fit. */
export async function* decode(chunks: Chunks, encoding: string, name: string, step: string): Chunks {
  const refuse = (bytes: Buffer): never => {
    const [word] = /\S{0,20}\uFFFD\S{0,20}/.exec(new TextDecoder(encoding).decode(bytes)) ?? [];
    throw inputError(`${name} is not ${encoding.toUpperCase()} text${word ? `: it has ${quote(word)}` : ''}.`, step);
  };
  let lastByte: number | undefined;
  for await (const chunk of encoding === 'utf-8' ? checked(chunks, refuse) : converted(chunks, encoding, refuse)) {
    if (chunk.includes(0)) {
      const hint = `${SAVE_AS_TEXT} Text in UTF-16 needs its byte order mark, or for a corpus --encoding utf-16le.`;
      throw inputError(`${name} holds binary data, not text.`, hint);
    }
    const isMarked = lastByte === undefined && chunk.toString('utf8', 0, 3) === '\ufeff';
    const text = chunk.subarray(isMarked ? 3 : lastByte === RETURN && chunk[0] === LINE_FEED ? 1 : 0);
    lastByte = chunk.at(-1) ?? lastByte;
    yield text.includes(RETURN) ? Buffer.from(text.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1') : text;
  }
}

async function* converted(chunks: Chunks, encoding: string, refuse: (bytes: Buffer) => never): Chunks {
  const decoder = new TextDecoder(encoding, { fatal: true });
  function convert(chunk: Buffer, stream: boolean): Buffer {
    try {
      return Buffer.from(decoder.decode(chunk, { stream }));
    } catch {
      return refuse(chunk);
    }
  }
  for await (const chunk of chunks) yield convert(chunk, true);
  yield convert(NO_BYTES, false);
}

/** UTF-8 is only checked, since converting it too makes the count of a text a quarter slower. */
async function* checked(chunks: Chunks, refuse: (bytes: Buffer) => never): Chunks {
  let cutShort = NO_BYTES;
  for await (const chunk of chunks) {
    const bytes = cutShort.length > 0 ? Buffer.concat([cutShort, chunk]) : chunk;
    // The first byte of a character says how many it has.
    const last = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
    const end = last >= 0 && bytes.length - last < Math.clz32(~bytes[last]! << 24) ? last : bytes.length;
    cutShort = Buffer.from(bytes.subarray(end));
    yield isUtf8(bytes.subarray(0, end)) ? bytes.subarray(0, end) : refuse(bytes);
  }
  if (cutShort.length > 0) refuse(cutShort);
}

/** For a file that `--encoding` does not govern. */
export async function* decodeAsDeclared(source: Chunks, name: string): Chunks {
  const { head, chunks } = await peek(source, DECLARATION_BYTES);
  yield* decode(chunks, declaredEncoding(head), name, SAVE_AS_UTF8);
}
