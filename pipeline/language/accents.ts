/** What each accented letter becomes on a keyboard without it: `{ é: 'e', œ: 'oe' }`. */
export type AccentFolding = Readonly<Record<string, string>>;

/** Most words have no accent, and this test is quicker than a replacement that finds none. */
export const NOT_ASCII = /[^ -~]/;

export function foldAccents(word: string, folding: AccentFolding): string {
  return NOT_ASCII.test(word) ? word.replace(/[^ -~]/gu, (letter) => folding[letter] ?? letter) : word;
}

/** Maps each of `letters` to its base letter, where Unicode gives it one. */
export function withoutMarks(letters: string): AccentFolding {
  const pairs = [...letters].map((letter): [string, string] => [
    letter,
    letter.normalize('NFD').replace(/\p{M}/gu, ''),
  ]);
  return Object.fromEntries(pairs.filter(([letter, base]) => base !== letter));
}
