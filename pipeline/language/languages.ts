import type { AccentFolding } from './accents.ts';
import type { OffensiveLabels } from './offensive-labels.ts';
import { americanEnglish, britishEnglish, english } from './records/english.ts';
import { french } from './records/french.ts';
import { german } from './records/german.ts';
import { italian } from './records/italian.ts';
import { MORE_LANGUAGES } from './records/more-languages.ts';
import { brazilianPortuguese, europeanPortuguese, portuguese } from './records/portuguese.ts';
import { russian } from './records/russian.ts';
import { spanish } from './records/spanish.ts';
import type { Writing } from './word.ts';
import type { AccentClues, Compounds, Derivation, ExtraGuesses, Stress } from './word-formation.ts';

/** All that the pipeline knows of a language. A trait that is left out switches its rule off. */
export interface Language extends Writing {
  /** A BCP 47 tag. It names the output folder and selects the case rules. */
  code: string;
  name: string;
  /** The lower-case letters of its words. */
  alphabet?: string;
  accentFolding?: AccentFolding;
  /** Letters with a second spelling that is just as right: `{ œ: 'oe' }`. */
  variants?: AccentFolding;
  /** Counts go to the second spelling, unless this says that the dictionary's first one is better: `cœur`. */
  prefersMarkedSpelling?: boolean;
  /** Matches accents that only a sentence gives a word, whose count goes to the word without them: `τηλέφωνό μου`. */
  passingAccents?: string;
  /** The code pages in which its older files were saved, likeliest first. */
  encodings?: readonly string[];
  /** German capitalises every noun, so a capital there does not mark a name. */
  capitalizesNouns?: boolean;
  /** Where nouns have capitals too: the only affix flags that a name has in its dictionary. */
  nameFlags?: string;
  offensive?: OffensiveLabels;
  /** Lemmas for `--hide-mature`, beside any in data/CODE/mature.txt. Spaces part them. */
  mature?: string;
  /** Matches the clitics around a word, whose count goes to what is left: `l'homme` → `homme`. */
  clitics?: RegExp;
  /** What is left of contractions in a list that cuts them at the apostrophe: `haven` of `haven't`. */
  contractions?: readonly string[];
  /** How words are made from others, beyond what the dictionaries list. */
  derivation?: Derivation;
  stress?: Stress;
  compounds?: Compounds;
  /** Matches verbs with pronouns attached, which the puzzles list only if the corpus has them. */
  encliticForms?: RegExp;
  /** Words that read as Roman numerals. */
  numeralLookalikes?: readonly string[];
  /** Endings of regular plurals, each with the singular's ending: `['ies', 'y']`. */
  plurals?: readonly (readonly [plural: string, singular: string])[];
  /** npm packages with a Hunspell dictionary. A word is real if any of them accepts it. */
  dictionaries?: readonly string[];
  /** Regional dictionaries, which only add the headwords that those lack. */
  extraDictionaries?: readonly string[];
  /** The field in which the dictionaries give a headword's spelling before a reform. It stays a right guess. */
  formerSpellings?: string;
  /** Headwords that take no rule of derivation, and that only a corpus attests. Spaces part them. */
  abbreviations?: string;
  /** Loanwords, slang and the like, which are right guesses where the language's own dictionaries are used. */
  extraGuesses?: ExtraGuesses;
  /** An npm package whose `words.txt` holds more right guesses than the dictionaries know. They are never shown. */
  answerList?: string;
  /** An npm package whose `index.json` holds more words, without their accents. */
  accentlessList?: string;
  /** Endings that tell where such a word has its accent, each with its right spelling: `['cion', 'ción']`. */
  sureEndings?: readonly (readonly [plain: string, accented: string])[];
  accentClues?: AccentClues;
  /** An npm package of ranked words and of names, from zxcvbn-ts. */
  starter?: string;
  /** That package's file of given names, where it is not `firstnames.json`. */
  givenNames?: string;
  google?: { code: string; shards: number; bytes?: number; lacksOtherShard?: boolean };
  /** Its folder among the subtitle lists, where that is not the language's own code. */
  subtitles?: string;
  wikicorpus?: { file: string; bytes?: number };
}

export const LANGUAGES: readonly Language[] = [
  english,
  americanEnglish,
  britishEnglish,
  spanish,
  french,
  italian,
  portuguese,
  brazilianPortuguese,
  europeanPortuguese,
  german,
  russian,
  ...MORE_LANGUAGES,
];
