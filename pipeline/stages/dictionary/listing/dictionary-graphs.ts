/** Lists all that a language's dictionaries and rules accept, as word graphs. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from '../../../io/packages.ts';
import type { Language } from '../../../language/languages.ts';
import type { Switches } from '../../../model/rules.ts';
import { type DictionarySource, readInstalled } from '../files.ts';
import { Inflector } from '../hunspell/affixes.ts';
import { exceedsBudget } from '../hunspell/budget.ts';
import { listedNames } from '../names.ts';
import { inflectorsOf } from '../speller.ts';
import { readWordList } from '../word-list.ts';
import { findHoles } from './accentless.ts';
import { listExtraGuesses } from './extra-guesses.ts';
import { Lister, type Listing } from './lister.ts';
import { lacksAccents } from './restored-accents.ts';

/** Gives nothing if a dictionary is too large to list whole, and there are no `corpusWords` to choose its forms by. */
export async function listDictionaries(
  language: Language,
  dictionary: DictionarySource,
  switches: Switches,
  corpusWords?: readonly string[],
): Promise<Listing | null> {
  // A plain list is taken as it stands, and its words are not joined.
  const lister = new Lister(dictionary.kind === 'words' ? { ...language, compounds: undefined } : language, switches);
  if (dictionary.kind === 'words') {
    const { words } = await readWordList(dictionary.path, language);
    lister.addWords(words);
    return { ...lister.graphs(), lacksAccents: lacksAccents(words, language) };
  }
  const isInstalled = dictionary.kind === 'installed';
  const extras: Partial<Language> = isInstalled ? language : {};
  const { extraDictionaries = [], answerList, accentlessList, formerSpellings, extraGuesses } = extras;
  const inflectors = inflectorsOf(language, dictionary);
  const names = new Set(language.capitalizesNouns ? listedNames(language, inflectors, isInstalled) : []);
  function add(inflector: Inflector, isExtra: boolean): boolean {
    if (!exceedsBudget(inflector)) lister.addDictionary(inflector, names, isExtra);
    else if (corpusWords) lister.addWithinBudget(inflector, corpusWords);
    else return false;
    return true;
  }
  if (!inflectors.every((inflector) => add(inflector, false))) return null;
  if (!extraDictionaries.every((name) => add(new Inflector(readInstalled(name)), true))) return null;
  if (answerList) lister.addAnswers(readFileSync(join(packageFolder(answerList), 'words.txt'), 'utf8').split('\n'));
  if (formerSpellings) for (const inflector of inflectors) lister.addGuesses(inflector.respelt(formerSpellings));
  const graphs = lister.graphs(extraGuesses && listExtraGuesses(language, extraGuesses), inflectors);
  return { ...graphs, holes: accentlessList && findHoles(graphs.inflections, accentlessList, language) };
}
