/**
 * A pattern such as `(a+)+$` can take years on one word, and nothing stops it on the main thread, not even Ctrl-C.
 * So the patterns of a language file first meet the corpus's long words under a time limit.
 */
import { createContext, runInContext } from 'node:vm';
import { inputError } from '../../errors.ts';
import { quote } from '../../format.ts';
import { displayPath } from '../../io/paths.ts';
import type { Language } from '../../language/languages.ts';
import { A_TO_Z } from '../../language/scripts.ts';
import type { Rewrite } from '../../language/word-formation.ts';
import { type Build, yieldToEvents } from '../context.ts';

/** No pattern has many ways to match a word that is shorter. */
const LONG_WORDS = `${'?'.repeat(12)}*`;
const WORDS_AT_ONCE = 1000;
/** A sound pattern needs a thousandth of this. */
const MILLISECONDS = 2000;
const LONGEST_ENTRY = 40;

function patternsOf(language: Language): [field: string, pattern: RegExp][] {
  const { derivation, stress, accentClues, extraGuesses } = language;
  const firsts = (rewrites: readonly Rewrite[] = []): string[] => rewrites.map(([pattern]) => pattern);
  const fields: Record<string, (string | RegExp | undefined)[]> = {
    clitics: [language.clitics],
    passingAccents: [language.passingAccents],
    encliticForms: [language.encliticForms],
    'offensive.roots': [language.offensive?.roots],
    'compounds.links': firsts(language.compounds?.links),
    derivation: [derivation?.verbs, derivation?.adjectives, ...firsts(derivation?.respellings)],
    'derivation.rules': derivation?.rules.map(({ from }) => from) ?? [],
    stress: [stress?.nextToLast, stress?.hiatus],
    accentClues: [accentClues?.unsure, ...firsts(accentClues?.plurals)],
    extraGuesses: [...firsts(extraGuesses?.nouns), ...firsts(extraGuesses?.verbs)],
  };
  return Object.entries(fields).flatMap(([field, patterns]) =>
    patterns.flatMap((pattern): [string, RegExp][] => (pattern ? [[field, new RegExp(pattern, 'gu')]] : [])),
  );
}

export async function refuseSlowPatterns(build: Build): Promise<void> {
  const { language, languageFile } = build.settings;
  if (!languageFile) return;
  const patterns = patternsOf(language);
  const context = createContext();

  function tryOn(words: readonly string[], path: string): void {
    for (const [field, pattern] of patterns) {
      let word = '';
      context.work = (): void => {
        for (word of words) word.match(pattern);
      };
      try {
        runInContext('work()', context, { timeout: MILLISECONDS });
      } catch {
        throw inputError(
          `${displayPath(path)}, field ${quote(field)}: the pattern ${quote(pattern.source)} is too slow on ${quote(word)}.`,
          'A repeat inside a repeat, as in (a+)+, can take years. Write it so that it matches a word in only one way.',
        );
      }
    }
  }

  // The first stands for a dictionary's longest entries.
  const words = [[...(language.alphabet ?? A_TO_Z).repeat(LONGEST_ENTRY)].slice(0, LONGEST_ENTRY).join('')];
  const { prune: tables } = await build.workspace.draft();
  for (const [word] of tables.wordsLike(LONG_WORDS)) {
    if (words.push(word) < WORDS_AT_ONCE) continue;
    tryOn(words.splice(0), languageFile);
    await yieldToEvents(build);
  }
  tryOn(words, languageFile);
}
