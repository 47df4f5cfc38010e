import { accentFolder } from '../../language/lookup.ts';
import { compareCodePoints } from '../../language/word.ts';
import { type Found, type Lexicon, listable, readLetters } from './puzzle-words.ts';

export function readTrigraphs({ language }: Lexicon, typed: readonly string[], foldAccents: boolean): string[] {
  return typed.map((text) => accentFolder(language, foldAccents)(readLetters(text, language, [3, 3], 'ing')));
}

/** The words that contain all these trigraphs, commonest first. */
export function findWords(lexicon: Lexicon, trigraphs: readonly string[], foldAccents: boolean): Found[] {
  const fold = accentFolder(lexicon.language, foldAccents);
  const words = lexicon.text.split('\n').filter((word) => {
    const spelling = fold(word);
    return trigraphs.every((trigraph) => spelling.includes(trigraph));
  });
  return listable(lexicon, new Set(words)).sort((a, b) => b.count - a.count || compareCodePoints(a.word, b.word));
}
