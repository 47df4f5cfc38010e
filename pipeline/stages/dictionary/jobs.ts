/** The work on dictionaries. Long lists of words travel as one string, which is far cheaper to copy than an array. */
import { type Combination, combine } from '../../graph/combine.ts';
import { WordGraph } from '../../graph/word-graph.ts';
import type { Perform } from '../../io/workers.ts';
import { offensiveTest } from '../../language/offensive.ts';
import type { Settings } from '../../options/settings.ts';
import { countInText } from '../prune/accepted-counts.ts';
import { offensiveIn } from '../prune/filters/refusing.ts';
import type { CachePlace } from './cache.ts';
import type { Dictionary } from './files.ts';
import {
  type Batch,
  examineBatch,
  examiner,
  examinerWithoutDictionary,
  type Finding,
  type Findings,
  type Lexicon,
} from './findings.ts';
import { type Accents, fillHoles, fitToCorpus, type Holes } from './listing/corpus-graphs.ts';
import { type DictionaryListing, listDictionaries } from './listing/dictionary-graphs.ts';
import type { DictionaryForms, LaterGraphs } from './listing/lister.ts';
import { offensiveForms, withInflections } from './offensive.ts';
import { Speller } from './speller.ts';

export interface SpellingContext {
  settings: Settings;
  dictionary: Dictionary | undefined;
  cache: CachePlace;
}

export interface Jobs {
  /** These two take the corpus's words only where a dictionary is too large to list whole. */
  forms: { input: string | undefined; output: DictionaryForms | null };
  later: { input: string | undefined; output: LaterGraphs | null };
  fit: { input: { forms: DictionaryForms; corpusWords: string }; output: Accents };
  fill: { input: Holes; output: string };
  combine: { input: Combination[]; output: string[] };
  count: { input: { graph: string; prompts: string[] }; output: Float64Array };
  offensive: { input: undefined; output: string[] };
  inflect: { input: string[]; output: string[] };
  /** Takes the text of a graph, and the offensive words. */
  refuse: { input: { graph: string; offensive: string[] }; output: string[] };
  load: { input: undefined; output: undefined };
  examine: { input: { batch: Batch; lexicon: Lexicon }; output: Findings };
}

export type Job = keyof Jobs;

export interface SpellingTask<Name extends Job = Job> {
  job: Name;
  input: Jobs[Name]['input'];
  context: SpellingContext;
}

type Send = (update: string) => void;
type Work<Name extends Job> = (task: SpellingTask<Name>, send: Send) => Promise<Jobs[Name]['output']>;

/** What one job loads is kept for the next, so all must be of one build. */
export function spellingJobs(): Perform<SpellingTask, unknown, string> {
  let listing: Promise<DictionaryListing | null> | undefined;
  let speller: Speller | undefined;
  let examine: ((word: string) => Finding) | undefined;

  function list({ settings, dictionary }: SpellingContext, corpusWords?: string): Promise<DictionaryListing | null> {
    listing ??= listDictionaries(settings.language, dictionary!, settings, corpusWords && JSON.parse(corpusWords));
    return listing;
  }

  async function loadSpeller({ settings, dictionary, cache }: SpellingContext): Promise<Speller> {
    speller ??= await Speller.load(settings.language, dictionary!, cache);
    return speller;
  }

  const work: { [Name in Job]: Work<Name> } = {
    forms: async ({ input, context }) => (await list(context, input))?.forms ?? null,
    later: async ({ input, context }) => (await list(context, input))?.laterGraphs() ?? null,
    fit: ({ input, context: { settings, cache } }, send) =>
      fitToCorpus(input.forms, settings.language, settings, JSON.parse(input.corpusWords), send, cache),
    fill: ({ input, context: { settings, cache } }) => fillHoles(input, settings.language, settings, cache),
    combine: async ({ input }) => input.map(combine),
    count: async ({ input, context }) => countInText(input.graph, input.prompts, context.settings),
    offensive: ({ context }) => offensiveForms(context.settings.language, context.dictionary),
    inflect: async ({ input, context }) =>
      withInflections(new Set(input), context.settings.language, context.dictionary),
    refuse: async ({ input, context }) =>
      offensiveIn(new WordGraph(input.graph), offensiveTest(context.settings.language, new Set(input.offensive))),
    load: async ({ context }) => void (await loadSpeller(context)),
    async examine({ input: { batch, lexicon }, context }) {
      const { settings, dictionary } = context;
      examine ??= dictionary
        ? examiner(settings, await loadSpeller(context), new WordGraph(lexicon.words), lexicon.isComplete)
        : examinerWithoutDictionary(settings);
      return examineBatch(batch, examine);
    },
  };

  return <Name extends Job>(task: SpellingTask<Name>, send: Send) => work[task.job](task, send);
}
