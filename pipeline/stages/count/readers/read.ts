import { isAscii, isUtf8 } from 'node:buffer';
import { inputError } from '../../../errors.ts';
import { type Member, peek, startsWith } from '../../../io/chunks.ts';
import { declaredEncoding, decode } from '../../../io/decode.ts';
import { refuseUnreadable } from '../../../io/file-kinds.ts';
import { SAMPLE_BYTES, sampleLines } from '../../../io/lines.ts';
import type { Language } from '../../../language/languages.ts';
import type { ReadOptions, ReadReport } from '../../../model/reading.ts';
import type { Tally } from '../tally.ts';
import { refuseMixedFile } from './mixed-files.ts';
import { detectNgramExport, readNgram } from './ngram.ts';
import { Reading } from './reading.ts';

/** Loaded on demand, since a shard needs none of their libraries. */
let formats: typeof import('./formats.ts') | undefined;

/** Counts one file of any format into `tally`. An empty file gives no report. */
export async function readDocument(
  file: Member,
  options: ReadOptions,
  language: Language,
  tally: Tally,
): Promise<ReadReport | undefined> {
  const { name, parts } = file;
  const reading = new Reading(name, options, language, tally);
  if (parts) {
    formats ??= await import('./formats.ts');
    await formats.readerOfParts(name, parts)(parts, reading);
    return reading.report();
  }

  const raw = await peek(file.chunks, SAMPLE_BYTES);
  if (raw.head.length === 0) return undefined;
  refuseUnreadable(name, raw.head);
  const encoding = declaredEncoding(raw.head, options.encoding);
  refuseGarbling(name, raw.head, encoding);

  // Shards as Google serves them skip decoding, which would cost a pass over every byte.
  const isAsServed = !options.encoding && !startsWith(raw.head, '\xef\xbb\xbf') && !raw.head.includes(13);
  const decoded = decode(raw.chunks, encoding, name, encodingAdvice(language));
  const text = isAsServed && ngramExportOf(raw.head, options) ? raw : await peek(decoded, SAMPLE_BYTES);
  const version = ngramExportOf(text.head, options);
  if (version) await readNgram(text.chunks, version, reading);
  else {
    refuseOtherGoogleFiles(text.head, reading);
    refuseMixedFile(text.head, reading);
    formats ??= await import('./formats.ts');
    await formats.readerOfText(text.head, name)(text, reading);
  }
  return reading.report(encoding);
}

function encodingAdvice({ name, encodings: [usual, ...others] = [] }: Language): string {
  if (!usual) return 'Name its --encoding, or save it again as UTF-8.';
  const orElse = others.length > 0 ? ` If its letters then come out wrong, try ${others.join(' or ')}.` : '';
  return `Add --encoding ${usual}, which is usual for ${name}, or save it again as UTF-8.${orElse}`;
}

/** A code page takes any bytes, so the one that a folder's older files need would spoil its newer ones in silence. */
function refuseGarbling(name: string, head: Buffer, encoding: string): void {
  const words = head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1);
  if (encoding.startsWith('utf') || isAscii(words) || !isUtf8(words)) return;
  throw inputError(
    `${name} is UTF-8, and would be garbled as ${encoding}.`,
    `Use --encoding utf-8, and convert any older files first: iconv -f ${encoding} -t utf-8 OLD > NEW`,
  );
}

function ngramExportOf(head: Buffer, { format = 'ngram' }: ReadOptions): ReturnType<typeof detectNgramExport> {
  return format === 'ngram' && head.includes(9) ? detectNgramExport(sampleLines(head)) : undefined;
}

function refuseOtherGoogleFiles(head: Buffer, reading: Reading): void {
  if (reading.options.format === 'ngram') {
    throw reading.errorAt(
      1,
      'this is not a line of a Google Ngram shard.',
      'Check the file, or name another --format.',
    );
  }
  if (/^\s*(\d{4},\d+,\d+,\d+\t){2}/.test(head.toString('latin1', 0, 200))) {
    throw inputError(
      `${reading.name} holds Google's yearly totals, not words.`,
      'Point --input at the shards beside it.',
    );
  }
}
