import { lengthOf } from '../../language/word.ts';
import { remember } from '../../remember.ts';
import type { WordVisitor } from '../../store/runs/sorted-runs.ts';

const WORDS_COMPARED = 50;
/** Shorter words are shared by many languages, and dictionaries list most of them as abbreviations. */
const SHORTEST = 3;

interface SampledWord {
  word: string;
  count: number;
  lowercaseCount: number;
  tieBreaker: number;
}

/** From 0 to 1, and unrelated to the alphabet, so that a list without counts gives a fair sample. */
function tieBreakerOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ bytes[i]!, 0x9e3779b1) ^ (hash >>> 15);
  return (hash >>> 0) / 2 ** 32;
}

const scoreOf = ({ count, tieBreaker }: SampledWord): number => count + tieBreaker;
const commonestOf = (entries: SampledWord[]): SampledWord[] =>
  entries.sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, WORDS_COMPARED);

/** Finds a file's commonest words as its runs are written. Pruning checks them against the language. */
export class CommonestWords {
  private readonly totals = new Map<string, SampledWord>();
  private run: SampledWord[] = [];
  /** No word of this run with a lower score can be among its commonest. */
  private floor = 0;

  readonly add: WordVisitor = (bytes, start, end, count, lowercaseCount) => {
    if (count + 1 <= this.floor) return;
    const tieBreaker = tieBreakerOf(bytes, start, end);
    if (count + tieBreaker <= this.floor) return;
    const word = bytes.toString('utf8', start, end);
    if (lengthOf(word) < SHORTEST) return;
    if (this.run.push({ word, count, lowercaseCount, tieBreaker }) < 2 * WORDS_COMPARED) return;
    this.run = commonestOf(this.run);
    this.floor = scoreOf(this.run.at(-1)!);
  };

  endRun(): void {
    for (const entry of commonestOf(this.run)) {
      const total = remember(this.totals, entry.word, () => ({ ...entry, count: 0, lowercaseCount: 0 }));
      total.count += entry.count;
      total.lowercaseCount += entry.lowercaseCount;
    }
    [this.run, this.floor] = [[], 0];
  }

  /** Gives the words with their counts, and starts afresh. A story's names are left out by their capitals. */
  take(): [word: string, count: number][] {
    const all = commonestOf([...this.totals.values()]);
    this.totals.clear();
    const lowercase = all.filter(({ count, lowercaseCount }) => lowercaseCount * 2 >= count);
    return (lowercase.length > 0 ? lowercase : all).map(({ word, count }) => [word, count]);
  }
}
