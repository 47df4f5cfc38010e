export const STREAK_TO_CLIMB = 3;
export const MISSES_TO_DROP = 2;

/** The scoring of the solo game: three right in a row climb a level, and two misses running drop one. */
export class Ladder {
  /** Each right answer scores its prompt's level. */
  score = 0;
  right = 0;
  turns = 0;
  streak = 0;
  private misses = 0;

  constructor(
    private readonly topLevel: number,
    public level: number,
  ) {}

  /** Ends a turn on a prompt that is worth `points`. */
  protected advance(isRight: boolean, points: number): void {
    this.turns++;
    if (isRight) {
      this.right++;
      this.score += points;
      this.misses = 0;
      if (++this.streak % STREAK_TO_CLIMB === 0) this.level = Math.min(this.level + 1, this.topLevel);
    } else {
      this.streak = 0;
      if (++this.misses % MISSES_TO_DROP === 0) this.level = Math.max(this.level - 1, 1);
    }
  }

  /** A level that is empty or used up borrows from the nearest that is not. Of two, the harder comes first. */
  protected nearestLevels(): number[] {
    const distance = (level: number): number => Math.abs(level - this.level - 0.1);
    return Array.from({ length: this.topLevel }, (_, below) => below + 1).sort((a, b) => distance(a) - distance(b));
  }
}
