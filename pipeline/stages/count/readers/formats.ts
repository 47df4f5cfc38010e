/**
 * Which reader a file gets. Each is loaded when it is first needed. Most turn their format into running
 * text for `readText`, or into rows for `readSheet`.
 */
import { inputError } from '../../../errors.ts';
import type { Part, Peeked } from '../../../io/chunks.ts';
import { looksLikeHtml, SAVE_AS_TEXT } from '../../../io/file-kinds.ts';
import { JSON_START, WORKBOOK_PART } from '../../../tables/sheet.ts';
import type { Reader } from './reading.ts';

type Load<Source> = () => Promise<Reader<Source>>;

/** A folder of small files must not pay for an import with each. */
function once<Source>(load: Load<Source>): Load<Source> {
  let reader: ReturnType<Load<Source>> | undefined;
  return () => (reader ??= load());
}

const html = once(async () => (await import('./documents/html.ts')).readHtml);
const xml = once(async () => (await import('./documents/html.ts')).readXml);
const plain = once(async () => (await import('./plain.ts')).readPlain);

/** Formats that are told by how they begin. The first that matches is taken. */
const BY_START: [start: RegExp, load: Load<Peeked>][] = [
  [/^WEBVTT\b/, once(async () => (await import('./text/subtitles.ts')).readVtt)],
  [/^(\d+ *\n)?\d+:\d\d:\d\d[,.]\d+ *--> /, once(async () => (await import('./text/subtitles.ts')).readSrt)],
  [/^\[Script Info\]/i, once(async () => (await import('./text/subtitles.ts')).readAss)],
  [
    /^1(\t[^\t\n]+){5}\t(\d+|_)(\t[^\t\n]+){3}\n(2|2-\d+|1\.1|)(\t[^\t\n]+){0,9}$/m,
    once(async () => (await import('./text/conllu.ts')).readConllu),
  ],
  [/^(dictionary=.*\n)?\s*word=[^\n,]+,f=\d/, once(async () => (await import('./list/keyboard.ts')).readKeyboardList)],
  [JSON_START, once(async () => (await import('./records.ts')).readJson)],
  [/^(<!--.*?-->\s*)*<(\?xml\s|!DOCTYPE\s|[\w:.-]+\s[^<>]*\bxmlns\b)/s, xml],
];

/** Zipped documents, told by a part that they have. */
const BY_PART: [part: RegExp, load: Load<readonly Part[]>][] = [
  [/^word\/document\d*\.xml$/, once(async () => (await import('./documents/office.ts')).readDocx)],
  [WORKBOOK_PART, once(async () => (await import('./records.ts')).readXlsx)],
  [/^META-INF\/container\.xml$/, once(async () => (await import('./documents/epub.ts')).readEpub)],
  [/^content\.xml$/, once(async () => (await import('./documents/office.ts')).readOdt)],
];

export function readerOfText(head: Buffer, name: string): Promise<Reader<Peeked>> {
  const start = head.toString('utf8', 0, 8192).trimStart();
  if (looksLikeHtml(head) || (/\.x?html?$/i.test(name) && start.includes('</'))) return html();
  // Wikicorpus and WikiExtractor write `<doc id=…>` around text that is not escaped.
  if (/\.(xml|tei)(\.(gz|bz2|xz|zst))?$/i.test(name) && /^<(?!doc id=)/.test(start)) return xml();
  return (BY_START.find(([pattern]) => pattern.test(start))?.[1] ?? plain)();
}

export function readerOfParts(name: string, parts: readonly Part[]): Promise<Reader<readonly Part[]>> {
  const load = BY_PART.find(([pattern]) => parts.some((part) => pattern.test(part.name)))?.[1];
  if (!load) throw inputError(`${name} is a kind of document that cannot be read, such as slides.`, SAVE_AS_TEXT);
  return load();
}
