import { inputError } from '../../../../errors.ts';
import { quote } from '../../../../format.ts';
import type { Peeked } from '../../../../io/chunks.ts';
import { htmlInPlaceError, looksLikeHtml } from '../../../../io/file-kinds.ts';
import { localName } from '../../../../io/xml.ts';
import type { Reader, Reading } from '../reading.ts';
import { readPassages } from '../text/text.ts';
import { type Dialect, textOfMarkup } from './dialect.ts';

const INLINE = new Set(
  'a abbr b bdi bdo big cite code dfn em font hi i ins kbd mark q s small span strong tt u var wbr'.split(' '),
);
/** `sup` holds footnote marks, which would cling to a word. */
const HIDDEN = new Set('title script style template noscript iframe svg math select rt sup del teiheader'.split(' '));

export const HTML: Dialect = {
  isXml: false,
  gapAt: (name) => (INLINE.has(name) ? '' : '\n'),
  hides: (name, attributes) =>
    HIDDEN.has(name) ||
    'hidden' in attributes ||
    /\b(pg-boilerplate|sd(foot|end)note(anc|sym))\b/.test(attributes.class ?? '') ||
    /\b(titlepage|toc|landmarks|noteref|pagebreak)\b/.test(attributes['epub:type'] ?? ''),
  hidesIfClosed: (name) => name === 'nav',
  staysInLine: (name) => name === 'sup' || name === 'rt',
};

/** In TEI and its kin, `s` is a sentence, `u` an utterance and `q` a speech, and an editor's marks lie inside words. */
const INLINE_IN_XML = new Set([...INLINE, 'emph', 'ex', 'supplied', 'unclear'].filter((name) => !/^[squ]$/.test(name)));

/** Any XML but XHTML. Its unknown tags all part words. */
const XML: Dialect = {
  isXml: true,
  gapAt: (name) => (INLINE_IN_XML.has(localName(name).toLowerCase()) ? '' : '\n'),
  hides: (name, attributes) => HTML.hides(localName(name).toLowerCase(), attributes),
  hidesIfClosed: (name) => localName(name).toLowerCase() === 'nav',
};

const STATUS =
  'error|not found|forbidden|unauthori[sz]ed|access denied|bad (request|gateway)|(service )?unavailable|too many requests';
/** "404 Not Found" and "Sign in - Google Accounts", but not "Forbidden Planet" or "500 Miles". */
const ERROR_TITLE = new RegExp(
  `\\b(40[0-9]|429|50[0-4])\\b.*\\b(${STATUS}|time-?out)|\\berror\\W+(code\\W+)?[45]\\d\\d\\b|(^|[|·:–-] )` +
    `(${STATUS}|40[134]|(page|file) not found|(internal )?server error|error response|sign in|log ?in|just a moment|attention required)\\W*($| [|·–-] )`,
  'i',
);
const NAME_OF_DATA = /\.(txt|[ct]sv|jsonl?|[xt]?gz|bz2|xz|zst|zip|tar|xlsx|docx|epub|srt|vtt|ass|conllu)$/i;

/** A server's error or login page is often saved under the name of the file that was wanted. */
function refuseErrorPage(head: Buffer, { name, options }: Reading): void {
  const isNamedPage = /\.(x?html?|xml)\b/i.test(name);
  const { format = 'text' } = options;
  if (!looksLikeHtml(head) || (isNamedPage && options.format === 'text')) return;
  const page = head.toString();
  if (format !== 'text' || /<Error>\s*<Code>/.test(page) || (NAME_OF_DATA.test(name) && !isNamedPage))
    throw htmlInPlaceError(name);
  const titles = [/<title[^>]{0,200}>([^<]{1,200})/i, /<h1[^>]{0,200}>([^<]{1,200})/i].map(
    (tag) => tag.exec(page)?.[1]?.trim() ?? '',
  );
  const title = titles.find((text) => ERROR_TITLE.test(text));
  if (title) {
    throw inputError(
      `${name} is an HTML page that reads ${quote(title)}, so it seems to be a server's error page.`,
      'Download the file itself again. If this is the page that you want, name it .html and add --format text.',
    );
  }
}

export const readHtml: Reader<Peeked> = ({ head, chunks }, reading) => {
  refuseErrorPage(head, reading);
  reading.layout = 'HTML page';
  return readPassages(textOfMarkup(chunks, HTML, reading), reading);
};

export const readXml: Reader<Peeked> = ({ chunks }, reading) => {
  reading.layout = 'XML text';
  return readPassages(textOfMarkup(chunks, XML, reading), reading);
};
