import type { DownloadState } from '../io/growing-file.ts';
import type { ReadOptions, ReadReport } from './reading.ts';

export interface Credit {
  name: string;
  credit: string;
  license: string;
  url: string;
}

/** One file of a corpus, or one bundle of its many files. */
export interface Input {
  /** What messages call it. */
  name: string;
  /** What the manifest calls it: the same on every machine. */
  label: string;
  /** Where it lies, or will lie once it is downloaded. */
  path: string;
  /** Changes whenever the content may have. */
  identity: string;
  /** Local files that are counted as one. `path` is the first of them. */
  bundle?: { paths: string[]; bytes: number };
  /** It may hold a password or a token, so it is neither shown nor stored. */
  url?: string;
  /** Its share of the source's published size, for when the server will not say. */
  likelyBytes?: number | undefined;
  /** It came through a pipe, and so cannot be had again. */
  isPiped?: boolean;
  /** The source is complete without it. */
  isOptional?: boolean;
  /** One of many files, so it is no mistake if it is empty. */
  mayBeEmpty?: boolean;
  /** The cached copy is of an older version. */
  isOutdated?: boolean;
  /** `raw/` has no copy that will do. */
  needsDownload?: boolean;
  /** The checksum of what was last fetched under this name. */
  fetchedSha256?: string | undefined;
  /** `shard` can be counted while it downloads. `starter` is a JSON array of ranked words. */
  kind?: 'shard' | 'starter';
  /** What is known of it, where the user has not said otherwise. */
  read?: Pick<ReadOptions, 'format' | 'encoding'>;
}

export type RemoteInput = Input & { url: string };

/** A document's report, with the tallies of `others` that were read alike added in. */
export type ReadSummary = ReadReport & { others?: number };

/** The commonest words of a document, or of it and `others` that were counted together with it. */
export interface WordSample {
  name: string;
  others: number;
  words: [word: string, count: number][];
}

/** Those of the rules that shaped an input's counts which are no part of its key. */
export interface CountingRules {
  /** The version of the readers of text and lists, if it passed them. */
  readers?: number | undefined;
  /** The fingerprint of the language's stand-ins, if it had any. */
  standIns?: string | undefined;
  skipBadRows?: boolean | undefined;
}

export interface Corpus {
  source: Credit;
  inputs: Input[];
  /** Files of the source that hold no word. They are not fetched, but a count that includes them still fits. */
  skipped?: Input[];
}

/** How an input's bytes come to be read. */
export interface Delivery {
  /** Set while the file is still being downloaded. */
  download?: DownloadState;
  /** What is made of the bytes is only kept if they have the server's checksum. */
  isVerified: boolean;
}

export interface ReadOutcome {
  sha256: string;
  reports: ReadReport[];
}
