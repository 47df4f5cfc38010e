import { serveTasks } from '../../../io/workers.ts';
import type { Language } from '../../../language/languages.ts';
import { offensiveTest } from '../../../language/offensive.ts';
import { isWord } from '../../../language/word.ts';
import { type RuleSwitch, shapeRules } from '../../../model/rules.ts';
import type { Dictionary } from './dictionary.ts';
import { offensiveForms } from './offensive.ts';
import { Speller, type Spelling } from './speller.ts';

/** Long lists travel between threads as one string, which is far cheaper to copy than an array. */
export interface SpellingTask {
  job: 'check' | 'lexicon' | 'offensive';
  words: string;
  language: Language;
  dictionary: Dictionary | undefined;
  switches: Record<RuleSwitch, boolean>;
}

/** A pool serves one language and one dictionary. */
let speller: Speller | undefined;

/** Each job answers with a JSON array: a spelling for each word, the lexicon, or the offensive words. */
async function perform(task: SpellingTask): Promise<Spelling[] | string[]> {
  const { language } = task;
  const words: string[] = JSON.parse(task.words);
  if (task.job === 'offensive') {
    const forms = await offensiveForms(language);
    return [...forms, ...words.filter(offensiveTest(language, new Set(forms)))];
  }
  speller ??= await Speller.load(language, task.dictionary!);
  if (task.job === 'check') return words.map(speller.check, speller);
  const faultOf = shapeRules(language, task.switches);
  return speller
    .lexicon(new Set(words))
    .filter((word) => !faultOf(word) && isWord(word) && word === word.toLowerCase())
    .sort();
}

serveTasks(async (task: SpellingTask) => JSON.stringify(await perform(task)));
