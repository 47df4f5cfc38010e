import { findPackage } from '../io/packages.ts';
import { LANGUAGES, type Language } from '../language/languages.ts';
import { baseCode } from '../language/lookup.ts';
import { scriptOf } from '../language/scripts.ts';

export interface Dictionaries {
  installed: string[];
  /** Packages that the language needs, and that are not installed. */
  absent: string[];
}

/** These have a dictionary of their own on npm, for spellings that their language's refuses: Swiss `strasse`. */
const SPELT_THEIR_OWN_WAY = ['ca-valencia', 'de-AT', 'de-CH', 'en-AU', 'en-CA', 'en-ZA'];

/** The name that a language's dictionary has on npm, if it has one: `dictionary-de-ch`. */
export function dictionaryName(code: string): string {
  return `dictionary-${code.toLowerCase()}`;
}

/** Those that the record names, or else the one that is named after the language. */
export function findDictionaries({ code, dictionaries }: Language): Dictionaries {
  const base = baseCode(code);
  // `de-CH` has the rules of `de` only for want of its own, so its own dictionary comes first.
  const isBorrowed = code !== base && dictionaries === LANGUAGES.find((other) => other.code === base)?.dictionaries;
  const codes = dictionaries || scriptOf(code) !== scriptOf(base) ? [code] : [code, base];
  const own = !dictionaries || isBorrowed ? codes.map(dictionaryName).find(findPackage) : undefined;
  const wanted = own ? [own] : (dictionaries ?? []);
  const regional = isBorrowed && SPELT_THEIR_OWN_WAY.includes(code) ? [dictionaryName(code)] : [];
  return {
    installed: wanted.filter(findPackage),
    absent: [...wanted, ...regional].filter((name) => !findPackage(name)),
  };
}
