/** Finds one language's lines among the 20 GB of a dump, and parses only those. */
import { isUtf8 } from 'node:buffer';
import { CorpusError, inputError } from '../errors.ts';
import { formatCount, plural } from '../format.ts';
import type { Member } from '../io/chunks.ts';

const NEWLINE = 0x0a;
/** Real lines reach about a megabyte. */
const LONGEST_LINE = 1 << 26;
/** With more malformed lines than both of these, the file is something else than a dump with a few flaws. */
const MALFORMED_ALLOWED = { lines: 20, share: 0.05 };
const WHAT_A_DUMP_IS =
  "Give --glossary wiktextract's JSON lines, with one entry on each line, or fetch the file again.";

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
/** The rest of an object that is inside another. A translation has a `lang_code` too, and an entry has hundreds. */
const END_OF_INNER_OBJECT = String.raw`[^"{}\n]*(?:${STRING}[^"{}\n]*)*\}[,\]]`;

export interface LineTally {
  lines: number;
  malformed: number;
  /** Its number, from 1. */
  firstMalformed?: number;
}

export class Sifter {
  readonly tally: LineTally = { lines: 0, malformed: 0 };
  private readonly mention: RegExp;

  /** `take` gets every line that may be an entry in one of these languages, and says whether it is well formed. */
  constructor(
    codes: readonly string[],
    private readonly take: (parsed: object) => boolean,
  ) {
    this.mention = new RegExp(`"lang_code": ?"(?:${codes.join('|')})"(?!${END_OF_INNER_OBJECT})`, 'g');
  }

  async read({ name, chunks }: Member): Promise<void> {
    let unfinished: Buffer[] = [];
    let unfinishedBytes = 0;
    for await (const chunk of chunks) {
      const [first, last] = [chunk.indexOf(NEWLINE) + 1, chunk.lastIndexOf(NEWLINE) + 1];
      if (first > 0) {
        this.sift(Buffer.concat([...unfinished, chunk.subarray(0, first)]));
        this.sift(chunk.subarray(first, last));
        [unfinished, unfinishedBytes] = [[], 0];
      }
      unfinished.push(Buffer.from(chunk.subarray(last)));
      unfinishedBytes += chunk.length - last;
      if (unfinishedBytes > LONGEST_LINE) throw inputError(`${name} is not divided into lines.`, WHAT_A_DUMP_IS);
    }
    const isWhole = this.takeLast(Buffer.concat(unfinished));
    const { lines, malformed, firstMalformed } = this.tally;
    if (malformed > Math.max(MALFORMED_ALLOWED.lines, MALFORMED_ALLOWED.share * lines)) {
      const problem = `${formatCount(malformed)} of the ${plural(lines, 'line')} of ${name} are malformed`;
      throw inputError(`${problem}, from line ${firstMalformed} on.`, WHAT_A_DUMP_IS);
    }
    if (isWhole) return;
    const problem = `${name} is truncated: it ends in the middle of line ${formatCount(lines)}.`;
    throw new CorpusError('corrupt-archive', problem, 'Download or copy it again.');
  }

  /** `block` is whole lines. As Latin-1, each byte is one character, and making the string is a mere copy. */
  private sift(block: Buffer): void {
    const { mention, tally } = this;
    const text = block.toString('latin1');
    const nextMention = (from: number): number => {
      mention.lastIndex = from;
      return mention.test(text) ? mention.lastIndex : Infinity;
    };
    let mentionedAt = nextMention(0);
    for (let start = 0, end = 0; start < text.length; start = end + 1) {
      end = text.indexOf('\n', start);
      tally.lines++;
      const looksWhole = text[start] === '{' && text[end - (text[end - 1] === '\r' ? 2 : 1)] === '}';
      if (looksWhole && mentionedAt > end) continue;
      if (!this.parse(block.subarray(start, end))) {
        tally.malformed++;
        tally.firstMalformed ??= tally.lines;
      }
      if (mentionedAt <= end) mentionedAt = nextMention(end);
    }
  }

  /** What follows the last line break is a whole line, or the file was cut short. */
  private takeLast(rest: Buffer): boolean {
    if (rest.length > 0) this.tally.lines++;
    return this.parse(rest);
  }

  private parse(line: Buffer): boolean {
    // `trim` also takes a byte order mark.
    const text = line.toString().trim();
    if (text === '') return true;
    const parsed = isUtf8(line) ? parseOrNothing(text) : undefined;
    return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed) && this.take(parsed);
  }
}

function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
