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
  /** The text of the word graph, which holds the accepted words. */
  graph?: { nodes: string } | undefined;
  /** Stands in for the graph in a pack of the first release, which had only `words.json`. */
  wordList?: readonly string[] | undefined;
  /** In the order of `levels`. Only a pack that was built with a glossary has them. */
  meaningsByLevel?: readonly Meanings[] | undefined;
}

export interface LoadOptions {
  /** False leaves out `meanings/`. */
  meanings?: boolean | undefined;
}

/** Only to save time: a copy of a pack reads its graph again. */
const readGraphs = new WeakMap<object, WordGraph>();

/** All the words that a pack accepts, and those that are too short. */
export function answersOf({ graph, wordList = [] }: Pack): WordSet {
  if (!graph) return listedWords(wordList);
  if (!readGraphs.has(graph)) readGraphs.set(graph, new WordGraph(graph.nodes));
  return readGraphs.get(graph)!;
}

/** Loads a whole pack from the URL of its folder, or through a reader of your own. */
export async function loadPack(source: string | URL | PackReader, options?: LoadOptions): Promise<Pack> {
  const files = await PackFiles.open(source);
  const { lang, rules, levels: summaries, glossary } = files.manifest;
  const [graph, levels, meaningsByLevel] = await Promise.all([
    files.graph(),
    Promise.all(summaries.map((level) => files.level(level))),
    glossary && options?.meanings !== false
      ? Promise.all(summaries.map(({ level }) => files.meanings(level)))
      : undefined,
  ]);
  const pack: Pack = { lang, rules, levels };
  if (meaningsByLevel) pack.meaningsByLevel = meaningsByLevel;
  if (graph) {
    pack.graph = { nodes: graph.nodes };
    readGraphs.set(pack.graph, graph.words);
  } else pack.wordList = await files.words();
  return pack;
}

/** Checks a guess by the pack's own rules. Letter case and Unicode form never matter. */
export function checkGuess(pack: Pack, trigraph: string, guess: string, options?: GuessOptions): Verdict {
  if (!pack?.graph) requireLoaded(pack, 'checkGuess');
  return judgeGuess(answersOf(pack), pack.rules, trigraph, guess, options);
}
