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
}
