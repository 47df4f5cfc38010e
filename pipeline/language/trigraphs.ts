/** A letter with its combining marks, which no prompt parts from it. A hyphen, an apostrophe or a dot ends a prompt. */
const LETTER_OR_BREAK = /\p{L}\p{M}*|./gu;
/** The viramas that fuse a consonant with the next, from Devanagari to Malayalam. Tamil's and Gurmukhi's do not. */
const FUSES = /[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d]$/;
const PLAIN_LETTERS = /^[a-z\u00df-\u00f6\u00f8-\u024f\u03ac-\u03ce\u0430-\u045f]*$/;

/** Visits every run of so many letters, repeats included: `banana` has `ban`, `ana`, `nan`, `ana`. Positions are from 1. */
export function forEachTrigraph(
  word: string,
  lengths: readonly number[],
  visit: (trigraph: string, position: number) => void,
): void {
  if (PLAIN_LETTERS.test(word)) {
    for (const length of lengths)
      for (let at = 0; at + length <= word.length; at++) visit(word.slice(at, at + length), at + 1);
    return;
  }
  const letters = word.match(LETTER_OR_BREAK) ?? [];
  const partsConjunct = (at: number): boolean => at < letters.length && FUSES.test(letters[at - 1] ?? '');
  for (const length of lengths) {
    for (let at = 0, position = 1; at + length <= letters.length; position += [...letters[at++]!].length) {
      if (partsConjunct(at) || partsConjunct(at + length)) continue;
      const run = letters.slice(at, at + length);
      if (run.every((letter) => /^\p{L}/u.test(letter))) visit(run.join(''), position);
    }
  }
}

/** The letters of a prompt, or none if the text has anything else in it. */
export function lettersOf(text: string): string[] {
  return /^\p{L}[\p{L}\p{M}]*$/u.test(text) ? text.match(LETTER_OR_BREAK)! : [];
}

export function isPrompt(text: string, lengths: readonly number[] = [3]): boolean {
  return lengths.includes(lettersOf(text).length);
}
