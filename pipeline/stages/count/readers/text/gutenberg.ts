import type { Chunks } from '../../../../io/chunks.ts';
import { wholeLines } from '../../../../io/lines.ts';
import { MAX_HELD_BYTES } from '../../../../io/user-file.ts';
import type { Reading } from '../reading.ts';

const START = /^[ \t]*\*{3} ?START OF TH(E|IS) (COPYRIGHTED )?PROJECT GUTENBERG[^*]{0,500}\*{3}/im;
/** Until about 2003 the licence stood above the book, and its last line was the only marker. */
const SMALL_PRINT = /^[ \t]*\*.{0,20}SMALL PRINT!.{0,100}\*END\*/m;
const END = /^[ \t]*(\*{3} ?END OF TH(E|IS) (COPYRIGHTED )?|\**End of (the |this )?)Project Gutenberg/im;
/** A long title may wrap the marker's line. */
const LONGEST_MARKER = 600;

/** What its books begin after. Text that has a book only further down is left whole, since all above would be lost. */
export function gutenbergStart(head: Buffer): RegExp | undefined {
  if (!/Project Gutenberg/i.test(head.toString('latin1', 0, 1000))) return undefined;
  const [aboveEnd = ''] = head.toString('latin1').split(END, 1);
  return [START, SMALL_PRINT].find((marker) => marker.test(aboveEnd));
}

/** A Project Gutenberg book, or several joined, without the header and the licence around each. */
export async function* withoutLicence(chunks: Chunks, start: RegExp, reading: Reading): Chunks {
  let isInBook = false;
  let text = '';
  for await (const lines of wholeLines(chunks, reading, () => 1, MAX_HELD_BYTES)) {
    text += lines.toString();
    for (let marker = (isInBook ? END : start).exec(text); marker; marker = (isInBook ? END : start).exec(text)) {
      if (isInBook) yield Buffer.from(text.slice(0, marker.index));
      text = text.slice(marker.index + marker[0].length);
      isInBook = !isInBook;
    }
    if (isInBook) yield Buffer.from(text);
    text = isInBook ? '' : text.slice(-LONGEST_MARKER);
  }
}
