import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { CorpusError, inputError } from '../../errors.ts';
import type { Chunks } from '../../io/chunks.ts';
import { sha256OfFile, sizeOf } from '../../io/files.ts';
import { DownloadState, readChunks } from '../../io/growing-file.ts';
import { serveTasks } from '../../io/workers.ts';
import type { Language } from '../../language/languages.ts';
import type { Input } from '../../model/corpus.ts';
import type { ReadOptions, ReadReport } from '../../model/reading.ts';
import { RunWriter } from '../../store/sorted-runs.ts';
import type { CountedFile } from '../../store/steps.ts';
import { rankedAdder } from './readers/list/ranked.ts';
import { readDocument } from './readers/read.ts';
import { Reading } from './readers/reading.ts';
import { Tally } from './tally.ts';
import { unpack } from './unpack/unpack.ts';

export interface CountTask {
  input: Input;
  options: ReadOptions;
  language: Language;
  scratchDir: string;
  /** Set while the file is still being downloaded. */
  download: Int32Array | undefined;
}

export type CountUpdate = { run: number; block: Uint8Array } | { bytesRead: number } | { note: string };

const PROGRESS_BYTES = 1 << 21;

/** Its memory is kept from task to task. A pool serves one language. */
let sharedTally: Tally | undefined;

async function countFile(task: CountTask, send: (update: CountUpdate) => void): Promise<CountedFile> {
  const { input, download } = task;
  sharedTally ??= new Tally(task.language);
  const tally = sharedTally;
  let runs = 0;
  let records = 0;
  const spill = (): void => {
    const run = runs++;
    const writer = new RunWriter((block) => send({ run, block }));
    records += tally.size;
    tally.drain(writer.add);
    writer.flush();
  };
  tally.begin(spill);

  const hash = createHash('sha256');
  let bytes = 0;
  let wasReadWhole = false;
  async function* chunks(): Chunks {
    for await (const chunk of readChunks(input.path, download && new DownloadState(download))) {
      hash.update(chunk);
      if (bytes % PROGRESS_BYTES < chunk.length) send({ bytesRead: bytes });
      bytes += chunk.length;
      yield chunk;
    }
    send({ bytesRead: bytes });
    wasReadWhole = true;
  }

  const reports =
    input.kind === 'starter' ? [readStarter(task, tally)] : await readMembers(chunks(), task, tally, send);
  if (input.kind === 'shard' && wasReadWhole && bytes === 0) {
    throw new CorpusError(
      'corrupt-archive',
      `${input.name} has no bytes at all.`,
      'Try again later, or another --mirror.',
    );
  }
  spill();
  // A zip is read from its end, and not through `chunks`.
  if (wasReadWhole) return { bytes, sha256: hash.digest('hex'), records, reports };
  return { bytes: sizeOf(input.path) ?? 0, sha256: await sha256OfFile(input.path), records, reports };
}

async function readMembers(
  chunks: Chunks,
  { input, options, language, scratchDir }: CountTask,
  sink: Tally,
  send: (update: CountUpdate) => void,
): Promise<ReadReport[]> {
  const passOver = (name: string, reason: string): void => send({ note: `Passed over ${name}: ${reason}.` });
  const reports: ReadReport[] = [];
  for await (const member of unpack({ name: input.name, chunks }, { scratchDir, passOver }, input.path)) {
    const report = await readDocument(member, options, language, sink);
    if (report) reports.push(report);
    else if (input.mayBeEmpty || member.name !== input.name) passOver(member.name, 'empty');
  }
  if (reports.length === 0 && !input.mayBeEmpty) {
    throw inputError(
      `${input.name} is empty, or holds no corpus file.`,
      'Check that it is the right file, and was saved in full.',
    );
  }
  return reports;
}

function readStarter({ input, options, language }: CountTask, sink: Tally): ReadReport {
  const reading = new Reading(input.name, options, language, sink);
  reading.layout = 'ranked list, counts estimated from rank';
  const add = rankedAdder(reading);
  for (const word of JSON.parse(readFileSync(input.path, 'utf8')) as string[]) add(word);
  return reading.report('ranked', 'utf-8');
}

serveTasks(countFile);
