/** What the dictionary stage asks of its threads. */
import { WordGraph } from '../../graph/word-graph.ts';
import { offensiveTest } from '../../language/offensive.ts';
import type { Opinion } from '../../model/dictionary.ts';
import type { Settings } from '../../options/settings.ts';
import type { CachePlace } from './cache.ts';
import type { DictionarySource } from './files.ts';
import { listDictionaries } from './listing/dictionary-graphs.ts';
import { offensiveForms, offensiveIn, withInflections } from './offensive.ts';
import { Speller } from './speller.ts';

export interface DictionaryContext {
  settings: Settings;
  source: DictionarySource | undefined;
  cache: CachePlace;
}

export type DictionaryJobs = ReturnType<typeof dictionaryJobs>;

export function dictionaryJobs({ settings, source, cache }: DictionaryContext) {
  const { language } = settings;
  let loading: Promise<Speller> | undefined;
  let listed: WordGraph | undefined;

  function loadSpeller(): Promise<Speller> | undefined {
    loading ??= source && Speller.load(language, source, cache);
    return loading;
  }

  return {
    list: (corpusWords?: string[]) => listDictionaries(language, source!, settings, corpusWords),
    offensive: () => offensiveForms(language, source),
    offensiveIn: (graph: string, offensive: string[]) =>
      offensiveIn(new WordGraph(graph), offensiveTest(language, new Set(offensive))),
    inflect: (words: string[]) => withInflections(new Set(words), language, source),
    loadSpeller: async () => void (await loadSpeller()),
    async nounsAmong(words: string[]) {
      const speller = await loadSpeller();
      return words.filter((word) => speller?.needsCapital(word));
    },
    async check(lines: string, graph: string, isComplete: boolean) {
      const speller = await loadSpeller();
      listed ??= new WordGraph(graph);
      const opinions = new Map<string, Opinion>();
      for (const word of lines.split('\n')) {
        const opinion = speller?.opinionOn(word, listed, isComplete) ?? 'word';
        if (word && opinion !== 'not-in-dictionary') opinions.set(word, opinion);
      }
      return opinions;
    },
  };
}
