/** Adds up plays into a form that has no names in it, and no trace of the order of the rows. */
import { remember } from '../../../remember.ts';

/** Each player's results. An entry says how many times that player had one outcome. */
export interface Plays {
  /** The entries of player `p` run from `starts[p]` up to `starts[p + 1]`. */
  starts: Uint32Array;
  /** Twice the prompt's number, plus 1 if it was solved. */
  outcomes: Uint32Array;
  times: Uint32Array;
  /** The share of the plays that name no player. They count as one player's. */
  anonymous: number;
}

export const MAX_PLAYS = 2 ** 32 - 1;
/** An entry is held as `outcome × PACK + times`, so that a native sort orders a player's entries. */
const PACK = MAX_PLAYS + 1;
const outcomeOf = (entry: number): number => Math.floor(entry / PACK);
const timesOf = (entry: number): number => entry % PACK;

export class PlayTally {
  total = 0;
  private anonymous = 0;
  private readonly entriesByName = new Map<string, number[]>();

  add(name: string, prompt: number, tries: number, solved: number): void {
    const entries = this.entriesByName.get(name) ?? this.enrol(name);
    this.total += tries;
    if (name === '') this.anonymous += tries;
    if (solved < tries) entries.push(2 * prompt * PACK + tries - solved);
    if (solved > 0) entries.push((2 * prompt + 1) * PACK + solved);
  }

  /** Call it once, after the last `add`. */
  finish(): Plays {
    const players = [...new Set(this.entriesByName.values())].map(merge).sort(byResults);
    const starts = new Uint32Array(players.length + 1);
    for (const [player, entries] of players.entries()) starts[player + 1] = starts[player]! + entries.length;
    const [outcomes, times] = [new Uint32Array(starts.at(-1)!), new Uint32Array(starts.at(-1)!)];
    for (const [player, entries] of players.entries()) {
      outcomes.set(entries.map(outcomeOf), starts[player]);
      times.set(entries.map(timesOf), starts[player]);
    }
    return { starts, outcomes, times, anonymous: this.anonymous / this.total };
  }

  /** A name is the same one with a no-break space in it, or with its accents typed another way. */
  private enrol(name: string): number[] {
    // A name may be a slice that keeps its whole piece of the file in memory, so it is copied.
    const copy = Buffer.from(name).toString();
    const entries = remember(this.entriesByName, copy.normalize('NFKC'), () => []);
    this.entriesByName.set(copy, entries);
    return entries;
  }
}

/** Leaves one entry for each outcome, in order, so that turns and their totals come out alike. */
function merge(entries: number[]): number[] {
  for (const entry of Float64Array.from(entries.splice(0)).sort()) {
    if (outcomeOf(entry) === outcomeOf(entries.at(-1) ?? -1)) entries[entries.length - 1]! += timesOf(entry);
    else entries.push(entry);
  }
  return entries;
}

/** Two players who tie have the same results, so their order cannot matter. */
function byResults(a: number[], b: number[]): number {
  const first = a.findIndex((entry, i) => entry !== b[i]);
  return a.length - b.length || (first < 0 ? 0 : a[first]! - b[first]!);
}
