// The package's public types reach this file, so it imports nothing that needs Node's.

export const FORMATS = ['ngram', 'list', 'ranked', 'text'] as const;
export type Format = (typeof FORMATS)[number];

export interface YearRange {
  first: number;
  last: number;
}

/** All that decides how bytes become counts. Saved counts are tied to it. */
export interface ReadOptions {
  lang: string;
  format?: Format | undefined;
  encoding?: string | undefined;
  years?: YearRange | undefined;
  wordColumn?: string | undefined;
  countColumn?: string | undefined;
  textColumn?: string | undefined;
  skipBadRows?: boolean | undefined;
}

export type SkipReason = 'not-a-word' | 'too-long' | 'not-utf8' | 'tagged' | 'not-data' | 'bad-row';

/** What one file or archive member was taken for. */
export interface ReadReport {
  name: string;
  format: Format;
  /** The format in words, with its columns: `comma-separated list, words in column 1…`. */
  layout: string;
  encoding: string;
  /** Whether its counts were made from ranks, rates or scores. */
  isEstimated?: boolean;
  /** Rows of a shard or a list, or tokens of a text, that were counted. */
  counted: number;
  skipped: Partial<Record<SkipReason, number>>;
  warnings: string[];
}
