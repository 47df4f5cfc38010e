/** What the Romance languages share in making diminutives, superlatives and prefixed words. */
import type { Compounds, DerivationRule } from '../word-formation.ts';

export const MASCULINE = 'o os';
export const FEMININE = 'a as';
export const BOTH = `${MASCULINE} ${FEMININE}`;

/** Each of `firsts` followed by each of `seconds`. Both are separated by spaces. */
export function each(firsts: string, seconds: string): string[] {
  return firsts.split(' ').flatMap((first) => seconds.split(' ').map((second) => first + second));
}

export function suffix(of: DerivationRule['of'], from: string, to: string, endings: string[]): DerivationRule {
  return { of, from, to, endings, accent: 'dropped' };
}

/** Living prefixes, which join any word: `antisistema`. Shorter ones, such as `re`, would let typos through. */
export function prefixing(own: string): Compounds {
  const learned = 'anti auto bio extra inter intra macro micro mini mono multi nano post pseudo radio semi super ultra';
  return { maxParts: 2, shortestPart: 4, endsInAnyWord: true, prefixes: `${learned} ${own}`.split(' ') };
}
