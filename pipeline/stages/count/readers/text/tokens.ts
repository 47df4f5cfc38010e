import { decodeHTMLStrict } from 'entities/decode';
import { TOKEN } from '../../../../language/word.ts';

/** Soft hyphens, joiners and direction marks guide typesetting, and do not split a word. */
const INVISIBLE = /[\u00ad\u200c-\u200f\u2060\ufeff]/g;
const LIGATURE = /[\ufb00-\ufb06]/g;
/** What people type for an apostrophe. */
const APOSTROPHE_BETWEEN_LETTERS = /(?<=[\p{L}\p{M}])[‘´`](?=\p{L})/gu;

const WEB_ADDRESS = /(\b[a-z]{2,10}:\/\/|\bwww\.(?=[\p{L}\p{N}])|\bmailto:(?=[\p{L}\p{N}]))[^\s—"”»<>]*/giu;
const EMAIL = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+/gu;
/** Only where the ending or a path leaves no doubt: `fin.Es` is two words that lost their space. */
const BARE_DOMAIN =
  /(?<![\p{L}\p{N}.-])([\w-]{1,63}\.){1,8}((com|org|net|edu|gov|info|io)(\.[a-z]{2})?(?![\p{L}\p{N}])|[a-z]{2}(?=\/))(\/\S*)?/gu;

/** Spanish writes `amig@s` for both genders. It stays one token, and so leaves no `amig` and `s`. */
const TOKEN_WITH_AT = new RegExp(`${TOKEN.source}(?:@(?:${TOKEN.source})?)*`, 'gu');

/** The definition of a token in running text. Dashes and all other punctuation separate tokens. */
export function tokensOf(text: string): string[] {
  let plain = decodeHTMLStrict(text)
    .replace(INVISIBLE, '')
    .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'))
    .replace(APOSTROPHE_BETWEEN_LETTERS, "'");
  if (/[.:]/.test(plain)) plain = plain.replace(WEB_ADDRESS, ' ').replace(EMAIL, ' ').replace(BARE_DOMAIN, ' ');
  return plain.match(TOKEN_WITH_AT) ?? [];
}
