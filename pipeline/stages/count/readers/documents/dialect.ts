import type { Chunks } from '../../../../io/chunks.ts';
import { type Attributes, type Handlers, parseMarkup } from '../../../../io/xml.ts';
import type { Reading } from '../reading.ts';

/** How a kind of markup holds its text. */
export interface Dialect {
  isXml: boolean;
  /** What stands in the text where this element opens or closes: nothing if it can lie inside a word. */
  gapAt(name: string, isClosing: boolean): string;
  /** Whether all inside this element is left out. */
  hides(name: string, attributes: Attributes): boolean;
}

export async function* textOfMarkup(chunks: Chunks, dialect: Dialect, reading: Reading): AsyncIterable<string> {
  let text = '';
  let hiddenDepth = 0;
  const handlers: Handlers = {
    onopentag(name, attributes) {
      if (hiddenDepth === 0) text += dialect.gapAt(name, false);
      if (hiddenDepth > 0 || dialect.hides(name, attributes)) hiddenDepth++;
    },
    onclosetag(name) {
      if (hiddenDepth > 0) hiddenDepth--;
      if (hiddenDepth === 0) text += dialect.gapAt(name, true);
    },
    ontext(more) {
      if (hiddenDepth === 0) text += more;
    },
  };
  for await (const _ of parseMarkup(chunks, handlers, reading, dialect.isXml)) {
    yield text;
    text = '';
  }
  yield '\n';
}
