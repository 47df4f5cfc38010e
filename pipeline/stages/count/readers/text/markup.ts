import { type Chunks, NO_BYTES } from '../../../../io/chunks.ts';

const MAX_TAG_BYTES = 2048;
const END_OF_ARTICLE = 'ENDOFARTICLE';

/** Wikicorpus titles hold unescaped quotes and brackets, so its tag has a pattern of its own. */
const TAG =
  /^(<doc id=.*? dbindex="\d*">|<doc id=.*">|<\/?[a-z][a-z\d]*( +[\w:-]+=("[^"\n]*"|'[^'\n]*'|[^\s<>"']+))* *\/?>)/i;

/** Overwrites the markup that begins before `limit` with spaces. */
function blankMarkup(bytes: Buffer, limit: number): void {
  for (let at = bytes.indexOf('<'); at >= 0 && at < limit; at = bytes.indexOf('<', at + 1)) {
    const tag = TAG.exec(bytes.toString('latin1', at, at + MAX_TAG_BYTES));
    if (tag) bytes.fill(' ', at, at + tag[0].length);
  }
  for (let at = bytes.indexOf(END_OF_ARTICLE); at >= 0 && at < limit; at = bytes.indexOf(END_OF_ARTICLE, at)) {
    bytes.fill(' ', at, at + END_OF_ARTICLE.length);
  }
}

/** Text without Wikicorpus's markup, or tags such as the `<i>` of subtitles. */
export async function* withoutMarkup(chunks: Chunks): Chunks {
  let held = NO_BYTES;
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([held, chunk]);
    // A tag that begins near the end may go on in the next chunk.
    const limit = Math.max(0, bytes.length - MAX_TAG_BYTES);
    blankMarkup(bytes, limit);
    held = bytes.subarray(limit);
    yield bytes.subarray(0, limit);
  }
  blankMarkup(held, held.length);
  yield held;
}
