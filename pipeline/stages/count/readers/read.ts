import { inputError } from '../../../errors.ts';
import { type Chunks, type Member, peek, startsWith } from '../../../io/chunks.ts';
import { Decoder } from '../../../io/decode.ts';
import { refuseUnreadable } from '../../../io/file-kinds.ts';
import type { Language } from '../../../language/languages.ts';
import type { Format, ReadOptions, ReadReport } from '../../../model/reading.ts';
import type { WordSink } from '../tally.ts';
import { detectNgramExport, readNgram } from './ngram.ts';
import { Reading } from './reading.ts';

const SAMPLE_BYTES = 1 << 17;
const SAMPLE_LINES = 2000;

function sampleLines(head: Buffer): string[] {
  const lines = head.toString().split('\n');
  // The last line of a full sample is cut short.
  if (head.length === SAMPLE_BYTES && lines.length > 1) lines.pop();
  return lines.slice(0, SAMPLE_LINES);
}

/** Counts one plain file of any format into `sink`. An empty file gives no report. */
export async function readDocument(
  file: Member,
  options: ReadOptions,
  language: Language,
  sink: WordSink,
): Promise<ReadReport | undefined> {
  const { name } = file;
  const raw = await peek(file.chunks, SAMPLE_BYTES);
  if (raw.head.length === 0) return undefined;
  await refuseUnreadable(name, raw.head);

  const reading = new Reading(name, options, language, sink);
  const decoder = new Decoder(name, language, options.encoding);

  // Shards as Google serves them skip decoding, which would cost a pass over every byte.
  const isAsServed = !options.encoding && !startsWith(raw.head, '\xef\xbb\xbf') && !raw.head.includes(13);
  const { head, chunks } =
    isAsServed && ngramExportOf(raw.head, options) ? raw : await peek(decoder.decode(raw.chunks), SAMPLE_BYTES);
  const format = await readAs(head, chunks, reading);
  reading.warnings.push(...decoder.warnings);
  return reading.report(format, decoder.encoding);
}

function ngramExportOf(head: Buffer, { format = 'ngram' }: ReadOptions): ReturnType<typeof detectNgramExport> {
  return format === 'ngram' ? detectNgramExport(sampleLines(head)) : undefined;
}

async function readAs(head: Buffer, chunks: Chunks, reading: Reading): Promise<Format> {
  const { name, options } = reading;
  const version = ngramExportOf(head, options);
  if (version) {
    await readNgram(chunks, version, reading);
    return 'ngram';
  }
  if (options.format === 'ngram') {
    throw reading.errorAt(
      1,
      'this is not a line of a Google Ngram shard.',
      'Check the file, or name another --format.',
    );
  }
  if (/^\s*(\d{4},\d+,\d+,\d+\t){2}/.test(head.toString('latin1', 0, 200))) {
    throw inputError(`${name} holds Google's yearly totals, not words.`, 'Point --input at the shards beside it.');
  }

  // Loaded on demand, so that a worker on shards starts sooner.
  const [{ detectShape }, lists, { readText }] = await Promise.all([
    import('./detect.ts'),
    import('./list/list.ts'),
    import('./text/text.ts'),
  ]);
  const shape = detectShape(sampleLines(head), reading);
  if (shape.kind === 'text') {
    await readText(chunks, reading);
    return 'text';
  }
  if (shape.kind === 'table') await lists.readTable(chunks, shape.table, reading);
  else if (shape.kind === 'clul') await lists.readClul(chunks, reading);
  else await lists.readBareList(chunks, reading);
  return options.format === 'ranked' && shape.kind !== 'clul' ? 'ranked' : 'list';
}
