import { usageError } from '../errors.ts';
import { quote } from '../format.ts';
import { type AccentFolding, foldAccents, withoutMarks } from './accents.ts';
import { ALPHABETS } from './alphabets.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { nearest } from './nearest.ts';
import { scriptOf } from './scripts.ts';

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

/** `pt-BR` for `PT_br` and `es` for `spa`. Nothing, for text that has not the form of a language's code. */
export function canonicalCode(typed: string): string | undefined {
  const tag = typed.trim().replaceAll('_', '-');
  try {
    return /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag) ? Intl.getCanonicalLocales(tag)[0] : undefined;
  } catch {
    return undefined;
  }
}

/** The record whose rules a code follows: `es-MX` those of `es`, but `sr-Latn` not those of Cyrillic `sr`. */
export function recordFor(code: string): Language | undefined {
  const recorded = (wanted: string): Language | undefined => LANGUAGES.find((language) => language.code === wanted);
  // Norwegian, unless it says otherwise, is Bokmål.
  const base = baseCode(code).replace(/^no$/, 'nb');
  return recorded(code) ?? (scriptOf(code) === scriptOf(base) ? recorded(base) : undefined);
}

/** CLDR's main letters are not a whole alphabet: it files the vowels of Somali under the auxiliary ones. */
function alphabetOf(code: string): string | undefined {
  const [base, script] = [baseCode(code), scriptOf(code)];
  const letters = ALPHABETS[`${base}-${script}`] ?? (script === scriptOf(base) ? ALPHABETS[base] : undefined);
  return letters?.join('');
}

/** The record for a language code. A real language without one gets its name and its alphabet. */
export function findLanguage(typed: string, isMadeUp: (code: string) => boolean = () => false): Language {
  const code = canonicalCode(typed);
  // Intl takes longer to load its names than a small list takes to count.
  const recorded = LANGUAGES.find((language) => language.code === code);
  if (recorded) return recorded;
  const name = code && (nameOf(code) ?? (isMadeUp(code) ? code : undefined));
  if (code && name) {
    const record = recordFor(code);
    if (!record) return { code, name, alphabet: alphabetOf(code) };
    return { ...record, code, name };
  }

  const meant = suggest(typed);
  throw usageError(
    `There is no language ${quote(typed)}.`,
    `${meant ? `Did you mean --lang ${meant.code} (${meant.name})? ` : ''}"trigraphs languages" lists them, and --language-file describes a new one.`,
  );
}

/** Matches words written in the language's alphabet, or failing that in its script. */
export function alphabetPattern({ alphabet, code }: Language): RegExp {
  if (alphabet) return new RegExp(`^[${alphabet}'-]+$`, 'u');
  try {
    return new RegExp(`^[\\p{Script=${scriptOf(code)}}\\p{M}'-]+$`, 'u');
  } catch {
    // Japanese and Korean are written in several scripts at once, and a made-up language in any.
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
