/** Hints lead to one of a prompt's examples, so they never give a hidden word. */
import { foldAccents } from '../language/accents.ts';
import { hasLetter } from '../language/word.ts';
import type { PackRules, Prompt } from '../model/pack.ts';
import { promptFolding } from './guess.ts';
import { type Meanings, meaningOf } from './meanings.ts';

export interface Hint {
  /** An answer with `_` for each letter that is not given: `_ent___`. */
  pattern: string;
  /** Of the answer, in letters. */
  length: number;
  /** What the answer means. Only the last hint has it, and only where the pack does. */
  meaning?: string;
  /** How many more hints there are. */
  left: number;
}

/** The share of the other letters that each hint gives. Rounding down leaves at least one to find. */
const SHARES_GIVEN = [0, 1 / 3, 2 / 3];

/** Each character with its combining marks. */
export function charactersOf(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

/** The places of the letters that the prompt does not show. It may spell `é` as `e`, or `œ` as `oe`. */
function blanksIn(characters: readonly string[], trigraph: string, rules: PackRules): number[] {
  const folding = promptFolding(rules);
  const spelt =
    [folding, { ...rules.variants, ...folding }]
      .map((spelling) => characters.map((character) => foldAccents(character, spelling)))
      .find((parts) => parts.join('').includes(trigraph)) ?? [];
  const start = spelt.join('').indexOf(trigraph);
  const offset = (place: number): number => spelt.slice(0, place).join('').length;
  const isInPrompt = (place: number): boolean =>
    start >= 0 && offset(place + 1) > start && offset(place) < start + trigraph.length;
  return [...characters.keys()].filter((place) => hasLetter(characters[place]!) && !isInPrompt(place));
}

/** A meaning without the word itself: "a hotel" would give `hôtel` away. */
function clueTo(word: string, meanings: Meanings | undefined, { accentFolding }: PackRules): string | undefined {
  const meaning = meaningOf(meanings, word);
  if (!meaning) return undefined;
  const plain = (text: string): string => foldAccents(text.toLowerCase(), accentFolding);
  const isGiveaway = (other: string): boolean => other.includes(plain(word)) || other === plain(meaning.lemma);
  const clue = meaning.gloss.replace(/[\p{L}\p{M}]+(?:['-][\p{L}\p{M}]+)*/gu, (other) =>
    isGiveaway(plain(other)) ? '…' : other,
  );
  return hasLetter(clue) ? clue : undefined;
}

/** The answer's length and the prompt's place in it, then more letters, and last its meaning. */
export function hintsFor({ trigraph, examples }: Prompt, rules: PackRules, meanings?: Meanings): Hint[] {
  const answers = examples.map((word) => {
    const characters = charactersOf(word);
    return { characters, blanks: blanksIn(characters, trigraph, rules), meaning: clueTo(word, meanings, rules) };
  });
  const unsolved = answers.filter(({ blanks }) => blanks.length > 0);
  const answer = unsolved.find(({ meaning }) => meaning) ?? unsolved[0] ?? answers[0];
  if (!answer) return [];

  const { characters, blanks, meaning } = answer;
  const patterns = SHARES_GIVEN.map((share) => {
    const withheld = blanks.slice(Math.floor(share * blanks.length));
    return characters.map((character, place) => (withheld.includes(place) ? '_' : character)).join('');
  });
  const hints: Pick<Hint, 'pattern' | 'meaning'>[] = Array.from(new Set(patterns), (pattern) => ({ pattern }));
  if (meaning) hints.push({ pattern: patterns.at(-1)!, meaning });
  const { length } = characters.filter(hasLetter);
  return hints.map((hint, index) => ({ ...hint, length, left: hints.length - 1 - index }));
}
