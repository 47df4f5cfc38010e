/** The lists of names: our own for some languages, and zxcvbn-ts's for the others. */
import { existsSync, readFileSync } from 'node:fs';
import { readPackageJson } from '../../../io/files.ts';
import { LANGUAGES, type Language } from '../../../language/languages.ts';
import { baseCode } from '../../../language/lookup.ts';
import { splitWords } from '../../../language/offensive-labels/labels.ts';

/** Further down, the English list holds half the dictionary. */
const COMMON_SURNAMES = 5000;

export const NAME_PACKAGES = [...new Set(LANGUAGES.flatMap(({ starter }) => starter ?? []))];

/** Every word of the language that reads as a name, if it has such a list in language/lists/names/. */
export function readLabelledNames({ code }: Language): string[] | undefined {
  const file = new URL(`../../../language/lists/names/${baseCode(code)}.txt`, import.meta.url);
  return existsSync(file) ? splitWords(readFileSync(file, 'utf8').replace(/^#.*/gm, '')) : undefined;
}

function readList(starter: string, list: 'given' | 'surnames' | 'words'): string[] {
  const given = LANGUAGES.find((language) => language.starter === starter)?.givenNames ?? 'firstnames.json';
  // The French package has its two files of names the wrong way round.
  const surnames = given === 'firstnames.json' ? 'lastnames.json' : 'firstnames.json';
  return readPackageJson(starter, `src/${{ given, surnames, words: 'commonWords.json' }[list]}`);
}

/** Given names travel, so every language uses them all. */
export function readGivenNames(): string[] {
  return NAME_PACKAGES.flatMap((starter) => readList(starter, 'given'));
}

/** English names that the films of most of the six languages have, and so those of any other. */
export function readFilmNames(): string[] {
  const english = LANGUAGES.find(({ code }) => code === 'en')!.starter!;
  const names = [...readList(english, 'given'), ...readList(english, 'surnames').slice(0, COMMON_SURNAMES)];
  const heard = NAME_PACKAGES.map((starter) => new Set(readList(starter, 'words')));
  return names.filter((name) => heard.filter((words) => words.has(name)).length > heard.length / 2);
}
