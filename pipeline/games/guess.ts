import { foldAccents } from '../language/accents.ts';
import { lengthOf, normalize } from '../language/word.ts';
import { type Pack, writingOf } from './pack.ts';

export type Refusal = 'too-short' | 'missing-trigraph' | 'unknown-word' | 'wrong-accents';

/** `word` is the guess in its true spelling, as far as that is known. */
export type Verdict = { ok: true; word: string } | { ok: false; word: string; reason: Refusal };

export interface GuessOptions {
  /** Do not forgive missing accents. */
  strict?: boolean | undefined;
}

const accentedWords = new WeakMap<Pack, Map<string, string[]>>();

/** The pack's words that have accents, by their spelling without. It is made when first needed. */
function accentedIndex(pack: Pack): Map<string, string[]> {
  let index = accentedWords.get(pack);
  if (!index) {
    index = new Map();
    for (const word of pack.words) {
      const plain = foldAccents(word, pack.rules.accentFolding);
      if (plain !== word) index.set(plain, [...(index.get(plain) ?? []), word]);
    }
    accentedWords.set(pack, index);
  }
  return index;
}

/** Whether a word, in its true spelling, answers a prompt of this pack. */
export function answersPrompt({ rules }: Pack, word: string, trigraph: string): boolean {
  const spell = (text: string): string => (rules.foldAccents ? foldAccents(text, rules.accentFolding) : text);
  return spell(word).includes(spell(trigraph));
}

/** Checks a guess by the pack's own rules. Letter case and Unicode form never matter. */
export function checkGuess(pack: Pack, trigraph: string, guess: string, { strict }: GuessOptions = {}): Verdict {
  const { minLength, accentFolding } = pack.rules;
  const prompt = normalize(trigraph, writingOf(pack.rules));
  const word = normalize(guess.trim(), writingOf(pack.rules));
  const plain = foldAccents(word, accentFolding);
  const fits = (candidate: string): boolean => pack.words.has(candidate) && answersPrompt(pack, candidate, prompt);
  const refuse = (reason: Refusal): Verdict => ({ ok: false, word, reason });

  if (fits(word)) return { ok: true, word };
  const hasLetters = plain.includes(foldAccents(prompt, accentFolding));
  const meant = hasLetters ? [...(accentedIndex(pack).get(plain) ?? []), plain].find(fits) : undefined;
  if (meant) return strict ? refuse('wrong-accents') : { ok: true, word: meant };
  if (lengthOf(word) < minLength) return refuse('too-short');
  return refuse(hasLetters && !pack.words.has(word) ? 'unknown-word' : 'missing-trigraph');
}
