/**
 * The hot loop of a build, in AssemblyScript: `npm run build` compiles it to WebAssembly. The numbers in
 * a shard vary in length, so a loop over bytes spends its time on mispredicted branches. This looks at
 * 16 bytes at once. ../ngram.ts is its only caller, and describes the formats.
 *
 * The input lies at address 0. It ends with a line feed, which stops every search, and some slack.
 */

const TAB: u8 = 9;
const LF: u8 = 10;
const CR: u8 = 13;
const SPACE: u8 = 32;
const COMMA: u8 = 44;
const ZERO: u8 = 48;
const UNDERSCORE: u8 = 95;
const MALFORMED: u32 = 0;
/** More digits than this might not be exact in a double. */
const MOST_DIGITS: u32 = 15;

/** The output is one of these for each untagged token. */
const TOKEN_BYTES: u32 = 24;
const TOKEN_START: u32 = 0;
const TOKEN_END: u32 = 4;
const TOKEN_LINES: u32 = 8;
const TOKEN_TOTAL: u32 = 16;

// What the last call to `scan` found.
export let tokens: u32 = 0;
export let lines: u32 = 0;
export let taggedLines: u32 = 0;
export let blankLines: u32 = 0;

let separator: u8 = COMMA;
let fieldsAfterMatches: u32 = 1;
let firstYear: u32 = 0;
let lastYear: u32 = 0;
/** The current line's matches so far. */
let total: f64 = 0;

export function configure(version: u32, first: u32, last: u32): void {
  separator = version === 2020 ? COMMA : TAB;
  fieldsAfterMatches = version === 2009 ? 2 : 1;
  firstYear = first;
  lastYear = last;
}

/** One bit for each of 16 bytes, set where it is `byte`. */
function positionsOf(at: u32, byte: u8): u32 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(byte)));
}

function findLineFeed(from: u32): u32 {
  let at = from;
  while (!positionsOf(at, LF)) at += 16;
  return at + ctz(positionsOf(at, LF));
}

/** The first tab, line feed or underscore. */
function findTokenEnd(from: u32): u32 {
  let at = from - 16;
  let found: u32 = 0;
  while (!found) {
    at += 16;
    found = positionsOf(at, TAB) | positionsOf(at, LF) | positionsOf(at, UNDERSCORE);
  }
  return at + ctz(found);
}

/** One bit for each of 16 bytes, set where it is no digit. */
function nonDigits(at: u32): u32 {
  return ~i8x16.bitmask(i8x16.lt_u(i8x16.sub(v128.load(at), i8x16.splat(ZERO)), i8x16.splat(10)));
}

/** Up to eight digits as a number, by adding neighbours in pairs, then fours, then eights. */
function numberAt(at: u32, length: u32): u32 {
  const digits = (load<u64>(at) << (64 - 8 * length)) & 0x0f0f0f0f0f0f0f0f;
  const pairs = ((digits * 2561) >> 8) & 0x00ff00ff00ff00ff;
  const fours = ((pairs * 6553601) >> 16) & 0x0000ffff0000ffff;
  return u32((fours * 42949672960001) >> 32);
}

function isWanted(year: u32): bool {
  return year >= firstYear && year <= lastYear;
}

/** Adds any one entry, given the tab before it. Returns where it ends. */
function addEntry(tab: u32): u32 {
  let at = tab;
  for (let field: u32 = 0; field < 2 + fieldsAfterMatches; field++) {
    if (field > 0 && load<u8>(at) !== separator) return MALFORMED;
    const first = ++at;
    let value: f64 = 0;
    for (; u32(load<u8>(at)) - ZERO < 10; at++) value = value * 10 + f64(load<u8>(at) - ZERO);
    if (at === first || at - first > MOST_DIGITS || (field === 0 && at - first !== 4)) return MALFORMED;
    if (field === 1 && isWanted(numberAt(tab + 1, 4))) total += value;
  }
  return at;
}

/** Whether this tab and another enclose an entry like `1950,3,2`, as most in the 2020 export are. */
function isSmallEntry(tab: u32): bool {
  // Less `0000,0,0`, a digit is at most 9 and a comma 0. Any more carries into its byte's top bit.
  const excess = load<u64>(tab, 1) ^ 0x302c302c30303030;
  return !(((excess + 0x767f767f76767676) | excess) & 0x8080808080808080) && load<u8>(tab, 9) === TAB;
}

/** Adds a line's entries, leaving only long or malformed ones to `addEntry`. Returns where they end. */
function addEntries(tab: u32): u32 {
  const mark = separator;
  const isCommon = fieldsAfterMatches === 1;
  const wantsAllYears = firstYear === 0;
  let at = tab;
  let sum: u64 = 0;
  do {
    if (mark === COMMA && wantsAllYears) for (; inline.always(isSmallEntry(at)); at += 9) sum += load<u8>(at, 6) - ZERO;
    const marks = nonDigits(at + 6);
    const matchesEnd = ctz(marks);
    const volumesEnd = ctz(marks & (marks - 1));
    const hasYear = (nonDigits(at + 1) & 15) === 0 && load<u8>(at + 5) === mark;
    const hasCounts = matchesEnd - 1 < 8 && volumesEnd > matchesEnd + 1 && volumesEnd < 16;
    if (isCommon && hasYear && hasCounts && load<u8>(at + 6 + matchesEnd) === mark) {
      if (wantsAllYears || isWanted(numberAt(at + 1, 4))) sum += numberAt(at + 6, matchesEnd);
      at += 6 + volumesEnd;
    } else {
      at = addEntry(at);
      if (at === MALFORMED) return MALFORMED;
    }
  } while (mark === COMMA && load<u8>(at) === TAB);
  total += f64(sum);
  return at;
}

function isSameToken(token: u32, start: u32, end: u32): bool {
  const other = load<u32>(token, TOKEN_START);
  if (load<u32>(token, TOKEN_END) - other !== end - start) return false;
  for (let i: u32 = 0; i < end - start; i += 16) {
    const same = u32(ctz(~i8x16.bitmask(i8x16.eq(v128.load(other + i), v128.load(start + i)))));
    if (same < min(16, end - start - i)) return false;
  }
  return true;
}

/** In the older exports a token's lines are adjacent, so they too come out as one sum. */
function emit(output: u32, start: u32, end: u32): void {
  let token = output + (tokens - 1) * TOKEN_BYTES;
  if (tokens === 0 || !isSameToken(token, start, end)) {
    token += TOKEN_BYTES;
    tokens++;
    store<u32>(token, start, TOKEN_START);
    store<u32>(token, end, TOKEN_END);
    store<u32>(token, 0, TOKEN_LINES);
    store<f64>(token, 0, TOKEN_TOTAL);
  }
  store<u32>(token, load<u32>(token, TOKEN_LINES) + 1, TOKEN_LINES);
  store<f64>(token, load<f64>(token, TOKEN_TOTAL) + total, TOKEN_TOTAL);
}

/** Reads the lines from `from`. Returns `length`, or else the start of a malformed line, of which nothing is counted. */
export function scan(from: u32, length: u32, output: u32): u32 {
  tokens = lines = taggedLines = blankLines = 0;
  for (let start = from; start < length; lines++) {
    const end = findTokenEnd(start);
    if (load<u8>(end) === UNDERSCORE) {
      // `casa_NOUN` repeats counts that are already in `casa`.
      start = findLineFeed(end) + 1;
      taggedLines++;
      continue;
    }
    const hasToken = load<u8>(end) !== LF && end !== start;
    let at = start;
    if (hasToken) {
      total = 0;
      at = addEntries(end);
      if (at === MALFORMED) return start;
    } else {
      while (load<u8>(at) === SPACE || load<u8>(at) === TAB) at++;
    }
    while (load<u8>(at) === SPACE || load<u8>(at) === CR) at++;
    if (load<u8>(at) !== LF) return start;
    if (hasToken) emit(output, start, end);
    else blankLines++;
    start = at + 1;
  }
  return length;
}
