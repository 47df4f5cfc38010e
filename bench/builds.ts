/** Whole builds, against another checkout if one is given. */
import { rmSync } from 'node:fs';
import { formatBytes } from '../pipeline/format.ts';
import { type Bench, type Measurement, printRow } from './harness.ts';

const STARTER = ['--lang', 'es', '--source', 'starter'];

/** `gunzip` only unpacks the `shards`. */
export async function benchBuilds(
  bench: Bench,
  other: Bench | undefined,
  shards: { files: string[]; bytes: number; gunzip: () => Promise<Measurement> },
): Promise<void> {
  const paired = (work: (side: Bench) => Promise<Measurement>): Record<string, () => Promise<Measurement>> => ({
    ours: () => work(bench),
    ...(other && { theirs: () => work(other) }),
  });

  const cold = await bench.race(paired((side) => side.build(...STARTER)));
  printRow('The Spanish starter, with no cache', cold.ours!, cold.theirs);

  // Each side now has its own cache.
  const warm = await bench.race(
    paired((side) => {
      rmSync(side.out, { recursive: true });
      return side.rebuild(...STARTER);
    }),
  );
  printRow('The same into a new `--out`, with the cache', warm.ours!, warm.theirs);

  const [bytes, otherBytes] = [bench.outputBytes, other?.outputBytes];
  const compared = otherBytes ? `${formatBytes(otherBytes)} | ${(bytes / otherBytes).toFixed(2)}×` : ' | ';
  console.log(`| Its output on disk | ${formatBytes(bytes)} | ${compared} | |`);

  const { gunzip, ours, theirs } = await bench.race<string>({
    ...paired((side) => side.build('--lang', 'es', '--input', ...shards.files)),
    gunzip: shards.gunzip,
  });
  printRow(`The whole build of ${formatBytes(shards.bytes)} of dense shards, against gunzip alone`, ours!, gunzip);
  if (theirs) printRow('The same by the other checkout, with its peak', theirs, gunzip);
}
