import { type Handler, Parser } from 'htmlparser2';
import { inputError } from '../errors.ts';
import { type Chunks, inPieces, type Part } from './chunks.ts';
import { decodeAsDeclared } from './decode.ts';
import { MAX_HELD_BYTES, type UserFile } from './user-file.ts';

/** Careless pages leave thousands of tags open. The parser slows down with each. */
const MAX_DEPTH = 20_000;

export type Attributes = Record<string, string>;
export interface Handlers extends Partial<Pick<Handler, 'onopentag' | 'onclosetag' | 'ontext'>> {
  /** Comes before the parser closes what the file has left open. */
  onlastbyte?(): void;
}

/** Feeds markup to `handlers`, and pauses after each piece, so that what they gathered can be passed on. */
export async function* parseMarkup(
  chunks: Chunks,
  handlers: Handlers,
  file: UserFile,
  xmlMode = true,
): AsyncIterable<void> {
  let depth = 0;
  let heldBytes = 0;
  const parser = new Parser(
    {
      onopentag(...tag) {
        if (++depth > MAX_DEPTH)
          throw inputError(`${file.name} has its tags nested too deeply.`, 'Save it as plain text.');
        heldBytes = 0;
        handlers.onopentag?.(...tag);
      },
      onclosetag(...tag) {
        depth--;
        handlers.onclosetag?.(...tag);
      },
      ontext(text) {
        heldBytes = 0;
        handlers.ontext?.(text);
      },
    },
    { xmlMode, recognizeSelfClosing: true, recognizeCDATA: true },
  );
  const decoder = new TextDecoder();
  for await (const piece of inPieces(chunks)) {
    heldBytes += piece.length;
    if (heldBytes > MAX_HELD_BYTES) throw file.tooLarge('a tag or a comment');
    parser.write(decoder.decode(piece, { stream: true }));
    yield;
  }
  handlers.onlastbyte?.();
  parser.end();
  yield;
}

export function contentOf(part: Part, { name }: UserFile): Chunks {
  return decodeAsDeclared(part.open(), `${name}/${part.name}`);
}

export function partNamed(name: string, parts: readonly Part[], file: UserFile): Part {
  // Office ignores the case of a part's name, and some writers rely on it.
  const part =
    parts.find((candidate) => candidate.name === name) ??
    parts.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (part) return part;
  throw inputError(`${file.name} is damaged: it lacks a part that it refers to.`, 'Open it, and save it again.');
}

/** The elements of a small part, such as a table of contents. Their names lose any prefix. */
export async function elementsOf(part: Part, file: UserFile): Promise<(name: string) => Attributes[]> {
  if (part.bytes > MAX_HELD_BYTES / 4) throw file.tooLarge('a table of contents', MAX_HELD_BYTES / 4);
  const elements: [string, Attributes][] = [];
  const onopentag = (name: string, attributes: Attributes): unknown => elements.push([localName(name), attributes]);
  for await (const _ of parseMarkup(contentOf(part, file), { onopentag }, file));
  return (wanted) => elements.filter(([name]) => name === wanted).map(([, attributes]) => attributes);
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
