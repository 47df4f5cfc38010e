/** The offensive words that someone chose one by one, as opposed to the forms that rules make of them. */
import { existsSync } from 'node:fs';
import { packageFile, readPackageJson } from '../io/files.ts';
import type { Language } from '../language/languages.ts';
import { alphabetPattern, baseCode } from '../language/lookup.ts';
import { normalize, splitWords } from '../language/word.ts';

/** The lists of naughty-words that are not filed under their language's code alone. */
const LIST_NAMES: Readonly<Record<string, readonly string[]>> = {
  nb: ['no'],
  nn: ['no'],
  tl: ['fil'],
  'fr-CA': ['fr', 'fr-CA-u-sd-caqc'],
};

/** What naughty-words has for the language in its own letters. Its Hindi is all in Latin ones. */
function publicList(language: Language): string[] {
  const base = baseCode(language.code);
  const alphabet = alphabetPattern(language);
  return (LIST_NAMES[language.code] ?? LIST_NAMES[base] ?? [base])
    .filter((name) => existsSync(packageFile('naughty-words', `${name}.json`)))
    .flatMap((name) => readPackageJson<string[]>('naughty-words', `${name}.json`))
    .filter((word) => alphabet.test(normalize(word, language)));
}

/** The entries of naughty-words and of the language's own labels. cuss is no part of them, being full of misspellings. */
export function offensiveEntries(language: Language): string[] {
  return [...publicList(language), ...splitWords(language.offensive?.also)].map((word) => normalize(word, language));
}
