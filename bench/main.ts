/** npm run bench -- [SUITE…] [--scale 0.1] [--rounds 3] [--dir raw/bench]. docs/performance.md has the method. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openCorpus } from '../pipeline/index.ts';
import { asGoogleShards, startMirror } from '../test/support/mirror.ts';
import { Bench, CLI, type Measurement, measure, printRow } from './harness.ts';
import { batched, candidateLines, distinctWord, ngramLines, proseLines } from './synthetic.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '3' },
    dir: { type: 'string', default: 'raw/bench' },
  },
});
const bench = new Bench(resolve(values.dir), Number(values.scale), Number(values.rounds));
const gigabytes = (full: number): string => `${full * bench.scale} GB`;
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, i) => make(i));

function shards(version: 2020 | 2012, count: number, bytesEach: number): Promise<string[]> {
  const make = (i: number): Promise<string> =>
    bench.input(`${version}-${i}.gz`, () => batched(ngramLines(version, i), bytesEach * bench.scale));
  return Promise.all(times(count, make));
}

function count(files: string[]): Promise<Measurement> {
  return bench.build('--lang', 'es', '--until', 'count', '--input', ...files);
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

async function raceRivals(version: 2020 | 2012, files: string[], size: string): Promise<void> {
  const dir = installRivals();
  const rival = (name: string) => (): Promise<Measurement> =>
    measure('node', join(import.meta.dirname, 'rivals.mjs'), name, String(version), dir, ...files);
  const { ours, ...others } = await bench.race({
    ours: () => count(files),
    gunzip: rival('gunzip'),
    DuckDB: rival('duckdb'),
    ClickHouse: rival('clickhouse'),
  });
  const corpus = openCorpus({ lang: 'es', out: bench.out });
  const total = corpus.steps.count?.details.occurrences;
  corpus.close();
  for (const [name, other] of Object.entries(others)) {
    if (name !== 'gunzip' && Number(other.stdout) !== total)
      throw new Error(`${name} counted ${other.stdout}, and we ${total}.`);
    printRow(`${size} of ${version} shards, against ${name}`, ours, other);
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
  'shards-2020': async () => raceRivals(2020, await shards(2020, 4, 1.25e9), gigabytes(5)),
  'shards-2012': async () => raceRivals(2012, await shards(2012, 4, 0.5e9), gigabytes(2)),

  async download() {
    const files = await shards(2020, 4, 1.25e9);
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

  async spanish() {
    const whole = await bench.build('--lang', 'es', '--input', ...(await shards(2020, 8, 1.25e9)));
    printRow(`A whole build from ${gigabytes(10)} of shards`, whole);
    for (const line of whole.stderr.match(/^(count|prune|level|export) .*\)$/gm) ?? [])
      console.log(`| ${line.replace(/ +/, ': ')} | | | | |`);
  },
};

const unknown = positionals.find((name) => !(name in SUITES));
if (unknown) throw new Error(`There is no suite ${unknown}. They are ${Object.keys(SUITES).join(', ')}.`);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, median of ${values.rounds}\n`);
console.log('| Work | Ours | Other | Ratio | Our peak |\n|---|---|---|---|---|');
for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) await SUITES[name]!();
