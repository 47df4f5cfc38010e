import { type CorpusError, inputError } from '../errors.ts';
import { startsWith } from './chunks.ts';

const PASSED_OVER: [pattern: RegExp, reason: string][] = [
  [/(^|\/)(\.[^./]|__MACOSX\/)|(^|\/)(Thumbs\.db|desktop\.ini)$/, 'hidden'],
  [/\.(md5|sha\d*|crc)(sum)?$|(^|\/)(md5|sha\d*|check)sums?(\.txt)?$/i, 'a checksum file'],
  [/totalcounts[^/]*$/, "Google's yearly totals"],
  [/(^|\/)_(SUCCESS|started_\d+|committed_\d+)$/, 'a job marker'],
  [/\.part$/, 'an unfinished download'],
  [/(^|\/)~(\$[^/]*|WR\w+\.tmp)$/, "Office's note that a file is open"],
  [/\.(jpe?g|png|gif|webp|heic|avif|bmp|tiff?|ico|svg)$/i, 'a picture'],
  [/\.(mp[34]|m4[av]|aac|ogg|opus|wav|flac|mov|avi|mkv|webm|3gp)$/i, 'a recording'],
  [/\.([ot]tf|woff2?)$/i, 'a font'],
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
  'Save a spreadsheet as XLSX or "CSV UTF-8", or a document as DOCX or plain text, and use that.';
const HINTS: [extensions: RegExp, hint: string][] = [
  [/^pdf$/, 'Save it as text first, for example with "pdftotext FILE", and use that.'],
  [
    /^(parquet|sqlite|arrow|avro)$/,
    "Export its words and counts as CSV, for example with DuckDB's COPY … TO 'words.csv'.",
  ],
  [/^(7z|rar|lz4?|Z|cab)$/, 'Unpack it first, or pipe it into --input -.'],
];

/** file-type only names what is known to be no text: it would take "BMW 120" for a bitmap. */
export async function binaryFileError(name: string, bytes: Buffer): Promise<CorpusError> {
  const type = await (await import('file-type')).fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!type)
    return inputError(`${name} holds binary data, not text.`, `${SAVE_AS_TEXT} If it is text, name its --encoding.`);
  const what =
    type.ext === 'cfb'
      ? 'an older Word or Excel'
      : `${/^(rtf|mp.|[aeio].*)$/.test(type.ext) ? 'an' : 'a'} ${type.ext.toUpperCase()}`;
  const hint = HINTS.find(([extensions]) => extensions.test(type.ext))?.[1] ?? SAVE_AS_TEXT;
  return inputError(`${name} is ${what} file, which cannot be read as a corpus.`, hint);
}

/** Throws for the kinds of file that begin as text does, and are no corpus. */
export async function refuseUnreadable(name: string, head: Buffer): Promise<void> {
  if (startsWith(head, '%PDF-') || startsWith(head, '{\\rtf')) throw await binaryFileError(name, head);
  if (startsWith(head, 'version https://git-lfs')) {
    throw inputError(
      `${name} is a Git LFS pointer, which only says where the real file is kept.`,
      'Run "git lfs pull" in its repository, or download the file itself.',
    );
  }
}

export function htmlInPlaceError(name: string): CorpusError {
  return inputError(
    `${name} is an HTML page, perhaps an error page saved in place of the real file.`,
    'Download the file itself again. If this is the page that you want, give it a name that ends in .html.',
  );
}
