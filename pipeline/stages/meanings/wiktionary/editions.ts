/** Wiktionary's editions. Each has words of many languages, and explains them in its own. */
import { usageError } from '../../../errors.ts';
import { quote } from '../../../format.ts';
import { addressBelow } from '../../../io/addresses.ts';
import { baseCode } from '../../../language/lookup.ts';
import type { Writing } from '../../../language/word.ts';
import type { GlossarySource } from '../../../model/pack.ts';

const BASE_URL = 'https://kaikki.org';

/** Each edition, with little words that its definitions are full of. A few scripts put no spaces around theirs. */
const LITTLE_WORDS: Readonly<Record<string, string>> = {
  en: 'to of the a an or and',
  es: 'de que el los del una y',
  fr: 'de qui le les du une et',
  de: 'der die das des und eine von',
  it: 'di che il della del una per',
  pt: 'de que em do da uma ou',
  ru: 'и в на или что от для',
  cs: 'se který v nebo ve pro',
  el: 'του της που το και η',
  id: 'yang dan dengan untuk karena',
  ja: 'の を る こと',
  ko: '는 을 를 다',
  ku: 'ku ji li yan bi',
  ms: 'yang dan dengan untuk kerana',
  nl: 'van het een dat met',
  pl: 'w z się lub który na',
  th: 'ที่ การ ของ หรือ',
  tr: 'bir ve veya olan için',
  vi: 'của và có một những',
  zh: '的 或 一 是',
};
const UNSPACED = ['ja', 'ko', 'th', 'zh'];
const EDITIONS = Object.keys(LITTLE_WORDS);

export const creditOf = (edition: string): Pick<GlossarySource, 'credit' | 'license' | 'url'> => ({
  credit:
    "Wiktionary's contributors, as extracted by wiktextract (Tatu Ylonen). The meanings were chosen and shortened",
  license: 'CC BY-SA 4.0',
  url: `https://${edition}.wiktionary.org`,
});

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
  return addressBelow(mirror, `dictionary/${file}`);
}

/**
 * A file does not say which edition it is, so the language of its glosses must. What it calls the language only
 * helps in a small file, since the Greek edition says `Greek`, and the Spanish one `Italiano`.
 */
export function guessEdition(glosses: readonly string[], languageName: string, code: string): string {
  const text = glosses.join(' ').toLowerCase();
  const scoreOf = (edition: string): number => {
    const anyWord = LITTLE_WORDS[edition]!.replaceAll(' ', '|');
    const pattern = UNSPACED.includes(edition) ? anyWord : `(?<!\\p{L})(?:${anyWord})(?!\\p{L})`;
    const name = new Intl.DisplayNames([edition], { type: 'language' }).of(code)!.toLowerCase();
    return (text.match(new RegExp(pattern, 'gu'))?.length ?? 0) + Number(languageName.toLowerCase().endsWith(name));
  };
  const candidates = ['en', code, ...EDITIONS].filter((edition) => EDITIONS.includes(edition));
  const scores = candidates.map(scoreOf);
  return candidates[scores.indexOf(Math.max(...scores))]!;
}
