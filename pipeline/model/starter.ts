/** The starters: lists of the words of film subtitles, commonest first, that install with the package. */
import { packageFile, readPackageJson } from '../io/files.ts';
import { foldAccents } from '../language/accents.ts';
import type { Language } from '../language/languages.ts';
import type { Credit } from './corpus.ts';

const WORDS_FILE = 'src/commonWords.json';

export const FREQUENCY_WORDS = {
  credit: 'FrequencyWords by Hermit Dave, from OpenSubtitles 2018',
  license: 'CC BY-SA 4.0',
};

const FROM_OPUS = {
  credit: 'Ranked word lists of zxcvbn-ts, from OpenSubtitles by way of OPUS (Helsinki-NLP)',
  license: 'MIT (package), ODC-BY (data)',
};

const FROM_FREQUENCY_WORDS = {
  credit: `Ranked word list of zxcvbn-ts, taken from ${FREQUENCY_WORDS.credit}`,
  license: `MIT (package), ${FREQUENCY_WORDS.license} (data)`,
};

/** Its name is the package's, with the version. */
export function starterCredit(packageName: string): Credit {
  return {
    name: `${packageName}@${readPackageJson<{ version: string }>(packageName, 'package.json').version}`,
    ...(packageName === '@zxcvbn-ts/language-it' ? FROM_FREQUENCY_WORDS : FROM_OPUS),
    url: 'https://github.com/zxcvbn-ts/zxcvbn',
  };
}

export function starterFile(packageName: string): string {
  return packageFile(packageName, WORDS_FILE);
}

export function starterWords({ starter }: Pick<Language, 'starter'>): string[] {
  return starter ? readPackageJson(starter, WORDS_FILE) : [];
}

/** Finds a word's rank, from 1, in either of its spellings. */
export function starterRanks(language: Language): (word: string) => number | undefined {
  const plain = (word: string): string => foldAccents(word, language.variants ?? {});
  const ranks = new Map<string, number>();
  for (const [index, word] of starterWords(language).map(plain).entries()) {
    if (!ranks.has(word)) ranks.set(word, index + 1);
  }
  return (word) => ranks.get(plain(word));
}

/**
 * Occurrences per billion words of the word at this rank. The curve is fitted to subtitle lists in six
 * languages, and is within a factor of two of each of them from rank 1 to rank 50,000.
 */
export function estimateCount(rank: number): number {
  return Math.max(1, Math.round(10 ** 8.55 / ((rank + 5) ** 1.2 * (1 + rank / 20_000) ** 0.6)));
}
