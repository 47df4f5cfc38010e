import { unpack } from '../../pipeline/io/unpack/unpack.ts';
import { findLanguage } from '../../pipeline/language/lookup.ts';
import { remember } from '../../pipeline/remember.ts';
import { readDocument } from '../../pipeline/stages/count/readers/read.ts';
import { Tally } from '../../pipeline/stages/count/tally.ts';
import { merging, RunWriter } from '../../pipeline/store/runs/sorted-runs.ts';

/** Cuts bytes into chunks of these sizes in turn, and spoils each once it is used, as a real reader does. */
export async function* inChunks(bytes: Buffer, sizes = [1 << 16]) {
  for (let at = 0, i = 0; at < bytes.length; at += sizes[i++ % sizes.length]) {
    const chunk = Buffer.from(bytes.subarray(at, at + sizes[i % sizes.length]));
    yield chunk;
    chunk.fill('#');
  }
}

/** A tally small enough to spill, and a way to merge its runs into the rows of `word_counts`. */
export function smallTally(locale = 'es', capacity = 256, tally = new Tally(findLanguage(locale), capacity)) {
  const runs = [];
  const spill = () => {
    const blocks = [];
    const writer = new RunWriter((block) => blocks.push(block));
    tally.drain(writer.add);
    writer.flush();
    runs.push(blocks);
  };
  tally.begin(spill);
  const rows = () => {
    spill();
    const merged = [];
    const visit = (bytes, start, end, ...counts) => merged.push([bytes.toString('utf8', start, end), ...counts]);
    Array.from(merging(runs, visit));
    return merged;
  };
  return { tally, rows };
}

/** By language. A tally's memory is slow to make, so it serves one file after another, as in a worker. */
const idleTallies = new Map();

/** Counts one file as a worker would. */
export async function read(
  content: string | Buffer,
  { name = 'input', sizes = undefined as number[] | undefined, ...options } = {},
) {
  const idle = remember(idleTallies, options.lang, () => []);
  const { tally, rows } = smallTally(options.lang, undefined, idle.pop());
  const reports = [];
  const passedOver = [];
  const context = { scratchDir: process.env.TRIGRAPHS_TEST_ROOT, passOver: (member) => passedOver.push(member) };
  try {
    for await (const member of unpack({ name, chunks: inChunks(Buffer.from(content), sizes) }, context)) {
      reports.push(await readDocument(member, { lang: 'es', ...options }, findLanguage(options.lang ?? 'es'), tally));
    }
  } finally {
    idle.push(tally);
  }
  const all = rows();
  return {
    rows: all,
    counts: Object.fromEntries(all.map(([word, count]) => [word, count])),
    report: reports[0],
    passedOver,
  };
}

/** The cause and the next step of the error that reading gives. */
export async function refusal(...args: Parameters<typeof read>) {
  const error = await read(...args).then(
    ({ counts }) => new Error(`It was read as ${JSON.stringify(counts)}`),
    (thrown) => thrown,
  );
  if (error.name !== 'CorpusError') throw error;
  return `${error.message} ${error.hint}`;
}
