/** Which reader a file gets. Most turn their format into running text for `readText`, or into rows for `readSheet`. */
import { inputError } from '../../../errors.ts';
import type { Part, Peeked } from '../../../io/chunks.ts';
import { looksLikeHtml, SAVE_AS_TEXT } from '../../../io/file-kinds.ts';
import { JSON_START, WORKBOOK_PART } from '../../../tables/sheet.ts';
import { readJson, readPlain, readXlsx } from './detect.ts';
import { readEpub } from './documents/epub.ts';
import { readHtml, readXml } from './documents/html.ts';
import { readDocx, readOdt } from './documents/office.ts';
import { readKeyboardList } from './list/keyboard.ts';
import type { Reader } from './reading.ts';
import { readConllu } from './text/conllu.ts';
import { readAss, readCues } from './text/subtitles.ts';

/** Formats that are told by how they begin. The first that matches is taken. */
const BY_START: [start: RegExp, reader: Reader<Peeked>][] = [
  [/^WEBVTT\b/, readCues],
  [/^(\d+ *\n)?\d+:\d\d:\d\d[,.]\d+ *--> /, readCues],
  [/^\[Script Info\]/i, readAss],
  [/^1(\t[^\t\n]+){5}\t(\d+|_)(\t[^\t\n]+){3}\n(2|2-\d+|1\.1|)(\t[^\t\n]+){0,9}$/m, readConllu],
  [/^(dictionary=.*\n)?\s*word=[^\n,]+,f=\d/, readKeyboardList],
  [JSON_START, readJson],
  [/^(<!--.*?-->\s*)*<(\?xml\s|!DOCTYPE\s|[\w:.-]+\s[^<>]*\bxmlns\b)/s, readXml],
];

/** Zipped documents, told by a part that they have. */
const BY_PART: [part: RegExp, reader: Reader<readonly Part[]>][] = [
  [/^word\/document\d*\.xml$/, readDocx],
  [WORKBOOK_PART, readXlsx],
  [/^META-INF\/container\.xml$/, readEpub],
  [/^content\.xml$/, readOdt],
];

export function readerOfText(head: Buffer, name: string): Reader<Peeked> {
  const start = head.toString('utf8', 0, 8192).trimStart();
  if (looksLikeHtml(head) || (/\.x?html?$/i.test(name) && start.includes('</'))) return readHtml;
  // Wikicorpus and WikiExtractor write `<doc id=…>` around text that is not escaped.
  if (/\.(xml|tei)(\.(gz|bz2|xz|zst))?$/i.test(name) && /^<(?!doc id=)/.test(start)) return readXml;
  return BY_START.find(([pattern]) => pattern.test(start))?.[1] ?? readPlain;
}

export function readerOfParts(name: string, parts: readonly Part[]): Reader<readonly Part[]> {
  const reader = BY_PART.find(([pattern]) => parts.some((part) => pattern.test(part.name)))?.[1];
  if (!reader) throw inputError(`${name} is a kind of document that cannot be read, such as slides.`, SAVE_AS_TEXT);
  return reader;
}
