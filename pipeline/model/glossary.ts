/** What is known about words. The meanings stage reads it from the user's sources, and pruning consults it too. */
import type { GlossarySource, Meaning } from './pack.ts';

/**
 * - `rare` is right, but seldom meant: dated, literary or in a dialect.
 * - `offensive` is vulgar, or a slur.
 * - `wrong` is no word to play: a misspelling, an abbreviation or a symbol.
 */
export type SenseUsage = 'everyday' | 'slang' | 'rare' | 'offensive' | 'obsolete' | 'wrong' | 'name';

export const isCurrent = (usage: SenseUsage): boolean => usage !== 'obsolete' && usage !== 'wrong' && usage !== 'name';

export interface Sense {
  usage: SenseUsage;
  gloss?: string | undefined;
  /** In place of a gloss: the headword that this is a form of, or another spelling of. */
  formOf?: string | undefined;
  /** In place of a gloss: a headword that means the same. */
  sameAs?: string | undefined;
  /** Beside a gloss: the dictionary form that a teacher gives for the word. */
  lemma?: string | undefined;
  /** The glossary marks it as being about sex, drugs or the like. */
  isMature?: true | undefined;
  /** An adjective that only says "of a noun": `policier` is first of all a policeman, and then "police". */
  isRelational?: true | undefined;
}

/** One headword in one part of speech. The headword keeps its capitals: `Pierre` is not `pierre`. */
export interface GlossaryEntry {
  headword: string;
  pos: string | null;
  /** The main one first. */
  senses: Sense[];
}

/** Says that a word is in the table of a headword's forms. */
export interface Listing {
  headword: string;
  /** Null if the glossary does not say which of the headword's entries has the form. */
  pos: string | null;
  /** A form that is not current leads to its headword, but is no reason to accept a guess. */
  isCurrent: boolean;
}

/** One of the sources of `--glossary`. Words are given and taken in their stored form, in lower case. */
export interface Volume {
  source: GlossarySource;
  /** The language of its glosses. A teacher's table does not say, and its glosses are taken as they are. */
  glossLanguage: string | null;
  entries(word: string): GlossaryEntry[];
  listings(word: string): Listing[];
  /** Its current words and their forms, each once. */
  currentWords(): Iterable<string>;
  /** Every word that leads to an offensive sense, main or not. */
  doubtfulWords(): string[];
}

/** One thing that a word can be: `porte` as a form of `porter`. */
export interface WordReading {
  lemma: string;
  pos: string | null;
  usage: SenseUsage;
  /** The lemma's senses that could be shown, best first. */
  senses: Sense[];
  /** Where those senses are from. */
  volume: Volume;
  /** The word is only listed among the lemma's forms, and not as a current one. */
  isOldForm?: boolean;
}

export interface GlossaryMatch {
  /** The volume that has the word itself. */
  volume: Volume;
  /** The likeliest first. */
  readings: WordReading[];
}

/** `pelote` is a ball of wool, so it need not be read as a form of a vulgar verb. */
export function nounBehindVerb([first, ...others]: readonly WordReading[], word: string): WordReading | undefined {
  if (first?.pos !== 'verb' || first.lemma === word) return undefined;
  return others.find(({ pos, usage, senses }) => pos === 'noun' && usage === 'everyday' && senses.length > 0);
}

export interface Glossary {
  /** An earlier one wins. There is none without `--glossary`. */
  volumes: readonly Volume[];
  fingerprint: string;
  /** What a word most likely is depends on the corpus, so this must wait for the counts. */
  openLookup(): Promise<{ find(word: string): GlossaryMatch | undefined }>;
}

/** A row of a teacher's table, as it was written: `la fenêtre`, `window`. */
export interface TaughtRow {
  term: string;
  meaning: string;
  lemma?: string | undefined;
  pos?: string | undefined;
}

/** The file of `--vocabulary`, with its words as the game spells them. */
export interface Lesson {
  words: ReadonlyMap<string, Meaning | undefined>;
  /** The file's credit, if it gives meanings. */
  source: GlossarySource | undefined;
}

/** The credit of a table that the user brought. */
export const OWN_GLOSSARY = { credit: "The glossary of this pack's maker", license: 'not stated', url: '' };

/** One line, with nothing in it that could steer a terminal or turn the text around. */
export function plainText(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .normalize('NFC');
}
