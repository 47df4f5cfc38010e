/** What wiktextract's tags say of a sense or a form. Editions differ: the Spanish `outdated` is the English `dated`. */
import type { SenseUsage } from '../../../model/glossary.ts';

const anyOf = (words: string): RegExp => new RegExp(`(?:^|[- ])(?:${words.trim().split(/\s+/).join('|')})(?:$|[-;, ])`);

const WRONG = anyOf(
  'misspelling misconstruction abbreviation initialism acronym romanization pronunciation-spelling eye-dialect',
);
/** These come with the tag `abbreviation`, but `moto` and `aux` are words. */
const SHORTENED = anyOf('clipping ellipsis apocopic apocope contraction elision short');
const OBSOLETE = anyOf('obsolete archaic superseded');
const OFFENSIVE = anyOf('vulgar offensive slur obscene taboo');
/** `obsolete-outside-Switzerland` says less than `obsolete`, and so do the two tags `mildly` and `vulgar`. */
const HEDGE = anyOf('sometimes possibly mildly slightly somewhat not formerly outside except in-the');
const LONE_HEDGE = /^(sometimes|possibly|mildly|slightly|somewhat)$/;
/** Tags come sorted, so a hedge may belong to any of them. Beside one of these, it is taken to be that one's. */
const OFTEN_HEDGED = anyOf(
  'reflexive pronominal transitive intransitive countable uncountable capitalized figuratively plural slur',
);
const RARE = anyOf('dated outdated rare uncommon literary poetic historical regional dialectal nonstandard proscribed');
const SLANG = anyOf('slang derogatory pejorative humorous euphemistic jargon verlan');
const MATURE = anyOf('sex sexual sexuality pornography prostitution BDSM drug drugs derogatory pejorative');

export function usageOf(tags: readonly string[]): SenseUsage {
  const has = (pattern: RegExp): boolean => tags.some((tag) => pattern.test(tag));
  const hasPlainly = (pattern: RegExp): boolean => tags.some((tag) => pattern.test(tag) && !HEDGE.test(tag));
  const isSoftened = has(LONE_HEDGE) && !has(OFTEN_HEDGED);
  if (has(WRONG) && !has(SHORTENED)) return 'wrong';
  if (hasPlainly(OBSOLETE)) return 'obsolete';
  if (hasPlainly(OFFENSIVE) && !isSoftened) return 'offensive';
  if (has(RARE) || has(OBSOLETE)) return 'rare';
  return has(SLANG) || has(OFFENSIVE) ? 'slang' : 'everyday';
}

export function isMature(labels: readonly string[]): boolean {
  return labels.some((label) => MATURE.test(label) || OFFENSIVE.test(label));
}

/** In `forms`, these are the table's own machinery, or other words: the auxiliary `avere` is no form of `mangiare`. */
const NOT_A_FORM = new Set(
  `inflection-template table-tags class romanization transliteration auxiliary canonical error-unrecognized-form stem
  abbreviation misspelling also`.split(/\s+/),
);
/** These have their own entries, which know better: `снежок` is a snowball, and the alternative `sçavoir` is obsolete. */
const DERIVED = new Set(
  'alternative diminutive augmentative relational adverb noun-from-verb noun-from-adj'.split(' '),
);
const NOT_CURRENT = new Set('obsolete archaic nonstandard superseded pronunciation-spelling'.split(' '));

export function kindOfForm(tags: readonly string[]): 'current' | 'old' | undefined {
  if (tags.some((tag) => NOT_A_FORM.has(tag) || DERIVED.has(tag))) return undefined;
  return tags.some((tag) => NOT_CURRENT.has(tag)) ? 'old' : 'current';
}
