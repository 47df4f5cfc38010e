import type { Pack } from '../games/pack.ts';

/** One language as the page receives it. Word lists are one word on each line, which parses quickest. */
export interface SiteData extends Omit<Pack, 'words'> {
  /** The build's own record, as JSON. */
  language: string;
  /** The accepted answers. */
  words: string;
  /** Valid words that are too short to be answers, for the puzzles. */
  shortWords: string;
  /** Accepted as a guess, but never listed. */
  unlisted: string;
  /** The corpus's words, commonest first. */
  ranked: string;
  familiar: string;
  credits: string[];
}

export interface SiteLanguage {
  code: string;
  /** In the language itself. */
  name: string;
}

/** Data reaches the page through scripts that set these, since a page opened from a file may not fetch. */
export interface SiteGlobals {
  trigraphLanguages: SiteLanguage[];
  trigraphData?: SiteData;
}
