/** Reads wiktextract's dump. This thread unpacks and sifts it, while another parses what is left. */
import { CorpusError, inputError, type Warn } from '../../../errors.ts';
import { formatCount, plural } from '../../../format.ts';
import type { Member } from '../../../io/chunks.ts';
import { WorkerPool } from '../../../io/workers.ts';
import type { Language } from '../../../language/languages.ts';
import type { VolumeWriter } from '../../../store/volume-file.ts';
import { codesOf, type EditionClues, guessEdition } from './editions.ts';
import { type EntriesTask, type ParsedEntries, parseEntries } from './entries.ts';
import { type Batch, Sifter, WHAT_A_DUMP_IS } from './sift.ts';

/** With more malformed lines than both of these, the file is something else than a dump with a few flaws. */
const MALFORMED_ALLOWED = { lines: 20, share: 0.05 };
const BATCHES_AHEAD = 8;
const GLOSSES_TO_TELL_EDITION = 500;
/** Parsing makes nothing that lasts, so a larger nursery would only take memory. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 8 };

export function looksLikeDump(head: Buffer): boolean {
  return /"(lang_code|senses|redirect)" ?: ?["[]/.test(head.toString('latin1'));
}

/** Writes the language's entries, and returns the language of their glosses. */
export async function readDump(file: Member, language: Language, volume: VolumeWriter, warn: Warn): Promise<string> {
  const codes = codesOf(language);
  const sifter = new Sifter(codes);
  const tally = { malformed: 0, firstMalformed: 0, lastMalformed: 0 };
  const clues: EditionClues = { languageName: '', glosses: [] };
  for await (const parsed of parseInOrder(sifter.read(file), language)) {
    volume.add(parsed);
    clues.languageName ||= parsed.clues.languageName;
    if (clues.glosses.length < GLOSSES_TO_TELL_EDITION) clues.glosses = clues.glosses.concat(parsed.clues.glosses);
    tally.malformed += parsed.malformed.length;
    tally.firstMalformed ||= parsed.malformed[0] ?? 0;
    tally.lastMalformed = parsed.malformed.at(-1) ?? tally.lastMalformed;
  }

  const [{ name }, { lines }] = [file, sifter];
  const where = `The first is line ${formatCount(tally.firstMalformed)}.`;
  if (tally.malformed > Math.max(MALFORMED_ALLOWED.lines, MALFORMED_ALLOWED.share * lines)) {
    throw inputError(
      `${formatCount(tally.malformed)} of the ${plural(lines, 'line')} of ${name} are malformed. ${where}`,
      WHAT_A_DUMP_IS,
    );
  }
  if (!sifter.endsWithBreak && tally.lastMalformed === lines) {
    const problem = `${name} is truncated: it ends in the middle of line ${formatCount(lines)}.`;
    throw new CorpusError('corrupt-archive', problem, 'Download or copy it again.');
  }
  if (tally.malformed > 0) warn(`Skipped ${plural(tally.malformed, 'malformed line')} of ${name}. ${where}`);
  if (clues.glosses.length > 0) return guessEdition(clues, codes[0]!);
  throw inputError(
    `${name} has no ${language.name} word in its ${plural(lines, 'line')}.`,
    `Check --lang, or give --glossary a dump with entries whose lang_code is "${codes[0]}". The English edition has the most languages.`,
  );
}

async function* parseInOrder(
  batches: AsyncIterable<Batch>,
  { code, standIns, variants }: Language,
): AsyncIterable<ParsedEntries> {
  const pool = new WorkerPool<EntriesTask, ParsedEntries>(new URL('entries-worker', import.meta.url), 1, WORKER_LIMITS);
  const pending: Promise<ParsedEntries>[] = [];
  try {
    for await (const batch of batches) {
      const task = { ...batch, language: { code, standIns, variants } };
      // A small dump is done before a thread could start.
      const parsing = pending.length === 0 ? Promise.resolve(parseEntries(task)) : pool.run(task);
      // It fails when the pool is closed after another failure, and that one is to be reported.
      parsing.catch(() => {});
      if (pending.push(parsing) > BATCHES_AHEAD) yield await pending.shift()!;
    }
    for (const parsing of pending) yield await parsing;
  } finally {
    await pool.close();
  }
}
