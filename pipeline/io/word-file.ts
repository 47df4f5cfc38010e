import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Language } from '../language/languages.ts';
import { Decoder } from './decode.ts';
import { htmlInPlaceError, looksLikeHtml, refuseUnreadable } from './file-kinds.ts';
import { readUserFile } from './files.ts';

/** The text of a file that the user named with `flag`, in any encoding that a corpus may have. */
export async function readTextFile(path: string, flag: string, language: Language): Promise<string> {
  const bytes = readUserFile(path, flag);
  await refuseUnreadable(path, bytes);
  if (looksLikeHtml(bytes)) throw htmlInPlaceError(path);
  return text(new Decoder(path, language).decode(Readable.from([bytes])));
}

/** The entries of a word file, one on each line or separated by commas. `#` begins a comment. */
export async function readWordFile(path: string, flag: string, language: Language): Promise<string[]> {
  const entries = await readTextFile(path, flag, language);
  return entries.replace(/#.*/g, '').match(/[^\s,;"](?:[^\n\t,;"]*[^\s,;"])?/g) ?? [];
}
