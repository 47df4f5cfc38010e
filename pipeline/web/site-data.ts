import type { PuzzleLanguage } from '../games/puzzles/puzzle-words.ts';

/** The file that the puzzles need beside a pack. Its long lists are one word on each line, which parses quickest. */
export const PUZZLES_FILE = 'puzzles.json';

export interface PuzzlesFile {
  language: PuzzleLanguage;
  /** A word graph of all that may be listed. A list of what may not would publish the offensive words. */
  showable: string;
  /** The corpus's words, commonest first. */
  ranked: string;
  familiar: string;
}

/** The text of a word graph: the words that always have a capital, where nouns do. */
export const CAPITALS_FILE = 'capitals.json';

export const NOTICE_FILE = 'NOTICE.md';

export interface SiteLanguage {
  code: string;
  /** In the language itself. */
  name: string;
  credits: string[];
  /** Where the meanings came from, but for a teacher's own table. */
  glossaries: { credit: string; license: string; url: string }[];
  hasNotice: boolean;
  capitalizesNouns: boolean;
}

export const LANGUAGES_SCRIPT = 'data/languages.js';

/** A page that is opened from a file may not fetch. So each JSON file is a script, which hands its element the value. */
export function scriptOf(json: string): string {
  return `document.currentScript.content = ${json.trim()};\n`;
}

/** `data/es/levels/01.js` for `levels/01.json`. */
export function sitePath(code: string, file: string): string {
  return `data/${code}/${file.replace(/\.json$/, '.js')}`;
}
