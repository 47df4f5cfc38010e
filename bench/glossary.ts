/** The suite `glossary`. It needs the real Wiktionary samples, which lie outside the repository. */
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { formatCount } from '../pipeline/format.ts';
import type { Manifest } from '../pipeline/model/pack.ts';
import { type Bench, measure, printRow } from './harness.ts';

const SAMPLES = resolve(import.meta.dirname, '../../shared/data/wiktionary');
const DUMP_BYTES = 2e9;
const WANTED_SHARE = 0.05;

/** Each copy of an entry gets words of its own, as in a real dump. */
const prefixOf = (copy: number): string =>
  [...copy.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join('');

/** The real entries over and over, with the French ones renamed and mixed in to their share. */
function* dumpLines(bytes: number, tally = { wanted: 0 }): Generator<string> {
  const lines = gunzipSync(readFileSync(join(SAMPLES, 'real-english-edition.jsonl.gz')))
    .toString()
    .trimEnd()
    .split('\n');
  const isFrench = (line: string): boolean => JSON.parse(line).lang_code === 'fr';
  const [french, others] = [lines.filter(isFrench), lines.filter((line) => !isFrench(line))];
  for (let written = 0, wantedBytes = 0, turn = 0; written < bytes; ) {
    const isWanted = wantedBytes < written * WANTED_SHARE;
    let line = isWanted ? french[tally.wanted % french.length]! : others[turn++ % others.length]!;
    if (isWanted) line = line.replace(/"(word|form)": "/g, `$&${prefixOf(tally.wanted++)}`);
    const length = Buffer.byteLength(line) + 1;
    written += length;
    if (isWanted) wantedBytes += length;
    yield `${line}\n`;
  }
}

export async function benchGlossary(bench: Bench): Promise<void> {
  const bytes = DUMP_BYTES * bench.scale;
  const dump = await bench.input('wiktextract.jsonl.gz', () => dumpLines(bytes));
  const french = ['--lang', 'fr', '--source', 'starter'];
  const { ours, gunzip } = await bench.race({
    ours: () => bench.build(...french, '--until', 'download', '--glossary', dump),
    gunzip: () => measure('node', join(import.meta.dirname, 'rivals.mjs'), 'gunzip', '2020', bench.dir, dump),
  });
  const tally = { wanted: 0 };
  for (const _ of dumpLines(bytes, tally));
  if (!ours.stderr.includes(`${formatCount(tally.wanted)} entries`))
    throw new Error(`Not ${tally.wanted} entries:\n${ours.stderr}`);
  printRow(`Reading ${bytes / 1e9} GB of unpacked dump, 5% of it French, against gunzip alone in Node`, ours, gunzip);

  const { without, whole } = await bench.race({
    without: () => bench.build(...french),
    whole: () => bench.build(...french, '--glossary', join(SAMPLES, 'french-converted.jsonl.gz')),
  });
  printRow('The French starter with the whole French glossary, against the same with none', whole, without);
  const { glossary }: Manifest = JSON.parse(readFileSync(join(bench.out, 'fr/manifest.json'), 'utf8'));
  const { explained, examples } = glossary!;
  const share = `${((100 * explained) / examples).toFixed(1)}%`;
  console.log(
    `| Its examples with a meaning: ${formatCount(explained)} of ${formatCount(examples)}, or ${share} | | | | |`,
  );
}
