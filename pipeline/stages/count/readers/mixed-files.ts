/** Files whose words are mixed with markup, senders or a second language. Each is refused with a way to part them. */
import { inputError } from '../../../errors.ts';
import type { Reading } from './reading.ts';

const START_BYTES = 8192;
/** `3/1/24, 10:00 - Ana: ` or `[01/03/2024, 10:00:00] Ana: `, with or without AM and PM. */
const CHAT_PREFIX = /^\u200e?\[?\d[\d/.,\- ]{4,14}[^\n:]{0,8}\d[:.]\d\d[^\n\]-]{0,12}(\]| -) [^\n:]{1,50}: /gm;

export function refuseMixedFile(head: Buffer, { name, options, language }: Reading): void {
  if (options.format === 'text' || options.textColumn) return;
  const start = head.toString('utf8', 0, START_BYTES).trimStart();
  const root = /^(?:<[?!][^>]*>\s*)*<([\w:]+)/.exec(start)?.[1];
  const refuse = (what: string, step: string): never => {
    throw inputError(`${name} seems to be ${what}.`, `${step} To count everything in it, add --format text.`);
  };
  const extracting = (path: string): string =>
    `Extract one with: xmllint --xpath "${path}" FILE > text.txt, and use that.`;

  if (root === 'mediawiki') {
    refuse(
      'a dump of a wiki, whose templates and references would be counted as words',
      'Extract its text with WikiExtractor ("wikiextractor FILE -o text"), and use the folder text.',
    );
  }
  if (root === 'tmx') {
    const path = `//tuv[lang('${language.code.split('-')[0]}')]/seg//text()`;
    refuse('a TMX translation memory, which holds several languages', extracting(path));
  }
  if (root === 'xliff') {
    refuse(
      'an XLIFF file of translations, which holds two languages',
      extracting("//*[local-name()='target']//text()"),
    );
  }
  if (/^\{\|.*\n(.*\n){0,20}?\|-/m.test(start)) {
    refuse(
      'the source of a wiki page, whose markup would be counted as words',
      'Open the page in a browser. Copy its table into a spreadsheet, or its text into a text file, and use that.',
    );
  }
  if (/^msgid ".*"\n(".*"\n)*(msgstr|msgid_plural) "/m.test(start)) {
    refuse(
      'a gettext catalogue, which holds two languages',
      'Extract the translations with "msgexec --newline -i FILE cat > text.txt", and use that.',
    );
  }
  // A message may go on for many lines, so a few that begin like one are enough.
  const prefixes = (/^\u200e?\[?\d/.test(start) && start.match(CHAT_PREFIX)) || [];
  if (prefixes.length >= 3) {
    refuse(
      'a chat export, whose senders would be counted as words',
      `Keep only the messages with "cut -d: -f${prefixes[0]!.split(':').length}- FILE > text.txt", ` +
        'delete notes such as "Media omitted" from that, and use it.',
    );
  }
}
