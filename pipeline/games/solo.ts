import type { LevelPrompt } from './draw.ts';
import type { Verdict } from './guess.ts';
import { type Hint, hintsFor } from './hints.ts';
import { requireLoaded } from './loaded.ts';
import { checkGuess, type Pack } from './pack.ts';
import type { GameOptions } from './saved-game.ts';
import { SoloTurns, type Turn } from './solo-turns.ts';

/** Trígrafos for one player: three right in a row climb a level, and two misses running drop one. */
export class Game extends SoloTurns {
  constructor(
    readonly pack: Pack,
    options: GameOptions = {},
  ) {
    requireLoaded(pack, 'Game');
    super(pack.lang, pack.levels, options);
    this.planRound(pack.levels);
    this.turnUp();
  }

  /** Takes up a game from the parsed result of `JSON.stringify(game)`. */
  static restore(pack: Pack, parsed: unknown): Game {
    requireLoaded(pack, 'Game.restore');
    const game = SoloTurns.resume(parsed, pack.lang, pack.levels.length, (options) => new Game(pack, options));
    game.planRound(pack.levels);
    game.turnUp();
    return game;
  }

  /** Whether every prompt has been played. Then `prompt` is undefined. */
  get isOver(): boolean {
    return !this.prompt;
  }

  guess(word: string): Turn {
    return this.endTurn(checkGuess(this.pack, this.current.trigraph, word, this.options));
  }

  pass(): Turn {
    return this.endTurn();
  }

  /** The next hint for this prompt, or undefined when all have been given. The turn goes on. */
  hint(): Hint | undefined {
    return this.takeHint(this.hints());
  }

  /** The hints taken for this prompt, to show them again in a restored game. */
  hintsGiven(): Hint[] {
    return this.hintsTaken > 0 ? this.hints().slice(0, this.hintsTaken) : [];
  }

  /** The prompts that were passed or answered wrongly, oldest first. */
  missed(): LevelPrompt[] {
    return this.missedIn((level) => this.pack.levels[level - 1]);
  }

  private hints(): Hint[] {
    const { current, pack } = this;
    return hintsFor(current, pack.rules, pack.meaningsByLevel?.[current.level - 1]);
  }

  private endTurn(verdict?: Verdict): Turn {
    const turn = this.closeTurn(verdict);
    this.turnUp();
    return turn;
  }

  private turnUp(): void {
    this.prompt = undefined;
    for (const level of this.levelsToTry()) this.prompt ??= this.drawFrom(level, this.pack.levels[level - 1]!);
  }
}
