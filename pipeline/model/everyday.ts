/** `--everyday`: a second witness of which words people know, since books overrate `fluoxetine` and underrate `sándwich`. */
import type { Language } from '../language/languages.ts';
import { readList } from '../language/lists.ts';
import type { Credit } from './corpus.ts';
import { starterCredit } from './starter.ts';

export interface Witness {
  source: 'starter' | 'labelled' | 'file' | 'allowed';
  /** How common the word is in everyday speech. */
  zipf: number;
}

/**
 * The Zipf that decides whether a word is familiar, where a build has a second witness. A word that it lacks has 0 for
 * speech, and so has to be among the very commonest of the corpus.
 */
export function meanZipf(inCorpus: number, witness: Witness | undefined): number {
  return (inCorpus + (witness?.zipf ?? 0)) / 2;
}

export function isFamiliar(zipf: number, minZipf: number): boolean {
  return minZipf === 0 || zipf >= minZipf;
}

/** Whether `--everyday bundled` has anything for the language: a starter, or a list of widely known words. */
export function hasEverydayWords({ code, starter }: Language): boolean {
  return Boolean(starter ?? readList(code, 'known'));
}

/** Whether those words were read for our own list of mature words. Nothing is known of a language file's list. */
export function hasReadWords(language: Language): boolean {
  return hasEverydayWords(language) && readList(language.code, 'mature') !== undefined;
}

const OWN_LIST: Credit = {
  name: 'known.txt',
  credit: "trigraph-corpus's model-labelled list of widely known words",
  license: 'MIT',
  url: '',
};

/** `everyday` is as the manifest's settings have it. */
export function everydayCredits(everyday: string, { code, starter }: Language): Credit[] {
  if (everyday !== 'bundled') {
    return [{ name: everyday, credit: "The list of this pack's maker", license: 'not stated', url: '' }];
  }
  return [...(starter ? [starterCredit(starter)] : []), ...(readList(code, 'known') ? [OWN_LIST] : [])];
}
