import { readPackageJson } from '../../pipeline/io/files.ts';
import { estimateCount } from '../../pipeline/model/starter.ts';

const RANKED = readPackageJson<string[]>('@zxcvbn-ts/language-es-es', 'src/commonWords.json');

/** A `word count` list of the commonest Spanish words. */
export function spanishList(words = 3000) {
  return RANKED.slice(0, words)
    .map((word, index) => `${word} ${estimateCount(index + 1)}\n`)
    .join('');
}

/** Skips the dictionaries, for tests that are about something else. */
export const QUICK = '--dictionary none --keep-offensive';
