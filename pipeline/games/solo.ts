import { usageError } from '../errors.ts';
import { Climb } from './climb.ts';
import { checkLevel, deckOf, type LevelPrompt } from './draw.ts';
import type { GuessOptions, Verdict } from './guess.ts';
import { checkGuess, type Pack } from './pack.ts';
import { freshSeed, type Seed } from './random.ts';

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
export class Game extends Climb {
  readonly seed: Seed;
  /** Undefined once every prompt has been played. */
  prompt: LevelPrompt | undefined;
  private readonly decks: LevelPrompt[][];

  constructor(
    readonly pack: Pack,
    private readonly options: GameOptions = {},
  ) {
    super(
      pack.levels.map((prompts) => prompts.length),
      options.level ?? 1,
    );
    checkLevel(pack, this.level);
    this.seed = options.seed ?? freshSeed();
    this.decks = pack.levels.map((_, index) => deckOf(pack, index + 1, this.seed));
    this.turnUp();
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
    const prompt = this.current;
    const levelChange = this.advance(verdict?.ok ?? false);
    this.turnUp();
    return { prompt, verdict, levelChange };
  }

  private turnUp(): void {
    this.prompt = this.place && this.decks[this.place.level - 1]![this.place.index];
  }
}
