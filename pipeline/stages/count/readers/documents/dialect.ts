import { inputError } from '../../../../errors.ts';
import type { Chunks, Part } from '../../../../io/chunks.ts';
import { MAX_HELD_BYTES } from '../../../../io/user-file.ts';
import { type Attributes, contentOf, type Handlers, parseMarkup } from '../../../../io/xml.ts';
import type { Reading } from '../reading.ts';
import { readPassages } from '../text/text.ts';

/** An element that is never closed is only worth a warning if it hid this many characters. */
const NOTABLE_LOSS = 200;

/** How a kind of markup holds its text. */
export interface Dialect {
  isXml: boolean;
  /** What stands in the text where this element opens or closes: nothing if it can lie inside a word. */
  gapAt(name: string, isClosing: boolean): string;
  /** Whether all inside this element is left out. */
  hides(name: string, attributes: Attributes): boolean;
  /** Whether this hidden element ends with its paragraph at the latest, even if it is never closed. */
  staysInLine?(name: string): boolean;
  /** Whether this element is left out only if it is closed. One that is left open may hold all the page. */
  hidesIfClosed?(name: string): boolean;
  /** Where only some elements hold text, this tells them. */
  holdsText?(name: string): boolean;
}

/** The parts of a zipped document, as one text. */
export function readParts(parts: readonly Part[], dialect: Dialect, reading: Reading): Promise<void> {
  async function* passages(): AsyncIterable<string> {
    for (const part of parts) yield* textOfMarkup(contentOf(part, reading), dialect, reading);
  }
  return readPassages(passages(), reading);
}

export async function* textOfMarkup(chunks: Chunks, dialect: Dialect, reading: Reading): AsyncIterable<string> {
  const open: string[] = [];
  let hidden: { name: string; depth: number; length: number } | undefined;
  let text = '';
  let shownLength = 0;
  /** Its text is held back, from `start` on, until it is known how it ends. */
  let doubtful: { depth: number; start: number } | undefined;

  const handlers: Handlers = {
    onopentag(name, attributes) {
      const hides = dialect.hides(name, attributes);
      const gap = dialect.gapAt(name, false);
      if (hidden && gap && !hides && dialect.staysInLine?.(hidden.name)) hidden = undefined;
      if (!hidden) text += gap;
      if (hides) hidden ??= { name, depth: open.length, length: 0 };
      else if (!hidden && dialect.hidesIfClosed?.(name)) doubtful ??= { depth: open.length, start: text.length };
      open.push(name);
    },
    onclosetag(name, isImplied) {
      open.pop();
      if (hidden?.depth === open.length) {
        if (isImplied && hidden.length > Math.max(NOTABLE_LOSS, shownLength / 10)) {
          reading.warn(`a <${name}> is never closed, so the text after it was left out. Add its </${name}>.`);
        }
        hidden = undefined;
      }
      if (doubtful?.depth === open.length) {
        const length = text.length - doubtful.start;
        if (isImplied && length > (shownLength - length) / 2) {
          reading.warn(`a <${name}> is never closed, so it was counted with the text after it. Add its </${name}>.`);
        } else text = text.slice(0, doubtful.start);
        doubtful = undefined;
      }
      if (!hidden) text += dialect.gapAt(name, true);
    },
    ontext(more) {
      if (hidden) hidden.length += more.length;
      else if (dialect.holdsText?.(open.at(-1) ?? '') ?? true) {
        text += more;
        shownLength += more.length;
      }
    },
    onlastbyte() {
      if (dialect.isXml && open[0]) doubtEnd(open[0], reading);
    },
  };
  for await (const _ of parseMarkup(chunks, handlers, reading, dialect.isXml)) {
    if (text.length > MAX_HELD_BYTES) doubtful = undefined;
    if (doubtful) continue;
    yield text;
    text = '';
  }
  yield '\n';
}

function doubtEnd(root: string, reading: Reading): void {
  const problem = `ends before its <${root}> is closed, so it seems to be cut short.`;
  if (reading.options.format === 'text') reading.warn(`it ${problem}`);
  else
    throw inputError(
      `${reading.name} ${problem}`,
      'Download or copy it again, or add --format text to count what is there.',
    );
}
