/** Turns a Hunspell dictionary into Unicode text in which a flag is a character, however its files spell them. */
import { isUtf8 } from 'node:buffer';
import type { HunspellFiles } from './affixes.ts';

/** Flags follow a slash, or are all of a rule's first field, or a lone byte that cannot be UTF-8. */
const FLAGS = /(?<=\/|^(?:AF|PFX|SFX|COMPOUNDRULE)[ \t]+)[!-\xff]+|(?<=[ \t])[\x80-\xff](?![!-\xff])/gm;

/** Gives each byte of a flag a letter of its own. They begin at U+0180, where none is a kind of space. */
function withByteFlags(bytes: Buffer): string {
  const asLetter = (byte: string): string =>
    Buffer.from(String.fromCharCode(0x100 + byte.charCodeAt(0))).toString('latin1');
  const text = bytes.toString('latin1').replace(FLAGS, (flags) => flags.replace(/[\x80-\xff]/g, asLetter));
  return new TextDecoder().decode(Buffer.from(text, 'latin1'));
}

export function declaredEncoding(aff: Buffer): string {
  return /^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?(\S+)/m.exec(aff.toString('latin1'))?.[1] ?? 'latin1';
}

/**
 * Without a FLAG line a flag is one byte, even under `SET UTF-8`: Debian's Hungarian has its words in UTF-8, and bytes
 * between them. Where a whole file was converted, as on npm, each of those bytes has become one character.
 */
export function decodeHunspell(affBytes: Buffer, dicBytes: Buffer, encoding: string): Omit<HunspellFiles, 'path'> {
  const decoder = new TextDecoder(encoding);
  const namesFlagStyle = /^(?:\xef\xbb\xbf)?FLAG\s/m.test(affBytes.toString('latin1'));
  const hasByteFlags = !namesFlagStyle && encoding === 'utf-8' && !isUtf8(affBytes);
  const decode = hasByteFlags ? withByteFlags : (bytes: Buffer): string => decoder.decode(bytes);
  const aff = decode(affBytes).replace(/^SET\s.*/m, '');
  const hasWideFlags = !namesFlagStyle && /^(?:AF|PFX|SFX)[ \t]+\S*[^ -~\s]/m.test(aff);
  return { aff: `SET UTF-8\n${hasWideFlags ? 'FLAG UTF-8\n' : ''}${aff}`, dic: decode(dicBytes) };
}
