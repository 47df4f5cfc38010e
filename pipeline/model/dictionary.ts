/** What the dictionary stage hands to pruning. */
import type { Credit } from './corpus.ts';

/** What the dictionary and the corpus's capitals make of a word. `also-a-name` is kept, and never shown. */
export type Standing = 'word' | 'also-a-name' | 'name' | 'not-in-dictionary';

/** Some list has the word as a name too, so its count decides: `brown`, `mayflower`. */
export type Doubt = 'maybe-a-name' | 'likely-a-name';

/** What the dictionary says of a word, before the corpus is asked. */
export type Opinion = Standing | Doubt;

/** Each set of words is the text of a word graph. */
export interface DictionaryGraphs {
  /** The words that count towards prompts when the corpus has them. */
  words: string;
  /** The words of lists that are fit only to be accepted as guesses. */
  guesses: string;
  /** What the dictionaries really have: their entries and inflections, and nothing that a rule of ours makes. */
  inflections: string;
  /** Those that are written with a capital, where nouns have capitals. Each is also marked as a last part. */
  nouns: string;
  /** Whether Hunspell would refuse every word that `words` lacks, but for those with a hyphen or an apostrophe. */
  isComplete: boolean;
}

/** The corpus's commonest words, or those of them that are wanted, with the commonest first. */
export type CommonestWords = (isWanted?: (word: string) => boolean) => string[];

export interface WordChecker {
  /** How many calls of `check` it works on at once. */
  threads: number;
  /** Words that are not in the dictionary are left out. */
  check(words: string[]): Promise<Map<string, Opinion>>;
  close(): void;
}

export interface Dictionary {
  /** Of the dictionaries, the language's record, and the rules themselves. */
  fingerprint: string;
  /** Without a dictionary the graphs are empty, and the checker passes every word. */
  exists: boolean;
  credits: Credit[];
  /** The corpus is asked only where a dictionary is too large to list whole, or a list lacks its accents. */
  graphs(commonest: CommonestWords): Promise<DictionaryGraphs>;
  openChecker(graphs: DictionaryGraphs, wordsToCheck: number): WordChecker;
  /** The language's offensive words, in all their forms. */
  offensiveWords(): Promise<string[]>;
  /** The offensive words of a graph, and its offensive parts of compounds with their marks. */
  offensiveIn(graph: string, offensive: string[]): Promise<string[]>;
  /** Those that Hunspell accepts only with a capital. */
  nounsAmong(words: string[]): Promise<string[]>;
  /** The words with all their forms. */
  inflect(words: string[]): Promise<string[]>;
}
