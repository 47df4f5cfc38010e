import type { Meaning } from '../model/pack.ts';

/** The meanings of one level's examples, by word. */
export type Meanings = Readonly<Record<string, Meaning>>;

/** `constructor` is a Spanish word, and also a property of every object. */
export function meaningOf(meanings: Meanings | undefined, word: string): Meaning | undefined {
  return meanings && Object.hasOwn(meanings, word) ? meanings[word] : undefined;
}
