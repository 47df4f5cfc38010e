import { formatBytes, formatSeconds } from '../pipeline/format.ts';
import { LANGUAGES } from '../pipeline/language/languages.ts';
import { sourcesFor } from '../pipeline/stages/download/sources/named.ts';

/** For a language whose download size is not published. */
const BYTES_PER_SHARD = 0.8e9;
const LINE_BYTES_PER_SECOND = 100e6 / 8;

interface Cost {
  seconds: number;
  bytes: number;
}

/** Scales one build to each of Google's languages. Its count grows with the download, and the later stages stay. */
export function printEstimates(shardBytes: number, count: Cost, whole: Cost): void {
  console.log(
    '\n| Language | Shards | Download | At 100 Mbit/s | From `raw/` | Disk | With `--discard-raw`, afterwards |',
  );
  console.log('|---|---|---|---|---|---|---|');
  for (const language of LANGUAGES) {
    const google = sourcesFor(language).find(({ name }) => name === 'google');
    if (!google) continue;
    const bytes = google.bytes ?? google.files * BYTES_PER_SHARD;
    const growth = bytes / shardBytes - 1;
    const results = whole.bytes + growth * count.bytes;
    const cells = [
      formatBytes(bytes),
      formatSeconds(bytes / LINE_BYTES_PER_SECOND + whole.seconds - count.seconds),
      formatSeconds(whole.seconds + growth * count.seconds),
      formatBytes(bytes + results),
      formatBytes(results),
    ];
    console.log(
      `| ${[language.code, google.files, ...cells.map((cell) => (google.bytes ? cell : `~${cell}`))].join(' | ')} |`,
    );
  }
}
