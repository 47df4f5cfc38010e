import type { Language } from './languages.ts';
import { splitWords } from './offensive-labels/labels.ts';
import { isJoined } from './word.ts';

/** Whole words and roots only, so `Scunthorpe` and `computadora` are innocent. */
export function offensiveTest({ offensive }: Language, forms: ReadonlySet<string>): (word: string) => boolean {
  if (forms.size === 0) return () => false;
  const innocent = new Set(splitWords(offensive?.innocent));
  const hasRoot = (word: string): boolean => (offensive?.roots.test(word) ?? false) && !innocent.has(word);
  // A part of a hyphenated word needs a root to give offence: `cul-de-sac` is innocent too.
  return (word) =>
    forms.has(word) || (isJoined(word) ? !innocent.has(word) && word.split(/['-]/).some(hasRoot) : hasRoot(word));
}
