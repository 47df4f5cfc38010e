/** What a language's script means for a game of letters. */
import type { Language } from './languages.ts';

export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

/** The code pages of western Europe, likeliest first. */
export const WESTERN = ['windows-1252', 'iso-8859-15', 'macintosh'];

const WITHOUT_LETTERS = /^(Han[ist]|Jpan|Yiii)$/;
const WITHOUT_SPACES = /^(Thai|Laoo|Khmr|Mymr|Tibt)$/;

/** `Cyrl` for `sr`, and nothing for a made-up language. */
export function scriptOf(code: string): string | undefined {
  return new Intl.Locale(code).maximize().script;
}

/** Completes "Thai …", for a script that the games do not suit. */
export function scriptTrouble({ code }: Language): string | undefined {
  const script = scriptOf(code) ?? '';
  if (WITHOUT_LETTERS.test(script)) {
    return 'is written without an alphabet and without spaces: its characters make poor prompts, and running text gives whole phrases for words';
  }
  if (WITHOUT_SPACES.test(script)) {
    return 'is written without spaces: running text gives whole phrases for words, so count a list of words';
  }
  return script === 'Kore' ? 'is written in blocks: a prompt will be of syllables, and not of letters' : undefined;
}
