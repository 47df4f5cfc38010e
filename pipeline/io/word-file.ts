import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Warn } from '../errors.ts';
import type { Language } from '../language/languages.ts';
import { Decoder } from './decode.ts';
import { htmlInPlaceError, looksLikeHtml, refuseUnreadable } from './file-kinds.ts';
import { readUserFile } from './files.ts';

/** The text of a file that the user named with `flag`, in any encoding that a corpus may have. */
export async function readTextFile(path: string, flag: string, language: Language, warn: Warn): Promise<string> {
  const bytes = readUserFile(path, flag);
  await refuseUnreadable(path, bytes);
  if (looksLikeHtml(bytes)) throw htmlInPlaceError(path);
  const decoder = new Decoder(path, language);
  const content = await text(decoder.decode(Readable.from([bytes])));
  if (decoder.hasGuessed) {
    warn(
      `${path} is not Unicode, and was taken for ${decoder.encoding}. If its letters come out wrong, save it as UTF-8.`,
    );
  }
  return content;
}

/** Entries stand one on each line, or are separated by commas. `#` begins a comment. */
export function entriesOf(text: string): string[] {
  return text.replace(/#.*/g, '').match(/[^\s,;"](?:[^\n\t,;"]*[^\s,;"])?/g) ?? [];
}

export async function readWordFile(path: string, flag: string, language: Language, warn: Warn): Promise<string[]> {
  return entriesOf(await readTextFile(path, flag, language, warn));
}
