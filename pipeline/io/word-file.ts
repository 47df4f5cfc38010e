import type { Language } from '../language/languages.ts';
import { peek } from './chunks.ts';
import { Decoder, detectUtf16 } from './decode.ts';
import { refuseUnreadable } from './file-kinds.ts';
import { readUserFile } from './files.ts';

/** The text of a file that the user named with `flag`, in any encoding that a corpus may have. */
export async function readTextFile(path: string, flag: string, language: Language): Promise<string> {
  const bytes = readUserFile(path, flag);
  refuseUnreadable(path, bytes);
  async function* whole(): AsyncIterable<Buffer> {
    yield bytes;
  }
  const decoder = new Decoder(path, language.code, detectUtf16(bytes.subarray(0, 4096)));
  return (await peek(decoder.decode(whole()), Infinity)).head.toString();
}

/** The entries of a word file, one on each line or separated by commas. `#` begins a comment. */
export async function readWordFile(path: string, flag: string, language: Language): Promise<string[]> {
  const text = await readTextFile(path, flag, language);
  return text.replace(/#.*/g, '').match(/[^\s,;"](?:[^\n\t,;"]*[^\s,;"])?/g) ?? [];
}
