/** Wikicorpus's markup, and tags such as the `<i>` of subtitles. */

export const MAX_TAG_BYTES = 2048;
const END_OF_ARTICLE = 'ENDOFARTICLE';

/** Wikicorpus titles hold unescaped quotes and brackets, so its tag has a pattern of its own. */
const TAG =
  /^(<doc id=.*? dbindex="\d*">|<doc id=.*">|<\/?[a-z][a-z\d]*( +[\w:-]+=("[^"\n]*"|'[^'\n]*'|[^\s<>"']+))* *\/?>)/i;

/** Overwrites the markup that begins before `limit` with spaces. */
export function blankMarkup(bytes: Buffer, limit: number): void {
  for (let at = bytes.indexOf('<'); at >= 0 && at < limit; at = bytes.indexOf('<', at + 1)) {
    const tag = TAG.exec(bytes.toString('latin1', at, at + MAX_TAG_BYTES));
    if (tag) bytes.fill(' ', at, at + tag[0].length);
  }
  for (let at = bytes.indexOf(END_OF_ARTICLE); at >= 0 && at < limit; at = bytes.indexOf(END_OF_ARTICLE, at)) {
    bytes.fill(' ', at, at + END_OF_ARTICLE.length);
  }
}
