/** Reads the senses that only point to another word: "plural of casa", "apocopic form of mucho; very". */

import type { RawPointer } from './schema.ts';

interface Pointer {
  /** The words before "of", such as `obsolete` and `spelling`. */
  labels: string[];
  target: string;
  /** What the word means for itself, where it is more than a form of its target. */
  ownMeaning: string | undefined;
}

const words = (text: string): string[] => text.trim().split(/\s+/);

/** These mean what their target means. */
const MERE_FORMS = words(`inflection infinitive gerund participle singular plural indicative subjunctive imperative
  preterite conditional spelling misspelling alternative abbreviation initialism acronym`);
/** These may mean something else: `mieux` is "better", though `bien` is "well". */
const WORDS_OF_THEIR_OWN = words(`agent diminutive augmentative equivalent comparative superlative apocopic syncopic
  contraction elision ellipsis clipping short synonym`);
/** These alone make no pointer: "form of government" is a meaning. */
const QUALIFIERS = new Set(
  words(`form noun degree first second third person masculine feminine neuter male female past present future imperfect
  perfect historic simple active passive affirmative negative formal informal voseo nominative accusative dative genitive
  disjunctive obsolete archaic dated rare nonstandard superseded elided letter case pre post and or`),
);
const KINDS = new Set([...MERE_FORMS, ...WORDS_OF_THEIR_OWN]);

const WRITTEN = /^([\w /-]+?) (?:of|(?<=short )for) ([^(,;:.]+?)(?: combined with |\s*(?:[(,;:.]|$))/i;
const AFTER_POINTER = /^(?:[^(;:]|\([^()]*\))*[;:] (.+)/;
const QUOTED = /\([^()]*?[“"']([^()]+)[”"']\)/;

/** wiktextract finds most pointers, and leaves the others as they were written. */
function writtenPointer(definition: string): { labels: string[]; target: string } | undefined {
  const [, start = '', target] = WRITTEN.exec(definition) ?? [];
  const labels = start.toLowerCase().match(/[a-z]+/g) ?? [];
  const isGrammar = labels.every((label) => KINDS.has(label) || QUALIFIERS.has(label));
  const isPointer = labels.some((label) => KINDS.has(label)) || (labels.length > 1 && labels.at(-1) === 'form');
  return target && isGrammar && isPointer && !/^(an?|the) /.test(target) ? { labels, target } : undefined;
}

export function pointerIn(definition: string, found: RawPointer | undefined): Pointer | undefined {
  const written = writtenPointer(definition);
  const [labels, target] = [written?.labels ?? [], found?.word ?? written?.target];
  if (!target) return undefined;

  const isOwnWord = labels.some((label) => WORDS_OF_THEIR_OWN.includes(label));
  const isMereForm = !isOwnWord && labels.some((label) => MERE_FORMS.includes(label));
  // Only the English edition is known to put a meaning after its pointer.
  const after = !isMereForm && WRITTEN.test(definition) ? AFTER_POINTER.exec(definition)?.[1] : undefined;
  const extra = /\p{Script=Latin}/u.test(target) ? found?.extra : undefined;
  const aside = isOwnWord || target.includes(' ') ? (QUOTED.exec(definition)?.[1] ?? extra) : undefined;
  const ownMeaning = (after ?? aside)?.replace(/[”"'] or [“"']/g, ', ');
  return { labels, target, ownMeaning: ownMeaning && !writtenPointer(ownMeaning) ? ownMeaning : undefined };
}

/** "diminutive of casa" says less than its child, "small house". "inflection of cantar:" says more than its own. */
export const givesWayToChild = ({ labels }: Pointer): boolean =>
  labels.some((label) => WORDS_OF_THEIR_OWN.includes(label));
