/** Files whose words are mixed with markup, senders or a second language. Each is refused with a way to part them. */
import { inputError } from '../../../errors.ts';
import type { Reading } from './reading.ts';

const START_BYTES = 8192;
/** `3/1/24, 10:00 - Ana: ` or `[01/03/2024, 10:00:00] Ana: `, with or without AM and PM. */
const CHAT_PREFIX = /^\u200e?\[?\d[\d/.,\- ]{4,14}[^\n:]{0,8}\d[:.]\d\d[^\n\]-]{0,12}(\]| -) [^\n:]{1,50}: /gm;

interface MixedKind {
  matches(start: string): boolean;
  /** Completes "It seems to be …". */
  what: string;
  step(start: string, languageCode: string): string;
}

const hasRoot =
  (name: string) =>
  (start: string): boolean =>
    /^(?:<[?!][^>]*>\s*)*<([\w:]+)/.exec(start)?.[1] === name;

const KINDS: MixedKind[] = [
  {
    matches: hasRoot('mediawiki'),
    what: 'a dump of a wiki, whose templates and references would be counted as words',
    step: () => 'Extract its text with WikiExtractor ("wikiextractor FILE -o text"), and use the folder text.',
  },
  {
    matches: (start) => /^\{\|.*\n(.*\n){0,20}?\|-/m.test(start),
    what: 'the source of a wiki page, whose markup would be counted as words',
    step: () =>
      'Open the page in a browser. Copy its table into a spreadsheet, or its text into a text file, and use that.',
  },
  {
    matches: (start) => /^msgid ".*"\n(".*"\n)*(msgstr|msgid_plural) "/m.test(start),
    what: 'a gettext catalogue, which holds two languages',
    step: () => 'Extract the translations with "msgexec --newline -i FILE cat > text.txt", and use that.',
  },
  {
    matches: hasRoot('tmx'),
    what: 'a TMX translation memory, which holds several languages',
    step: (_, code) => extractingXml(`//tuv[lang('${code.split('-')[0]}')]/seg//text()`),
  },
  {
    matches: hasRoot('xliff'),
    what: 'an XLIFF file of translations, which holds two languages',
    step: () => extractingXml("//*[local-name()='target']//text()"),
  },
  {
    // A message may go on for many lines, so a few that begin like one are enough.
    matches: (start) => /^\u200e?\[?\d/.test(start) && (start.match(CHAT_PREFIX)?.length ?? 0) >= 3,
    what: 'a chat export, whose senders would be counted as words',
    step: (start) =>
      `Keep only the messages with "cut -d: -f${start.match(CHAT_PREFIX)![0].split(':').length}- FILE > text.txt", ` +
      'delete notes such as "Media omitted" from that, and use it.',
  },
];

function extractingXml(path: string): string {
  return `Extract one with: xmllint --xpath "${path}" FILE > text.txt, and use that.`;
}

export function refuseMixedFile(head: Buffer, { name, options, language }: Reading): void {
  if (options.format === 'text' || options.textColumn) return;
  const start = head.toString('utf8', 0, START_BYTES).trimStart();
  const kind = KINDS.find(({ matches }) => matches(start));
  if (!kind) return;
  throw inputError(
    `${name} seems to be ${kind.what}.`,
    `${kind.step(start, language.code)} To count everything in it, add --format text.`,
  );
}
