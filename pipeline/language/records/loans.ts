/** What the languages share in inflecting loanwords. */
import type { Rewrite } from '../word-formation.ts';

/** Most languages know the English plural, whatever their own grammar prefers: `hobbies` beside `hobbys`. */
export const ENGLISH_PLURALS: readonly Rewrite[] = [
  ['(?<![sxz])$', 's'],
  ['(?<=[sxz]|[cs]h)$', 'es'],
  ['(?<![aeiou])y$', 'ies'],
  ['(?<=...)man$', 'men'],
];

/** An English verb with this ending, also without the consonant that English doubles: `chatting`, `chatear`. */
export function verbsIn(ending: string): Rewrite[] {
  return [
    ['ing$', ending],
    ['([^aeiou])\\1ing$', `$1${ending}`],
  ];
}
