import { type CorpusError, inputError } from '../errors.ts';
import { startsWith } from './chunks.ts';

const PASSED_OVER: [pattern: RegExp, reason: string][] = [
  [/(^|\/)(\.[^./]|__MACOSX\/)|(^|\/)(Thumbs\.db|desktop\.ini)$/, 'hidden'],
  [/\.(md5|sha\d*|crc)(sum)?$|(^|\/)(md5|sha\d*|check)sums?(\.txt)?$/i, 'a checksum file'],
  [/totalcounts[^/]*$/, "Google's yearly totals"],
  [/(^|\/)_(SUCCESS|started_\d+|committed_\d+)$/, 'a job marker'],
  [/\.part$/, 'an unfinished download'],
  // The other members of a Leipzig archive repeat the text behind its words file.
  [/(^|\/)([a-z]{3}[-_][^/]+)\/\2-(?!words\.txt$)[\w-]+\.(txt|sql)$/, 'not the Leipzig words file'],
];

/** Why a file in a folder or an archive is no corpus data, judging by its path with `/` separators. */
export function reasonToPassOver(path: string): string | undefined {
  return PASSED_OVER.find(([pattern]) => pattern.test(path))?.[1];
}

export function looksLikeHtml(head: Buffer): boolean {
  const start = head.toString('utf8', 0, 1024).trimStart();
  return /^(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!doctype html|html|head|body|error)[\s>]/i.test(start);
}

export const SAVE_AS_TEXT =
  'Save a spreadsheet as "CSV UTF-8", or a document as plain text (File > Save As), and use that.';
const UNPACK_FIRST = 'Unpack it first, or pipe it into --input -. Only gz, bz2, zip and tar are read directly.';

const UNREADABLE: [magic: string, what: string, hint: string][] = [
  ['%PDF-', 'a PDF', 'Save it as text first, for example with "pdftotext FILE", and use that.'],
  ['\xd0\xcf\x11\xe0', 'a Word or Excel file', SAVE_AS_TEXT],
  ['{\\rtf', 'an RTF document', SAVE_AS_TEXT],
  ['PAR1\x15', 'a Parquet file', "Export it as CSV, for example with DuckDB's COPY … TO 'words.csv'."],
  ['SQLite format 3\0', 'a SQLite database', 'Export its words and counts as CSV, and use that.'],
  ['\xfd7zXZ', 'an xz archive', UNPACK_FIRST],
  ['\x28\xb5\x2f\xfd', 'a Zstandard archive', UNPACK_FIRST],
  ['7z\xbc\xaf', 'a 7z archive', UNPACK_FIRST],
  ['Rar!\x1a', 'a RAR archive', UNPACK_FIRST],
];

export function binaryFileError(name: string): CorpusError {
  return inputError(`${name} holds binary data, not text.`, `${SAVE_AS_TEXT} If it is text, name its --encoding.`);
}

/** Throws if the first bytes show a well-known kind of file that is no corpus. */
export function refuseUnreadable(name: string, head: Buffer): void {
  const known = UNREADABLE.find(([magic]) => startsWith(head, magic));
  if (known) throw inputError(`${name} is ${known[1]}, which cannot be read as a corpus.`, known[2]);
  if (looksLikeHtml(head)) {
    throw inputError(
      `${name} is an HTML page, perhaps an error page saved in place of the real file.`,
      'Download the file itself again, or save the page as plain text.',
    );
  }
}
