/** The lists of names: our own for some languages, and zxcvbn-ts's for the others. */
import { readPackageJson } from '../io/files.ts';
import { LANGUAGES, type Language } from '../language/languages.ts';
import { readList } from '../language/lists.ts';

/** Further down, the English list holds half the dictionary. */
const COMMON_SURNAMES = 5000;

export const NAME_PACKAGES = [...new Set(LANGUAGES.flatMap(({ starter }) => starter ?? []))];

/** Finds the words of the language that read as names, if it has such a list. */
export function labelledNameTest({ code }: Language): ((word: string) => boolean) | undefined {
  const sections = readList(code, 'names')?.sections;
  if (!sections) return undefined;
  const [names, innocent] = [new Set(sections.get('')), new Set(sections.get('innocent'))];
  // No list has every place that passes for a compound: `Darm` and `Stadt` are both German nouns.
  const place = new RegExp(`^(...+(?:${sections.get('last parts')?.join('|') ?? '(?!)'}))s?$`, 'u');
  return (word) => names.has(word) || (place.test(word) && !innocent.has(word.replace(place, '$1')));
}

function readStarterList(starter: string, list: 'given' | 'surnames' | 'words'): string[] {
  const given = LANGUAGES.find((language) => language.starter === starter)?.givenNames ?? 'firstnames.json';
  // The French package has its two files of names the wrong way round.
  const surnames = given === 'firstnames.json' ? 'lastnames.json' : 'firstnames.json';
  return readPackageJson(starter, `src/${{ given, surnames, words: 'commonWords.json' }[list]}`);
}

/** Given names travel, so every language uses them all. */
export function readGivenNames(): string[] {
  return NAME_PACKAGES.flatMap((starter) => readStarterList(starter, 'given'));
}

/** English names that the films of most of the six languages have, and so those of any other. */
export function readFilmNames(): string[] {
  const english = LANGUAGES.find(({ code }) => code === 'en')!.starter!;
  const names = [
    ...readStarterList(english, 'given'),
    ...readStarterList(english, 'surnames').slice(0, COMMON_SURNAMES),
  ];
  const heard = NAME_PACKAGES.map((starter) => new Set(readStarterList(starter, 'words')));
  return names.filter((name) => heard.filter((words) => words.has(name)).length > heard.length / 2);
}
