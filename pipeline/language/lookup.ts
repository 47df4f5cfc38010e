import { usageError } from '../errors.ts';
import { quote } from '../format.ts';
import { type AccentFolding, foldAccents, withoutMarks } from './accents.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { nearest } from './nearest.ts';

/** `pt` for `pt-BR`. */
export function baseCode(code: string): string {
  return code.replace(/-.*/, '');
}

function nameOf(code: string, inLanguage = 'en'): string | undefined {
  try {
    return new Intl.DisplayNames([inLanguage], { type: 'language', fallback: 'none' }).of(code);
  } catch {
    return undefined;
  }
}

function suggest(typed: string): Language | undefined {
  const spellings = new Map<string, Language>();
  for (const language of LANGUAGES) {
    const { code, name, google } = language;
    for (const spelling of [code, name, nameOf(code, code), google?.code]) {
      if (spelling) spellings.set(spelling.toLowerCase(), language);
    }
  }
  return spellings.get(nearest(typed.toLowerCase(), [...spellings.keys()]) ?? '');
}

/** The record for a language code. A real language without one gets a bare record. */
export function findLanguage(typed: string): Language {
  const tag = typed.trim().replace('_', '-').toLowerCase();
  const recorded = LANGUAGES.find(({ code }) => code.toLowerCase() === tag);
  if (recorded) return recorded;

  const name = nameOf(tag);
  const code = name && Intl.getCanonicalLocales(tag)[0];
  if (name && code) {
    // `spa` is `es`, and `es-MX` follows the rules of `es`.
    const relative = LANGUAGES.find((language) => [code, baseCode(code)].includes(language.code));
    return { ...relative, code, name };
  }

  const meant = suggest(typed);
  throw usageError(
    `There is no language ${quote(typed)}.`,
    `${meant ? `Did you mean --lang ${meant.code} (${meant.name})? ` : ''}"trigraphs languages" lists them.`,
  );
}

/** Matches words written in the language's alphabet, or failing that in its script. */
export function alphabetPattern({ alphabet, code }: Language): RegExp {
  if (alphabet) return new RegExp(`^[${alphabet}'-]+$`, 'u');
  try {
    return new RegExp(`^[\\p{Script=${new Intl.Locale(code).maximize().script}}\\p{M}'-]+$`, 'u');
  } catch {
    // Japanese and Korean are written in several scripts at once.
    return /^/;
  }
}

/** The language's own folding, or else one that strips every mark from Latin and Greek letters. */
export function accentFoldingOf(language: Language): AccentFolding {
  if (language.accentFolding) return language.accentFolding;
  const codePoints = Array.from({ length: 0x400 }, (_, offset) => [offset, 0x1c00 + offset]).flat();
  const letters = String.fromCodePoint(...codePoints.sort((a, b) => a - b)).match(/\p{Ll}/gu) ?? [];
  return withoutMarks(letters.join(''));
}

/** Turns a word into the spelling that its trigraphs are taken from. */
export function accentFolder(language: Language, isOn: boolean): (word: string) => string {
  const folding = isOn ? accentFoldingOf(language) : undefined;
  return (word) => (folding ? foldAccents(word, folding) : word);
}
