/** Finds one language's lines among the 20 GB of a dump by their bytes, so that only those need be parsed. */

const [NEWLINE, RETURN, SPACE, QUOTE, COLON, OPEN, CLOSE] = Buffer.from('\n\r ":{}');
/** The end of `"lang_code"`. An underscore is rare in JSON, so this is found faster than the whole key. */
const KEY = Buffer.from('_code"');

/** The rest of an object that is inside another. A translation has a `lang_code` too, and an entry has hundreds. */
const END_OF_INNER_OBJECT = /^[^"{}\n]*(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"[^"{}\n]*)*\}[,\]]/;
const INNER_OBJECT_BYTES = 500;

/**
 * Calls `visit` with each line of `block` that may be an entry with one of these codes, or that looks malformed.
 * Says how many lines the block has.
 */
export function sift(block: Buffer, codes: readonly string[], visit: (line: Buffer, index: number) => void): number {
  const values = codes.map((code) => Buffer.from(`${code}"`));
  let mention = nextMention(block, 0, values);
  let lines = 0;
  for (let start = 0, end = 0; start < block.length; start = end + 1, lines++) {
    end = block.indexOf(NEWLINE!, start);
    const looksWhole = block[start] === OPEN && block[end - (block[end - 1] === RETURN ? 2 : 1)] === CLOSE;
    if (mention < end || !looksWhole) visit(block.subarray(start, end), lines);
    if (mention < end) mention = nextMention(block, end, values);
  }
  return lines;
}

/** Where an outermost object next has one of the codes. */
function nextMention(block: Buffer, from: number, codes: readonly Buffer[]): number {
  for (let key = block.indexOf(KEY, from); key >= 0; key = block.indexOf(KEY, key + KEY.length)) {
    let at = key + KEY.length;
    while (block[at] === SPACE || block[at] === COLON) at++;
    if (block[at++] !== QUOTE) continue;
    for (const code of codes) {
      if (block[at] !== code[0] || !code.every((byte, i) => block[at + i] === byte)) continue;
      const rest = block.toString('latin1', at + code.length, at + INNER_OBJECT_BYTES);
      if (!END_OF_INNER_OBJECT.test(rest)) return key;
    }
  }
  return Infinity;
}
