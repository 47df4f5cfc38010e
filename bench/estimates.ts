import { formatBytes, formatSeconds } from '../pipeline/format.ts';
import { LANGUAGES } from '../pipeline/language/languages.ts';

/** For a language whose download size is not published. */
const BYTES_PER_SHARD = 0.8e9;
const LINE_BYTES_PER_SECOND = 100e6 / 8;

export interface WholeBuild {
  shardBytes: number;
  seconds: number;
  countSeconds: number;
  resultBytes: number;
}

/** Scales one build to each of Google's languages, by the size of its download. */
export function printEstimates({ shardBytes, seconds, countSeconds, resultBytes }: WholeBuild): void {
  console.log(
    '\n| Language | Shards | Download | At 100 Mbit/s | From `raw/` | Disk | With `--discard-raw`, afterwards |',
  );
  console.log('|---|---|---|---|---|---|---|');
  for (const { code, google } of LANGUAGES) {
    if (!google) continue;
    const bytes = google.bytes ?? google.shards * BYTES_PER_SHARD;
    const [times, laterStages] = [bytes / shardBytes, seconds - countSeconds];
    const cells = [
      formatBytes(bytes),
      formatSeconds(bytes / LINE_BYTES_PER_SECOND + laterStages),
      formatSeconds(times * countSeconds + laterStages),
      formatBytes(bytes + times * resultBytes),
      formatBytes(times * resultBytes),
    ];
    console.log(`| ${[code, google.shards, ...cells.map((cell) => (google.bytes ? cell : `~${cell}`))].join(' | ')} |`);
  }
}
