import { usageError } from '../errors.ts';
import { checkLevel, deckOf, type LevelPrompt } from './draw.ts';
import type { GuessOptions, Verdict } from './guess.ts';
import { checkGuess, type Pack } from './pack.ts';
import { freshSeed, type Seed } from './random.ts';

export const STREAK_TO_CLIMB = 3;
const MISSES_TO_DROP = 2;

export interface GameOptions extends GuessOptions {
  seed?: Seed | undefined;
  level?: number | undefined;
}

export interface Turn {
  prompt: LevelPrompt;
  /** Absent for a pass. */
  verdict?: Verdict;
  /** 1 for a climb, -1 for a drop. */
  levelChange: number;
}

/** Trígrafos for one player: three right in a row climb a level, and two misses running drop one. */
export class Game {
  readonly seed: Seed;
  level: number;
  /** Each right answer scores its prompt's level. */
  score = 0;
  right = 0;
  turns = 0;
  streak = 0;
  /** Undefined once every prompt has been played. */
  prompt: LevelPrompt | undefined;
  private misses = 0;
  private readonly decks: LevelPrompt[][];

  constructor(
    readonly pack: Pack,
    private readonly options: GameOptions = {},
  ) {
    this.seed = options.seed ?? freshSeed();
    this.level = options.level ?? 1;
    checkLevel(pack, this.level);
    this.decks = pack.levels.map((_, index) => deckOf(pack, index + 1, this.seed));
    this.draw();
  }

  guess(word: string): Turn {
    return this.finishTurn(checkGuess(this.pack, this.current.trigraph, word, this.options));
  }

  pass(): Turn {
    return this.finishTurn();
  }

  private get current(): LevelPrompt {
    if (!this.prompt) throw usageError('Every prompt has been played.', 'Start a new game.');
    return this.prompt;
  }

  private finishTurn(verdict?: Verdict): Turn {
    const { current: prompt, level } = this;
    this.turns++;
    if (verdict?.ok) {
      this.right++;
      this.score += prompt.level;
      this.misses = 0;
      if (++this.streak % STREAK_TO_CLIMB === 0) this.level = Math.min(level + 1, this.decks.length);
    } else {
      this.streak = 0;
      if (++this.misses % MISSES_TO_DROP === 0) this.level = Math.max(level - 1, 1);
    }
    this.draw();
    return { prompt, verdict, levelChange: this.level - level };
  }

  /** A level that is empty or used up borrows from the nearest that is not. */
  private draw(): void {
    const distance = (deck: LevelPrompt[]): number => Math.abs(deck[0]!.level - this.level - 0.1);
    this.prompt = this.decks
      .filter((deck) => deck.length > 0)
      .sort((a, b) => distance(a) - distance(b))[0]
      ?.shift();
  }
}
