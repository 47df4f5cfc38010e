import { remember } from '../remember.ts';
import { foldAccents } from './accents.ts';
import type { Language } from './languages.ts';
import { endingsIn, readList } from './lists.ts';

/** A shorter stem would fit some lemma by chance. */
const SHORTEST_STEM = 2;

/**
 * Finds the words that the language's list calls widely known, if it has such a list. A lemma vouches only for its
 * forms with the list's everyday endings, since a dictionary would also make the dead `payât` of `payer`. The lemmas
 * of `leftOut` vouch for nothing.
 */
export function knownWordTest(
  { code, variants = {} }: Language,
  leftOut: readonly string[] = [],
): ((word: string) => boolean) | undefined {
  const list = readList(code, 'known');
  if (!list) return undefined;
  const under = (heading: string): string[] => list.sections.get(heading)!.map((word) => foldAccents(word, variants));
  const [lemmas, forms] = [new Set(under('lemmas')), new Set(under('forms'))];
  for (const lemma of leftOut) lemmas.delete(foldAccents(lemma, variants));
  const lemmaEndings = new Map<string, string[]>();
  for (const [ofLemma, ofForms] of endingsIn(list)) {
    for (const ofForm of ofForms) remember(lemmaEndings, ofForm, () => []).push(ofLemma);
  }
  const longestEnding = Math.max(...Array.from(lemmaEndings.keys(), ({ length }) => length));

  return (spelt) => {
    const word = foldAccents(spelt, variants);
    if (lemmas.has(word) || forms.has(word)) return true;
    for (let cut = Math.max(SHORTEST_STEM, word.length - longestEnding); cut <= word.length; cut++) {
      if (lemmaEndings.get(word.slice(cut))?.some((ending) => lemmas.has(word.slice(0, cut) + ending))) return true;
    }
    return false;
  };
}
