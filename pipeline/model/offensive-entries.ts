/** The offensive and mature words that someone listed, and those of their forms that need no dictionary. */
import { existsSync } from 'node:fs';
import { packageFile, readPackageJson } from '../io/files.ts';
import type { Language } from '../language/languages.ts';
import { readList } from '../language/lists.ts';
import { alphabetPattern, baseCode } from '../language/lookup.ts';
import { isWord, normalize, splitWords } from '../language/word.ts';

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

export function hasOffensiveList(language: Language): boolean {
  return offensiveEntries(language).length > 0;
}

/** cuss rates from 0 (seldom meant to offend) to 2 (nearly always). */
const LIKELY_OFFENSIVE = 2;

async function cussWords({ offensive }: Language): Promise<string[]> {
  const lists: { cuss: Record<string, number> }[] = await Promise.all(
    (offensive?.cuss ?? []).map((module) => import(module)),
  );
  return lists.flatMap(({ cuss }) => Object.keys(cuss).filter((word) => cuss[word] === LIKELY_OFFENSIVE));
}

type Ending = readonly [ofForm: string, ofHeadword: string];

export function withEndings(words: readonly string[], endings: readonly Ending[]): string[] {
  return words.flatMap((word) => [
    word,
    ...endings
      .filter(([, ofHeadword]) => word.endsWith(ofHeadword))
      .map(([ofForm, ofHeadword]) => word.slice(0, word.length - ofHeadword.length) + ofForm),
  ]);
}

/** The listed words with their participles and plurals, which need no dictionary: `raped`, `abos`. */
export async function listedOffensive(language: Language): Promise<Set<string>> {
  const { offensive, plurals = [] } = language;
  const innocent = new Set(splitWords(offensive?.innocent));
  const vetted = (words: string[]): string[] =>
    words.map((word) => normalize(word, language)).filter((word) => isWord(word) && !innocent.has(word));
  const endings = Object.entries(offensive?.endings ?? {}).flatMap(([ofHeadword, ofForms]) =>
    splitWords(ofForms).map((ofForm): Ending => [ofForm, ofHeadword]),
  );
  const headwords = vetted(offensiveEntries(language));
  // cuss is full of misspellings, which an ending turns into good words: `pudd`, `pric`.
  const singulars = vetted([...withEndings(headwords, endings), ...(await cussWords(language))]);
  return new Set(vetted(withEndings(singulars, plurals)));
}

/** Each entry is a lemma, or has a `*` for any letters at its end or at both ends. */
export function matureEntries(language: Language): string[] {
  return [
    ...(readList(language.code, 'mature')?.words ?? []),
    ...splitWords(normalize(language.mature ?? '', language)),
  ];
}
