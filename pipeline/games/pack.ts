import { listedWords } from '../graph/patterns.ts';
import { WordGraph, type WordSet } from '../graph/word-graph.ts';
import type { PackRules, Prompt } from '../model/pack.ts';
import { type GuessOptions, judgeGuess, type Verdict } from './guess.ts';
import { requireLoaded } from './loaded.ts';
import type { Meanings } from './meanings.ts';
import { PackFiles, type PackReader } from './pack-files.ts';

/** One language's exported files, as a game uses them. It is plain data, so it can be cloned, stored and proxied. */
export interface Pack {
  lang: string;
  rules: PackRules;
  /** `levels[0]` is level 1. */
  levels: readonly (readonly Prompt[])[];
  /** The plain list in `words.json`, commonest first, or empty if that was not loaded. `checkGuess` accepts more. */
  words: ReadonlySet<string>;
  /** The text of the word graph, and the list that it was loaded beside. */
  graph?: { nodes: string; words: ReadonlySet<string> } | undefined;
  /** In the order of `levels`. Only a pack that was built with a glossary has them. */
  meaningsByLevel?: readonly Meanings[] | undefined;
}

export interface LoadOptions {
  /** False leaves out `words.json`, which is most of a pack's size and which no game needs. */
  words?: boolean | undefined;
  /** False leaves out `meanings/`. */
  meanings?: boolean | undefined;
}

/** Only to save time: a copy of a pack reads its graph again. */
const readGraphs = new WeakMap<object, WordGraph>();

/** A proxy or a deep copy may hold the same list twice, as two objects. */
function isSameList(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
  return one === other || (one.size === other.size && Array.from(one).every((word) => other.has(word)));
}

/** All the words that a pack accepts, and those that are too short. One that is given other `words` accepts just those. */
export function answersOf({ words, graph }: Pack): WordSet {
  if (!graph || !isSameList(words, graph.words)) return listedWords(words);
  if (!readGraphs.has(graph)) readGraphs.set(graph, new WordGraph(graph.nodes));
  return readGraphs.get(graph)!;
}

/** Loads a whole pack from the URL of its folder, or through a reader of your own. */
export async function loadPack(source: string | URL | PackReader, options?: LoadOptions): Promise<Pack> {
  const files = await PackFiles.open(source);
  const { lang, rules, levels: summaries, glossary } = files.manifest;
  const [list, graph, levels, meaningsByLevel] = await Promise.all([
    // A pack without a graph has nothing else to check guesses by.
    options?.words === false && files.hasGraph ? [] : files.words(),
    files.graph(),
    Promise.all(summaries.map((level) => files.level(level))),
    glossary && options?.meanings !== false
      ? Promise.all(summaries.map(({ level }) => files.meanings(level)))
      : undefined,
  ]);
  const words = new Set(list);
  const pack: Pack = { lang, rules, levels, words };
  if (meaningsByLevel) pack.meaningsByLevel = meaningsByLevel;
  if (graph) {
    pack.graph = { nodes: graph.nodes, words };
    readGraphs.set(pack.graph, graph.words);
  }
  return pack;
}

/** Checks a guess by the pack's own rules. Letter case and Unicode form never matter. */
export function checkGuess(pack: Pack, trigraph: string, guess: string, options?: GuessOptions): Verdict {
  if (!pack?.words) requireLoaded(pack, 'checkGuess');
  return judgeGuess(answersOf(pack), pack.rules, trigraph, guess, options);
}
