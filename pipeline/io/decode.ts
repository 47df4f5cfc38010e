/** Bytes to text. An encoding is declared, by the file or by the user, and never guessed. */
import { inputError } from '../errors.ts';
import { quote } from '../format.ts';
import { type Chunks, inPieces, peek } from './chunks.ts';
import { SAVE_AS_TEXT } from './file-kinds.ts';

const BYTE_ORDER_MARKS: Record<string, string> = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
/** XML's declaration and HTML's `<meta>`. One that can be read as ASCII is wrong if it says UTF-16. */
const DECLARATION = /^\s*<(?:\?xml[^>]*encoding|.*?<meta\s[^>]*charset)\s*=\s*["']?(?!utf-16)([\w-]+)/is;
const DECLARATION_BYTES = 4096;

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
  const decoder = new TextDecoder(encoding, { fatal: true });
  function textOf(piece?: Buffer): string {
    try {
      return decoder.decode(piece, { stream: piece !== undefined });
    } catch {
      throw inputError(`${name} is not ${encoding.toUpperCase()} text${firstFault(piece, encoding)}.`, step);
    }
  }

  let endedInReturn = false;
  for await (const piece of inPieces(chunks)) {
    if (piece.includes(0) && !encoding.startsWith('utf-16')) {
      const hint = `${SAVE_AS_TEXT} Text in UTF-16 needs its byte order mark, or for a corpus --encoding utf-16le.`;
      throw inputError(`${name} holds binary data, not text.`, hint);
    }
    const text = textOf(piece);
    if (text === '') continue;
    const rest = endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    endedInReturn = text.endsWith('\r');
    yield Buffer.from(rest.replace(/\r\n?/g, '\n'));
  }
  textOf();
}

/** For a file that `--encoding` does not govern. */
export async function* decodeAsDeclared(source: Chunks, name: string): Chunks {
  const { head, chunks } = await peek(source, DECLARATION_BYTES);
  yield* decode(chunks, declaredEncoding(head), name, SAVE_AS_UTF8);
}

function firstFault(piece: Buffer | undefined, encoding: string): string {
  if (!piece) return ': it ends inside a character';
  const [word] = /\S{0,20}\uFFFD\S{0,20}/.exec(new TextDecoder(encoding).decode(piece, { stream: true })) ?? [];
  return word ? `: it has ${quote(word)}` : '';
}
