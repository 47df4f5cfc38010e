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
  url?: string;
  /** The source is complete without it. */
  isOptional?: boolean;
  /** One of many files, so it is no mistake if it is empty. */
  mayBeEmpty?: boolean;
  /** The cached copy is of an older version. */
  isOutdated?: boolean;
  /** `shard` can be counted while it downloads. `starter` is a JSON array of ranked words. */
  kind?: 'shard' | 'starter';
  /** What is known of it, where the user has not said otherwise. */
  read?: Pick<ReadOptions, 'format' | 'encoding'>;
}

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
  /** The published size of the whole download. */
  bytes?: number | undefined;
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

/** Makes inputs readable. It is all that counting knows of downloading. */
export interface Supplier {
  /** Checks that these inputs can be had, and says how much that will download. */
  prepare(corpus: Corpus, inputs: readonly Input[]): Promise<void>;
  /** Whether the cache has fetched other content under this name since `sha256` was counted. */
  hasReplaced(input: Input, sha256: string): boolean;
  /** False for an optional file that the server lacks. */
  isNeeded(input: Input): boolean;
  /** Whether it can be read without a download. */
  isAtHand(input: Input): boolean;
  sizeOf(input: Input): number | undefined;
  /** Calls `read`, more than once if the bytes prove bad, and returns what it made of the right ones. */
  supply<Result extends ReadOutcome>(
    input: Input,
    signal: AbortSignal,
    read: (delivery: Delivery) => Promise<Result>,
  ): Promise<Result | undefined>;
  /** The input's counts are saved. */
  release(input: Input): void;
}
