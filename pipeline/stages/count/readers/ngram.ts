/**
 * Google Books Ngram shards. The scanner reads bytes, makes no strings, and checks every number that
 * it adds. ⇥ is a tab.
 *
 *   2020   token ⇥ year,matches,volumes ⇥ year,matches,volumes …
 *   2012   token ⇥ year ⇥ matches ⇥ volumes
 *   2009   token ⇥ year ⇥ matches ⇥ pages ⇥ volumes
 */
import { quote } from '../../../format.ts';
import type { Chunks } from '../../../io/chunks.ts';
import { wholeLines } from '../../../io/lines.ts';
import { instantiate } from '../../../io/wasm.ts';
import type { Reading } from './reading.ts';

type NgramExport = 2020 | 2012 | 2009;

/** The exports of assembly/scanner.ts. */
interface Scanner extends Record<'tokens' | 'lines' | 'taggedLines' | 'blankLines', { value: number }> {
  memory: WebAssembly.Memory;
  configure(version: NgramExport, firstYear: number, lastYear: number): void;
  scan(from: number, length: number, output: number): number;
}

const TOKEN_BYTES = 24;
const PAGE_BYTES = 1 << 16;

const LINES: [NgramExport, RegExp][] = [
  [2020, /^[^\t]+\t(1[4-9]|20)\d\d,\d+,\d+(\t|[ \r]*$)/],
  [2012, /^[^\t]+\t(1[4-9]|20)\d\d(\t\d+){2}[ \r]*$/],
  [2009, /^[^\t]+\t(1[4-9]|20)\d\d(\t\d+){3}[ \r]*$/],
];

const EXPECTED: Record<NgramExport, string> = {
  2020: 'token TAB year,matches,volumes TAB …',
  2012: 'token TAB year TAB matches TAB volumes',
  2009: 'token TAB year TAB matches TAB pages TAB volumes',
};

/** The export that at least half of these lines belong to. */
export function detectNgramExport(lines: readonly string[]): NgramExport | undefined {
  const filled = lines.filter((line) => line.trim() !== '');
  return LINES.find(([, pattern]) => {
    const matching = filled.filter((line) => pattern.test(line)).length;
    return matching > 0 && matching * 2 >= filled.length;
  })?.[0];
}

export async function readNgram(chunks: Chunks, version: NgramExport, reading: Reading): Promise<void> {
  reading.format = 'ngram';
  reading.layout = `Google Ngram ${version} shard`;
  const { years } = reading.options;
  const scanner = instantiate<Scanner>('scanner');
  let lineNumber = 1;

  for await (const lines of wholeLines(chunks, reading, () => lineNumber)) {
    // Room for the lines, the scanner's slack, and a token for every ten bytes, which no line is under.
    const output = (lines.length + 64) & ~7;
    const missing = output + (lines.length / 10 + 1) * TOKEN_BYTES - scanner.memory.buffer.byteLength;
    if (missing > 0) scanner.memory.grow(Math.ceil(missing / PAGE_BYTES));
    new Uint8Array(scanner.memory.buffer).set(lines);

    scanner.configure(version, years?.first ?? 0, years?.last ?? 9999);
    for (let from = 0; from < lines.length; ) {
      const stoppedAt = scanner.scan(from, lines.length, output);
      addTokens(lines, new DataView(scanner.memory.buffer, output, scanner.tokens.value * TOKEN_BYTES), reading);
      reading.record('tagged', scanner.taggedLines.value);
      reading.record('not-data', scanner.blankLines.value);
      lineNumber += scanner.lines.value;
      if (stoppedAt === lines.length) break;

      from = lines.indexOf(10, stoppedAt) + 1;
      reading.badRow(
        lineNumber++,
        `malformed line ${quote(lines.toString('utf8', stoppedAt, from - 1))}; the ${version} export has "${EXPECTED[version]}".`,
        'If it is not an Ngram shard, name its --format.',
      );
    }
  }
}

function addTokens(lines: Buffer, tokens: DataView, reading: Reading): void {
  for (let at = 0; at < tokens.byteLength; at += TOKEN_BYTES) {
    const start = tokens.getInt32(at, true);
    const end = tokens.getInt32(at + 4, true);
    const total = tokens.getFloat64(at + 16, true);
    reading.record(reading.tally.addBytes(lines, start, end, total), tokens.getInt32(at + 8, true));
  }
}
