/** Whole builds, with and without the dictionaries' cache, and against another checkout if one is given. */
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, type Measurement, printRow } from './harness.ts';
import { batched, candidateLines } from './synthetic.ts';

type Work = (bench: Bench) => Promise<Measurement>;

const STARTER = ['--lang', 'es', '--source', 'starter'];

function* csvOf(words: number): Generator<string> {
  yield 'word,count\n';
  for (const line of candidateLines(words)) yield line.replace(/[ \t]/, ',');
}

export async function benchBuilds(bench: Bench, other: Bench | undefined): Promise<void> {
  const list = await bench.input('two-million.csv', () => batched(csvOf(2e6 * bench.scale)));
  const fromList = ['--lang', 'es', '--input', list];
  const raw = join(bench.dir, 'raw');
  const cache = join(bench.dir, 'filled-cache');
  await bench.build(...STARTER);
  rmSync(cache, { recursive: true, force: true });
  cpSync(raw, cache, { recursive: true });

  const rows: Record<string, Work> = {
    'The Spanish starter, with no cache': (side) => side.build(...STARTER),
    'The same into a new `--out`, with the cache'(side) {
      rmSync(bench.out, { recursive: true, force: true });
      cpSync(cache, raw, { recursive: true });
      return side.rebuild(...STARTER);
    },
    'A CSV of 2 million words, to `--until count`': (side) => side.count(list),
    async 'Prune, level and export of that list, with the cache'(side) {
      await side.count(list);
      cpSync(cache, raw, { recursive: true });
      return side.rebuild(...fromList);
    },
  };
  for (const [name, work] of Object.entries(rows)) {
    const rivals: Record<string, () => Promise<Measurement>> = { ours: () => work(bench) };
    if (other) rivals.theirs = () => work(other);
    const { ours, theirs } = await bench.race(rivals);
    printRow(name, ours!, theirs);
  }
}
