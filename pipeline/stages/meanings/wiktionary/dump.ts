/** Reads wiktextract's dump. */
import { isUtf8 } from 'node:buffer';
import { CorpusError, inputError, type Warn } from '../../../errors.ts';
import { formatCount, plural } from '../../../format.ts';
import type { Chunks, Member } from '../../../io/chunks.ts';
import { wholeLines } from '../../../io/lines.ts';
import { UserFile } from '../../../io/user-file.ts';
import type { Language } from '../../../language/languages.ts';
import type { VolumeWriter } from '../../../store/volume-file.ts';
import { codesOf, guessEdition } from './editions.ts';
import { entryWriter } from './entries.ts';
import { entrySchema } from './schema.ts';
import { sift } from './sift.ts';

/** With more malformed lines than both of these, the file is something else than a dump with a few flaws. */
const MALFORMED_ALLOWED = { lines: 20, share: 0.05 };
/** Real lines reach about a megabyte. */
const LONGEST_LINE_BYTES = 8e6;
const TO_TELL_EDITION = { glosses: 500, characters: 200 };

export function looksLikeDump(head: Buffer): boolean {
  return /"(lang_code|senses|redirect)" ?: ?["[]/.test(head.toString('latin1'));
}

/** Nothing, for a line that is malformed. An empty line holds an empty object. */
function objectIn(line: Buffer): Record<string, unknown> | undefined {
  try {
    // `trim` also takes a byte order mark.
    const parsed = isUtf8(line) && JSON.parse(line.toString().trim() || '{}');
    return parsed?.constructor === Object ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** Writes the language's entries, and returns the language of their glosses. */
export async function readDump(
  { name, chunks }: Member,
  language: Language,
  volume: VolumeWriter,
  warn: Warn,
): Promise<string> {
  const codes = codesOf(language);
  const add = entryWriter(language, volume);
  const malformed = { count: 0, first: 0, last: 0 };
  const glosses: string[] = [];
  let languageName = '';
  let lines = 0;

  function readLine(line: Buffer, index: number): void {
    const object = objectIn(line);
    // A redirect's line has no part of speech.
    if (object && (!codes.some((code) => code === object.lang_code) || 'redirect' in object)) return;
    const entry = entrySchema.safeParse(object).data;
    if (entry) {
      languageName ||= String(object?.lang ?? '');
      const gloss = entry.senses?.[0]?.glosses?.[0] ?? '';
      if (glosses.length < TO_TELL_EDITION.glosses) glosses.push(gloss.slice(0, TO_TELL_EDITION.characters));
      add(entry);
      return;
    }
    malformed.count++;
    malformed.first ||= lines + index + 1;
    malformed.last = lines + index + 1;
  }
  let endsWithBreak = true;
  async function* watched(): Chunks {
    for await (const chunk of chunks) {
      if (chunk.length > 0) endsWithBreak = chunk.at(-1) === 0x0a;
      yield chunk;
    }
  }
  for await (const block of wholeLines(watched(), new UserFile(name, warn), () => lines + 1, LONGEST_LINE_BYTES)) {
    lines += sift(block, codes, readLine);
  }

  const where = `The first is line ${formatCount(malformed.first)}.`;
  if (malformed.count > Math.max(MALFORMED_ALLOWED.lines, MALFORMED_ALLOWED.share * lines)) {
    throw inputError(
      `${formatCount(malformed.count)} of the ${plural(lines, 'line')} of ${name} are malformed. ${where}`,
      "Give --glossary wiktextract's JSON lines, with one entry on each line, or fetch the file again.",
    );
  }
  if (!endsWithBreak && malformed.last === lines) {
    const problem = `${name} is truncated: it ends in the middle of line ${formatCount(lines)}.`;
    throw new CorpusError('corrupt-archive', problem, 'Download or copy it again.');
  }
  if (malformed.count > 0) warn(`Skipped ${plural(malformed.count, 'malformed line')} of ${name}. ${where}`);
  if (glosses.length > 0) return guessEdition(glosses, languageName, codes[0]!);
  throw inputError(
    `${name} has no ${language.name} word in its ${plural(lines, 'line')}.`,
    `Check --lang, or give --glossary a dump with entries whose lang_code is "${codes[0]}". The English edition has the most languages.`,
  );
}
