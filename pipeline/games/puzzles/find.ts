import { accentFolder } from '../../language/lookup.ts';
import { compareCodePoints } from '../../language/word.ts';
import { type Found, listable, type PuzzleWords, readLetters } from './puzzle-words.ts';

export function readTrigraphs({ language }: PuzzleWords, typed: readonly string[], foldAccents: boolean): string[] {
  return typed.map((text) => accentFolder(language, foldAccents)(readLetters(text, language, [3, 3], 'ing')));
}

/** The words that contain all these trigraphs, commonest first. */
export function findWords(known: PuzzleWords, trigraphs: readonly string[], foldAccents: boolean): Found[] {
  const fold = accentFolder(known.language, foldAccents);
  const words = known.text.split('\n').filter((word) => {
    const spelling = fold(word);
    return trigraphs.every((trigraph) => spelling.includes(trigraph));
  });
  return listable(known, new Set(words)).sort((a, b) => b.count - a.count || compareCodePoints(a.word, b.word));
}
