import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { decodeAsDeclared } from './decode.ts';
import { htmlInPlaceError, looksLikeHtml, refuseUnreadable } from './file-kinds.ts';
import { readUserFile } from './files.ts';

/** The text of a file that the user named with `flag`. */
export async function readTextFile(path: string, flag: string): Promise<string> {
  const bytes = readUserFile(path, flag);
  refuseUnreadable(path, bytes);
  if (looksLikeHtml(bytes)) throw htmlInPlaceError(path);
  return text(decodeAsDeclared(Readable.from([bytes]), path));
}
