export type ErrorCode =
  | 'usage'
  | 'bad-input'
  | 'corrupt-archive'
  | 'download-failed'
  | 'disk'
  | 'too-few-trigraphs'
  | 'bad-database'
  | 'no-build'
  | 'bad-pack';

/** Tells the user of something that does not stop the work. */
export type Warn = (message: string) => void;

/** A failure that the user can mend: `message` is the cause and `hint` the next step. */
export class CorpusError extends Error {
  override readonly name = 'CorpusError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly hint: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function usageError(message: string, hint: string): CorpusError {
  return new CorpusError('usage', message, hint);
}

export function inputError(message: string, hint: string): CorpusError {
  return new CorpusError('bad-input', message, hint);
}

/** The `code` that Node, undici and SQLite put on their errors. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  // A refused connection to a dual-stack host is an AggregateError with no message.
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}

const DISK_FULL = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR)/;
const BAD_PATH =
  /^(EACCES|EPERM|EROFS|ENOTDIR|EISDIR|EEXIST|ELOOP|ENAMETOOLONG|ENOENT|EBUSY|SQLITE_(READONLY|CANTOPEN))/;

/** Gives a system failure its next step. Anything else comes back as it is. */
export function explain(error: unknown): unknown {
  const code = codeOf(error);
  const detail = messageOf(error);
  const failure = (kind: ErrorCode, cause: string, hint: string): CorpusError =>
    new CorpusError(kind, cause, hint, { cause: error });
  if (DISK_FULL.test(code)) {
    const hint = 'Free some space, or add --discard-raw, and run the same command: it goes on from here.';
    return failure('disk', `The disk is full or cannot be written (${detail}).`, hint);
  }
  if (BAD_PATH.test(code)) {
    const hint = 'Check the path and its permissions. --out and --raw must be folders that you can write to.';
    return failure('disk', `A file or folder cannot be used (${detail}).`, hint);
  }
  if (code.startsWith('SQLITE_BUSY')) {
    const hint = 'Let it finish its transaction, and run the same command again.';
    return failure('bad-database', 'Another program is writing to corpus.sqlite.', hint);
  }
  if (code === 'SQLITE_ERROR' && detail.startsWith('ambiguous column name')) {
    const hint = 'Rename or drop it, and run the same command again. Nothing was changed.';
    return failure(
      'bad-database',
      `A column that was added to corpus.sqlite clashes with one of ours (${detail}).`,
      hint,
    );
  }
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code) || (code === 'SQLITE_ERROR' && /^no such /.test(detail))) {
    const hint = "Move this language's folder and .work out of --out, and build again.";
    return failure('bad-database', `A database is damaged (${detail}).`, hint);
  }
  return error;
}
