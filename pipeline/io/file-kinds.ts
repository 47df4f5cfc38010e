import { type CorpusError, inputError } from '../errors.ts';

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

/** How each begins, what it is, and what to do. */
const UNREADABLE: [start: RegExp, what: string, step: string][] = [
  [/^%PDF-/, 'a PDF file', 'Save it as text first, for example with "pdftotext FILE", and use that.'],
  [/^\{\\rtf/, 'an RTF file', SAVE_AS_TEXT],
  [/^ÐÏ.à¡±/, 'an older Word or Excel file', SAVE_AS_TEXT],
  [/^(7z¼¯|Rar!.{2}[^ -~])/, 'a 7Z or RAR archive', 'Unpack it first.'],
  [
    /^(PAR1[^ -~]|SQLite format 3|ARROW1)/,
    'a Parquet, SQLite or Arrow file',
    "Export its words and counts as CSV, for example with DuckDB's COPY … TO 'words.csv'.",
  ],
  [
    /^version https:..git-lfs/,
    'a Git LFS pointer, which only says where the real file is kept',
    'Run "git lfs pull" in its repository, or download the file itself.',
  ],
];

/** Throws for the kinds of file that people bring, and that hold no text to read. */
export function refuseUnreadable(name: string, head: Buffer): void {
  const deck = /^.*\.(apkg|colpkg)(?=\/)|^.*(?=\/collection\.anki2)/i.exec(name)?.[0];
  if (deck) {
    throw inputError(
      `${deck} is an Anki package.`,
      'In Anki, choose File, Export, "Notes in Plain Text", and use that.',
    );
  }
  const [, what, step] = UNREADABLE.find(([start]) => start.test(head.toString('latin1', 0, 32))) ?? [];
  if (step) throw inputError(`${name} is ${what}.`, step);
}

export function htmlInPlaceError(name: string): CorpusError {
  return inputError(
    `${name} is an HTML page, perhaps an error page saved in place of the real file.`,
    'Download the file itself again. If this is the page that you want, give it a name that ends in .html.',
  );
}
