/** Adds up plays into a form that has no names in it, and no trace of the order of the rows. */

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
/** Blocks spare the copies that one growing array would need. */
const BLOCK = 1 << 16;

export class PlayTally {
  total = 0;
  private anonymous = 0;
  private players = 0;
  private readonly numbers = new Map<string, number>();
  private blocks: { players: Uint32Array; entries: Float64Array }[] = [];
  private size = 0;

  add(name: string, prompt: number, tries: number, solved: number): void {
    const player = this.numbers.get(name) ?? this.enrol(name);
    this.total += tries;
    if (name === '') this.anonymous += tries;
    if (solved < tries) this.push(player, 2 * prompt, tries - solved);
    if (solved > 0) this.push(player, 2 * prompt + 1, solved);
  }

  /** Call it once, after the last `add`. */
  finish(): Plays {
    return { ...inOrderOfResults(...merged(...this.byPlayer())), anonymous: this.anonymous / this.total };
  }

  /** A name is the same one with a no-break space in it, or with its accents typed another way. */
  private enrol(name: string): number {
    // A name may be a slice that keeps its whole piece of the file in memory, so it is copied.
    const copy = Buffer.from(name).toString();
    const plain = copy.normalize('NFKC');
    const player = this.numbers.get(plain) ?? this.players++;
    this.numbers.set(copy, player).set(plain, player);
    return player;
  }

  private push(player: number, outcome: number, times: number): void {
    const at = this.size++ % BLOCK;
    if (at === 0) this.blocks.push({ players: new Uint32Array(BLOCK), entries: new Float64Array(BLOCK) });
    const block = this.blocks[this.blocks.length - 1]!;
    block.players[at] = player;
    block.entries[at] = outcome * PACK + times;
  }

  /** A counting sort. */
  private byPlayer(): [starts: Uint32Array, entries: Float64Array] {
    const { blocks, size } = this;
    const starts = new Uint32Array(this.players + 1);
    this.numbers.clear();
    this.blocks = [];
    const playerAt = (i: number): number => blocks[Math.floor(i / BLOCK)]!.players[i % BLOCK]!;
    for (let i = 0; i < size; i++) starts[playerAt(i) + 1]!++;
    for (let player = 1; player < starts.length; player++) starts[player]! += starts[player - 1]!;
    const [next, entries] = [starts.slice(), new Float64Array(size)];
    for (let i = 0; i < size; i++) entries[next[playerAt(i)]!++] = blocks[Math.floor(i / BLOCK)]!.entries[i % BLOCK]!;
    return [starts, entries];
  }
}

/** Leaves each player one entry for each outcome, so that turns and their totals come out alike. */
function merged(unmerged: Uint32Array, entries: Float64Array): [starts: Uint32Array, entries: Float64Array] {
  const starts = new Uint32Array(unmerged.length);
  let size = 0;
  for (let player = 0; player + 1 < starts.length; player++) {
    let previous = -1;
    for (const entry of entries.subarray(unmerged[player], unmerged[player + 1]).sort()) {
      const outcome = Math.floor(entry / PACK);
      if (outcome === previous) entries[size - 1]! += entry - outcome * PACK;
      else entries[size++] = entry;
      previous = outcome;
    }
    starts[player + 1] = size;
  }
  return [starts, entries.subarray(0, size)];
}

/** Numbers the players by their results alone. Two who tie have the same results, so their order cannot matter. */
function inOrderOfResults(from: Uint32Array, entries: Float64Array): Omit<Plays, 'anonymous'> {
  const sizeOf = (player: number): number => from[player + 1]! - from[player]!;
  const players = Array.from({ length: from.length - 1 }, (_, player) => player).sort((a, b) => {
    let difference = sizeOf(a) - sizeOf(b);
    for (let i = 0; difference === 0 && i < sizeOf(a); i++)
      difference = entries[from[a]! + i]! - entries[from[b]! + i]!;
    return difference;
  });
  const starts = new Uint32Array(from.length);
  const [outcomes, times] = [new Uint32Array(entries.length), new Uint32Array(entries.length)];
  let size = 0;
  players.forEach((player, number) => {
    for (let i = from[player]!; i < from[player + 1]!; i++, size++) {
      outcomes[size] = Math.floor(entries[i]! / PACK);
      times[size] = entries[i]! - outcomes[size]! * PACK;
    }
    starts[number + 1] = size;
  });
  return { starts, outcomes, times };
}
