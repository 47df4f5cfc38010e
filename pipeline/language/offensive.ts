import { remember } from '../remember.ts';
import { foldAccents } from './accents.ts';
import type { Language } from './languages.ts';
import { isJoined, splitWords } from './word.ts';

/** Whole words and roots only, so `Scunthorpe` and `computadora` are innocent. */
export function offensiveTest(language: Language, listed: ReadonlySet<string>): (word: string) => boolean {
  if (listed.size === 0) return () => false;
  const { offensive, variants, compounds } = language;
  const plain = (word: string): string => (variants ? foldAccents(word, variants) : word);
  const forms = new Set(Array.from(listed, plain));
  const innocent = new Set(splitWords(offensive?.innocent).map(plain));
  const matches = (word: string): boolean => (offensive?.roots.test(word) ?? false) && !innocent.has(word);
  // A root that has to begin its word may also follow a prefix: `stracazzo`, `vollgepisst`.
  const byInitial = new Map<string | undefined, string[]>();
  for (const prefix of compounds?.prefixes ?? []) remember(byInitial, prefix[0], () => []).push(prefix);
  const hasRoot = (word: string): boolean =>
    matches(word) ||
    (byInitial.get(word[0]) ?? []).some((prefix) => word.startsWith(prefix) && matches(word.slice(prefix.length)));

  return (spelt) => {
    const word = plain(spelt);
    // A hyphenated word needs a root to give offence, in a part or across them: `cul-de-sac` is innocent too.
    const parts = isJoined(word) ? [word, ...word.split(/['-]/)] : [word];
    return forms.has(word) || (!innocent.has(word) && parts.some(hasRoot));
  };
}
