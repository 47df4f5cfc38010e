import { serveTasks } from '../../../io/workers.ts';
import type { Language } from '../../../language/languages.ts';
import type { RuleSwitch } from '../../../model/rules.ts';
import { type DictionaryGraphs, listDictionaries } from '../accepted/dictionary-graphs.ts';
import { offensiveForms } from '../filters/offensive.ts';
import type { Dictionary } from './dictionary.ts';
import { Speller, type Spelling } from './speller.ts';

export interface SpellingTask {
  job: 'check' | 'list' | 'offensive';
  /** JSON, which is far cheaper to copy between threads than an array. So is the answer. */
  words: string;
  language: Language;
  dictionary: Dictionary | undefined;
  switches: Record<RuleSwitch, boolean>;
}

/** A word, and what the word graph says of it. */
export type Question = Parameters<Speller['check']>;

/** A pool serves one language and one dictionary. */
let speller: Speller | undefined;

async function perform(
  task: SpellingTask,
  send: (plainList: string) => void,
): Promise<Spelling[] | DictionaryGraphs | string[]> {
  const { job, words, language, dictionary, switches } = task;
  if (job === 'offensive') return offensiveForms(language, dictionary);
  if (job === 'list') return listDictionaries(language, dictionary!, switches, new Set(JSON.parse(words)), send);
  speller ??= await Speller.load(language, dictionary!);
  return (JSON.parse(words) as Question[]).map((question) => speller!.check(...question));
}

serveTasks(async (task: SpellingTask, send: (plainList: string) => void) => JSON.stringify(await perform(task, send)));
