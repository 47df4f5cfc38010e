/** Wiktionary's editions. Each has words of many languages, and explains them in its own. */
import { usageError } from '../../../errors.ts';
import { quote } from '../../../format.ts';
import { baseCode } from '../../../language/lookup.ts';
import type { Writing } from '../../../language/word.ts';

const BASE_URL = 'https://kaikki.org';
const EDITIONS = 'en es fr de it pt ru cs el id ja ko ku ms nl pl th tr vi zh'.split(' ');

export const WIKTIONARY = {
  credit:
    "Wiktionary's contributors, as extracted by wiktextract (Tatu Ylonen). The meanings were chosen and shortened",
  license: 'CC BY-SA 4.0',
};

/** Languages that Wiktionary files under another code too. */
const OTHER_CODES: Readonly<Record<string, string>> = { nb: 'no', no: 'nb', hr: 'sh', sr: 'sh', bs: 'sh', fil: 'tl' };

export function codesOf({ code }: Writing): string[] {
  return [baseCode(code), OTHER_CODES[baseCode(code)] ?? []].flat();
}

/** `es` for `wiktionary:es`. */
export function editionNamed(name: string): string {
  const edition = name.split(':')[1]?.toLowerCase() ?? 'en';
  if (EDITIONS.includes(edition)) return edition;
  throw usageError(
    `There is no known Wiktionary edition ${quote(edition)}.`,
    `Use --glossary wiktionary, the English edition, which covers every language. Or put one of these after the colon: ${EDITIONS.join(', ')}. For a newer edition, give its URL.`,
  );
}

export function addressOf(edition: string, mirror = BASE_URL): string {
  const file = edition === 'en' ? 'raw-wiktextract-data.jsonl.gz' : `downloads/${edition}/${edition}-extract.jsonl.gz`;
  return `${mirror.replace(/\/+$/, '')}/dictionary/${file}`;
}

/** A file does not say which edition it is, but it names the language in its own: `French`, `Français`. */
export function editionThatSays(languageName: string, code: string): string {
  const says = (edition: string): boolean =>
    new Intl.DisplayNames([edition], { type: 'language' }).of(code)?.toLowerCase() === languageName.toLowerCase();
  return ['en', code, ...EDITIONS].find(says) ?? 'en';
}
