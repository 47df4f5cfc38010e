/** npm run bench -- [SUITE…] [--scale 0.1] [--rounds 3] [--dir raw/bench] [--against CHECKOUT]. docs/performance.md has the method. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { formatBytes, formatCount } from '../pipeline/format.ts';
import { openCorpus } from '../pipeline/index.ts';
import { asGoogleShards, startMirror } from '../test/support/mirror.ts';
import { benchBuilds } from './builds.ts';
import { printEstimates } from './estimates.ts';
import { benchGlossary } from './glossary.ts';
import { Bench, CLI, type Measurement, measure, printRow } from './harness.ts';
import { benchPlays } from './plays.ts';
import { articles, batched, candidateLines, denseLines, distinctWord, ngramLines, proseLines } from './synthetic.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '3' },
    dir: { type: 'string', default: 'raw/bench' },
    against: { type: 'string' },
  },
});
const bench = new Bench(resolve(values.dir), Number(values.scale), Number(values.rounds));
const gigabytes = (full: number): string => `${full * bench.scale} GB`;
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, i) => make(i));

const bytesOf = (files: string[]): number => files.reduce((sum, file) => sum + statSync(file).size, 0);
const count = (files: string[]): Promise<Measurement> => bench.count(...files);

/** A real English shard has about this many lines. */
const LINES_PER_SHARD = 3e6;

function denseShards(shards: number, linesEach = LINES_PER_SHARD): Promise<string[]> {
  const make = (i: number): Promise<string> =>
    bench.input(`dense-${linesEach}-${i}-of-${shards}.gz`, () =>
      batched(denseLines(i, shards, linesEach * bench.scale)),
    );
  return Promise.all(times(shards, make));
}

function oldShards(): Promise<string[]> {
  return Promise.all(
    times(4, (i) => bench.input(`2012-${i}.gz`, () => batched(ngramLines(2012, i), 0.5e9 * bench.scale))),
  );
}

function occurrencesCounted(): number | undefined {
  const corpus = openCorpus({ lang: 'es', out: bench.out });
  const total = corpus.steps.count?.details.occurrences;
  corpus.close();
  return total;
}

/** Counts, and fails unless the total is that of the first count made through the same function. */
function agreeing(): (counting: Promise<Measurement>) => Promise<Measurement> {
  let first: number | undefined;
  return async (counting) => {
    const measurement = await counting;
    const total = occurrencesCounted();
    first ??= total;
    if (total !== first) throw new Error(`One side counted ${first}, and the other ${total}.`);
    return measurement;
  };
}

/** The databases are no dependencies of this package, and are installed beside the input. */
function installRivals(): string {
  const dir = join(bench.dir, 'rivals');
  if (existsSync(join(dir, 'node_modules/chdb'))) return dir;
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'package.json'), '{"private": true}');
  execFileSync('npm', ['install', '--prefix', dir, '@duckdb/node-api', 'chdb'], { stdio: ['ignore', 2, 2] });
  return dir;
}

function rival(name: string, version: 2020 | 2012, files: string[], dir = bench.dir): () => Promise<Measurement> {
  return () => measure('node', join(import.meta.dirname, 'rivals.mjs'), name, String(version), dir, ...files);
}

async function raceDatabases(version: 2020 | 2012, files: string[]): Promise<void> {
  const dir = installRivals();
  const { ours, ...others } = await bench.race({
    ours: () => count(files),
    DuckDB: rival('duckdb', version, files, dir),
    ClickHouse: rival('clickhouse', version, files, dir),
  });
  const total = occurrencesCounted();
  for (const [name, other] of Object.entries(others)) {
    if (Number(other.stdout) !== total) throw new Error(`${name} counted ${other.stdout}, and we ${total}.`);
    printRow(`${formatBytes(bytesOf(files))} of ${version} shards, against ${name}`, ours, other);
  }
}

const PYTHON_COUNTER = `
import re, sys
from collections import Counter
counts, word = Counter(), re.compile(r"[^\\W\\d_]+(?:['’-][^\\W\\d_]+)*")
with open(sys.argv[1], encoding="utf-8") as file:
    while lines := file.readlines(1 << 20):
        counts.update(word.findall("".join(lines).lower()))
`;

const SUITES: Record<string, () => Promise<void>> = {
  async builds() {
    // 1.2 GB in all.
    const files = await denseShards(4, 1_625_000);
    const other = values.against ? bench.ofCheckout(values.against) : undefined;
    await benchBuilds(bench, other, { files, bytes: bytesOf(files), gunzip: rival('gunzip', 2020, files) });
  },

  glossary: () => benchGlossary(bench),

  async dense() {
    const files = await denseShards(4);
    const overZlib = await bench.withModule('io/unpack/gunzip.ts', join(import.meta.dirname, 'zlib-gunzip.mjs'));
    const checked = agreeing();
    const { ours, gunzip, zlib } = await bench.race({
      ours: () => checked(count(files)),
      gunzip: rival('gunzip', 2020, files),
      zlib: () => checked(overZlib.count(...files)),
    });
    printRow(`${formatBytes(bytesOf(files))} of 2020 shards, against gunzip alone in Node`, ours, gunzip);
    printRow('The same, against the same count over `node:zlib`', ours, zlib);
  },

  'shards-2020': async () => raceDatabases(2020, await denseShards(4)),

  async 'shards-2012'() {
    const files = await oldShards();
    const { ours, gunzip } = await bench.race({ ours: () => count(files), gunzip: rival('gunzip', 2012, files) });
    printRow(`${formatBytes(bytesOf(files))} of 2012 shards, against gunzip alone`, ours, gunzip);
    await raceDatabases(2012, files);
  },

  async download() {
    const files = await denseShards(4);
    const mirror = await startMirror(
      asGoogleShards(
        'eng-gb',
        files.map((file) => readFileSync(file)),
      ),
      50e6,
    );
    const until = (stage: string) => (): Promise<Measurement> =>
      bench.build('--lang', 'en-GB', '--mirror', mirror.url, '--until', stage);
    const { counting, fetching } = await bench
      .race({ counting: until('count'), fetching: until('download') })
      .finally(mirror.close);
    printRow('Download and count at 50 MB/s, against download alone', counting, fetching);
  },

  async words() {
    const vocabulary = (millions: number): Promise<string[]> => {
      function* lines(shard: number): Generator<string> {
        for (let i = shard; i < millions * 1e6 * bench.scale; i += 4)
          yield `${distinctWord(i)}\t1999,${40 + (i % 999)},7\t2019,5,3\n`;
      }
      return Promise.all(
        times(4, (shard) => bench.input(`words-${millions}-${shard}.gz`, () => batched(lines(shard)))),
      );
    };
    const [few, many] = [await vocabulary(2), await vocabulary(20)];
    const { large, small } = await bench.race({ large: () => count(many), small: () => count(few) });
    printRow(`${20 * bench.scale} million distinct words, against a tenth as many`, large, small);
  },

  async text() {
    const file = await bench.input('prose.txt', () => batched(proseLines(1), 1e9 * bench.scale));
    const { ours, python } = await bench.race({
      ours: () => count([file]),
      python: () => measure('python3', '-c', PYTHON_COUNTER, file),
    });
    printRow(`${gigabytes(1)} of text, against Python`, ours, python);
  },

  async files() {
    const [few, many] = [1e4 * bench.scale, 1e5 * bench.scale];
    const file = await bench.input('articles.txt', () => articles(few));
    const [small, large] = [few, many].map((files) => bench.folder(`articles-${files}`, () => articles(files)));
    const checked = agreeing();
    const { one, split, tenfold } = await bench.race({
      one: () => checked(count([file])),
      split: () => checked(count([small!])),
      tenfold: () => count([large!]),
    });
    printRow(`${formatCount(few)} files of 2 kB, against the same text in one`, split, one);
    printRow(`${formatCount(many)} such files, against a tenth as many`, tenfold, split);
  },

  async prune() {
    const file = await bench.input('candidates.txt', () => batched(candidateLines(1e6 * bench.scale)));
    const rebuild = (...args: string[]): Promise<Measurement> =>
      bench.rebuild('--lang', 'es', '--input', file, ...args);
    const { first, threshold, grading } = await bench.race({
      first: () => count([file]).then(() => rebuild()),
      threshold: () => rebuild('--min-word-count', '300'),
      grading: () => rebuild('--min-word-count', '300', '--grading', 'answers'),
    });
    printRow(`Prune, level and export of ${bench.scale} million candidates`, first);
    printRow('A rebuild with a new threshold, against that', threshold, first);
    printRow('A rebuild with a new grading, against that', grading, first);
  },

  async 'prompt-lengths'() {
    const starter = ['--lang', 'es', '--source', 'starter'];
    const afterCounting = (...args: string[]): Promise<Measurement> =>
      bench.build(...starter, '--until', 'count').then(() => bench.rebuild(...starter, ...args));
    const { all, three } = await bench.race({
      all: () => afterCounting('--prompt-length', '2-4'),
      three: () => afterCounting(),
    });
    printRow(
      'Prune, level and export of the Spanish starter with `--prompt-length 2-4`, against the default',
      all,
      three,
    );
  },

  async solvers() {
    await bench.build('--lang', 'en', '--source', 'starter');
    const corpus = openCorpus({ lang: 'en', out: bench.out });
    const words = [...corpus.answers(1), ...times(30_000, distinctWord)].slice(0, 300_000);
    corpus.close();
    const list = await bench.input('solver-words.txt', () => [words.join('\n')]);
    const run = async (work: string, args: string[]): Promise<void> =>
      printRow(work, (await bench.race({ it: () => measure('node', CLI, ...args, '--out', bench.out) })).it);
    for (const command of ['solve target vnogdreec', 'solve insert rfer', 'find ing eth', 'make target --seed 1']) {
      await run(`\`${command}\`, English build`, command.split(' '));
      await run(`\`${command}\`, 300,000-word file`, [...command.split(' '), '--words', list]);
    }
    await run('`solve phrase`, 300,000-word text', [
      ...'solve phrase --has ing:4 --has eth:4 --length 8 --text'.split(' '),
      list,
    ]);
  },

  plays: () => benchPlays(bench),

  async spanish() {
    // Google's Spanish is three shards, each twice the size of an English one.
    const files = await denseShards(3, 2 * LINES_PER_SHARD);
    const counting = { ...(await count(files)), bytes: bench.outputBytes };
    const whole = { ...(await bench.build('--lang', 'es', '--input', ...files)), bytes: bench.outputBytes };
    printRow(
      `A whole build from ${formatBytes(bytesOf(files))} of shards, with ${formatBytes(whole.bytes)} of results`,
      whole,
    );
    for (const [, stage, summary, time] of whole.stderr.matchAll(/^(count|prune|level|export) +(.*) \((.*)\)$/gm))
      console.log(`| Its ${stage}: ${summary} | ${time} | | | |`);
    printEstimates(bytesOf(files), counting, whole);
  },
};

const unknown = positionals.find((name) => !(name in SUITES));
if (unknown) throw new Error(`There is no suite ${unknown}. They are ${Object.keys(SUITES).join(', ')}.`);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, median of ${values.rounds}\n`);
console.log('| Work | Measured | Baseline | Ratio | Our peak |\n|---|---|---|---|---|');
for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) await SUITES[name]!();
