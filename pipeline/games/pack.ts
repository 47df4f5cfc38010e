import { listedWords } from '../graph/patterns.ts';
import type { WordSet } from '../graph/word-graph.ts';
import type { PackRules, Prompt } from '../model/pack.ts';
import { type GuessOptions, judgeGuess, type Verdict } from './guess.ts';
import { PackFiles, type PackReader } from './pack-files.ts';

/** One language's exported files, as a game uses them. */
export interface Pack {
  lang: string;
  rules: PackRules;
  /** `levels[0]` is level 1. */
  levels: readonly (readonly Prompt[])[];
  /** The plain list in `words.json`, commonest first. `checkGuess` accepts many more. */
  words: ReadonlySet<string>;
}

/** A graph goes with the list that it was loaded beside. A pack that is given other `words` accepts just those. */
const graphs = new WeakMap<ReadonlySet<string>, WordSet>();

/** All the words that a pack accepts, and those that are too short to be answers. */
export function answersOf({ words }: Pack): WordSet {
  return graphs.get(words) ?? listedWords(words);
}

/** Loads a whole pack from the URL of its folder, or through a reader of your own. */
export async function loadPack(source: string | URL | PackReader): Promise<Pack> {
  const files = await PackFiles.open(source);
  const { lang, rules } = files.manifest;
  const [list, graph, levels] = await Promise.all([
    files.words(),
    files.graph(),
    Promise.all(files.manifest.levels.map((level) => files.level(level))),
  ]);
  const words = new Set(list);
  if (graph) graphs.set(words, graph);
  return { lang, rules, levels, words };
}

/** Checks a guess by the pack's own rules. Letter case and Unicode form never matter. */
export function checkGuess(pack: Pack, trigraph: string, guess: string, options?: GuessOptions): Verdict {
  return judgeGuess(answersOf(pack), pack.rules, trigraph, guess, options);
}
