/** What a word's spelling and the dictionaries say of it, before the corpus is asked. */
import type { WordGraph } from '../../graph/word-graph.ts';
import { isJoined } from '../../language/word.ts';
import { RULES, type RuleName, shapeRules } from '../../model/rules.ts';
import type { Settings } from '../../options/settings.ts';
import { spellingsOf } from '../prune/credited-forms.ts';
import type { Speller, Spelling } from './speller.ts';

/** The rule that refuses its shape, or else what the dictionaries say. */
export type Finding = RuleName | Spelling;

export interface Lexicon {
  /** The text of the graph of the dictionaries' words. */
  words: string;
  /** See `DictionaryForms`. */
  isComplete: boolean;
}

export function isSpelling(finding: Finding): finding is Spelling {
  return finding === 'name' || !(finding in RULES);
}

export interface Batch {
  /** One on each line. */
  words: string;
  /** Words that this corpus has mostly as halves of contractions. */
  halves: readonly string[];
}

/** The words of a batch that are anything but junk, and the finding on each. */
export interface Findings {
  words: string[];
  findings: Finding[];
}

export function examineBatch({ words, halves }: Batch, examine: (word: string) => Finding): Findings {
  const isHalf = new Set(halves);
  const found: Findings = { words: [], findings: [] };
  for (const word of words.split('\n')) {
    const finding = isHalf.size > 0 && isHalf.has(word) ? 'split-contraction' : examine(word);
    if (finding === 'not-in-dictionary') continue;
    found.words.push(word);
    found.findings.push(finding);
  }
  return found;
}

export function examinerWithoutDictionary(settings: Settings): (word: string) => Finding {
  const faultOf = shapeRules(settings.language, settings);
  return (word) => faultOf(word) ?? 'word';
}

export function examiner(
  settings: Settings,
  speller: Speller,
  graph: WordGraph,
  isComplete: boolean,
): (word: string) => Finding {
  const { language } = settings;
  const faultOf = shapeRules(language, settings);
  const { compounds } = language;
  return (word) => {
    const fault = faultOf(word);
    if (fault) return fault;
    const isInGraph = graph.has(word, compounds?.maxParts) || spellingsOf(word, graph, language).length > 0;
    // Most of a large corpus is junk, and Hunspell is slowest when it has to refuse.
    if (!isInGraph && isComplete && !isJoined(word)) return speller.refuse(word);
    return speller.check(word, isInGraph, compounds !== undefined && !graph.has(word));
  };
}
