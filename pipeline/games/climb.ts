export const STREAK_TO_CLIMB = 3;
export const MISSES_TO_DROP = 2;

/** Where a prompt stands in the shuffled deck of its level. */
export interface Place {
  level: number;
  index: number;
}

/**
 * The rules of the solo game: three right in a row climb a level, and two misses running drop one. It needs only
 * the number of prompts in each level, so a game can fetch a level when the player gets there.
 */
export class Climb {
  /** Each right answer scores its prompt's level. */
  score = 0;
  right = 0;
  turns = 0;
  streak = 0;
  /** Of the prompt to play. */
  protected place: Place | undefined;
  private misses = 0;
  private readonly drawn: number[];

  constructor(
    private readonly sizes: readonly number[],
    public level = 1,
  ) {
    this.drawn = sizes.map(() => 0);
    this.draw();
  }

  /** Whether every prompt has been played. */
  get isOver(): boolean {
    return !this.place;
  }

  /** Ends the turn. Returns 1 for a climb, and -1 for a drop. */
  protected advance(isRight: boolean): number {
    const { level } = this;
    this.turns++;
    if (isRight) {
      this.right++;
      this.score += this.place!.level;
      this.misses = 0;
      if (++this.streak % STREAK_TO_CLIMB === 0) this.level = Math.min(level + 1, this.sizes.length);
    } else {
      this.streak = 0;
      if (++this.misses % MISSES_TO_DROP === 0) this.level = Math.max(level - 1, 1);
    }
    this.draw();
    return this.level - level;
  }

  /** A level that is empty or used up borrows from the nearest that is not. */
  private draw(): void {
    const distance = ({ level }: Place): number => Math.abs(level - this.level - 0.1);
    this.place = this.drawn
      .map((index, below) => ({ level: below + 1, index }))
      .filter(({ level, index }) => index < this.sizes[level - 1]!)
      .sort((a, b) => distance(a) - distance(b))[0];
    if (this.place) this.drawn[this.place.level - 1]!++;
  }
}
