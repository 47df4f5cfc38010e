/** The guess check. docs/word-graph.md specifies it for other engines, and docs/examples/ has its twins. */

import { foldingTo } from '../graph/patterns.ts';
import type { WordSet } from '../graph/word-graph.ts';
import { type AccentFolding, foldAccents } from '../language/accents.ts';
import { lengthOf, normalize, type Writing } from '../language/word.ts';
import type { PackRules } from '../model/pack.ts';

export type Refusal = 'too-short' | 'missing-trigraph' | 'unknown-word' | 'wrong-accents';

/** `word` is the guess in its true spelling, as far as that is known. */
export type Verdict = { ok: true; word: string } | { ok: false; word: string; reason: Refusal };

export interface GuessOptions {
  /** Do not forgive missing accents. */
  strict?: boolean | undefined;
}

export function writingOf({ locale, standIns }: PackRules): Writing {
  return { code: locale, standIns };
}

/** What is done to a word before a prompt is looked for in it. */
export function promptFolding({ foldAccents: isOn, accentFolding }: PackRules): AccentFolding {
  return isOn ? accentFolding : {};
}

const forgivenBy = new WeakMap<PackRules, AccentFolding>();

/** All that a guess may leave out. Merging the two tables costs more than a search, so it is done once. */
export function forgiven(rules: PackRules): AccentFolding {
  if (!forgivenBy.has(rules)) forgivenBy.set(rules, { ...rules.variants, ...rules.accentFolding });
  return forgivenBy.get(rules)!;
}

/** The words that a normalised guess may mean, of any length, likeliest first. `isExact` needs no forgiving. */
export function spellingsMeant(
  answers: WordSet,
  rules: PackRules,
  guess: string,
): { word: string; isExact: boolean }[] {
  // A denied `bastardo` must not score as `bastardó`.
  if (answers.isBarred?.(guess)) return [];
  const { variants = {}, maxCompoundParts } = rules;
  const folding = forgiven(rules);
  const plain = foldAccents(guess, folding);
  const doubt = (word: string): number => {
    if (word === guess) return 0;
    if (foldAccents(word, variants) === guess) return 1;
    return word === plain ? 3 : 2;
  };
  return answers
    .matching(foldingTo(plain, folding), { maxParts: maxCompoundParts })
    .sort((a, b) => doubt(a) - doubt(b))
    .map((word) => ({ word, isExact: doubt(word) < 2 }));
}

/** The spelling that a game takes a normalised guess for, if it accepts it at all. */
export function spellingAccepted(answers: WordSet, rules: PackRules, guess: string): string | undefined {
  return spellingsMeant(answers, rules, guess).find(({ word }) => isLongEnough(rules, word))?.word;
}

/** `cœur` has five letters, since it is `coeur` too. */
export function isLongEnough({ minLength, variants = {} }: PackRules, word: string): boolean {
  return lengthOf(foldAccents(word, variants)) >= minLength;
}

/** No word is this long, and normalising a pile of combining marks takes time that grows with its square. */
const LONGEST_GUESS = 200;

export function isAbsurdlyLong(guess: string): boolean {
  return lengthOf(guess.trim()) > LONGEST_GUESS;
}

/** Phones type `‘` for an apostrophe. In a corpus it opens a quotation, so only a guess is read this way. */
export function readGuess(rules: PackRules, guess: string): string {
  return normalize(guess.trim(), writingOf(rules)).replaceAll('‘', "'");
}

export function judgeGuess(
  answers: WordSet,
  rules: PackRules,
  trigraph: string,
  guess: string,
  { strict }: GuessOptions = {},
): Verdict {
  if (isAbsurdlyLong(guess)) return { ok: false, word: '…', reason: 'unknown-word' };
  const { minLength, accentFolding, variants = {} } = rules;
  const typed = readGuess(rules, guess);
  const prompt = foldAccents(normalize(trigraph, writingOf(rules)), promptFolding(rules));
  const holdsPrompt = (word: string): boolean =>
    [word, foldAccents(word, variants)].some((spelling) =>
      foldAccents(spelling, promptFolding(rules)).includes(prompt),
    );
  const refuse = (reason: Refusal, word = typed): Verdict => ({ ok: false, word, reason });

  const meanings = spellingsMeant(answers, rules, typed);
  const longEnough = meanings.filter(({ word }) => isLongEnough(rules, word));
  const meant = longEnough.find(({ word }) => holdsPrompt(word));
  if (meant) return strict && !meant.isExact ? refuse('wrong-accents') : { ok: true, word: meant.word };
  if (longEnough[0]) return refuse('missing-trigraph', longEnough[0].word);
  if (meanings[0] || lengthOf(typed) < minLength) return refuse('too-short', meanings[0]?.word);
  const hasLetters = foldAccents(typed, accentFolding).includes(foldAccents(prompt, accentFolding));
  return refuse(hasLetters ? 'unknown-word' : 'missing-trigraph');
}
