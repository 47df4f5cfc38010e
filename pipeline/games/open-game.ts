import { usageError } from '../errors.ts';
import type { LevelPrompt } from './draw.ts';
import type { Verdict } from './guess.ts';
import { type Hint, hintsFor } from './hints.ts';
import { requireOpen } from './loaded.ts';
import type { OpenPack } from './open-pack.ts';
import type { Pack } from './pack.ts';
import type { GameOptions } from './saved-game.ts';
import { SoloTurns, type Turn } from './solo-turns.ts';

/**
 * `Game` for an opened pack, with the same prompts and saves. It fetches a level when the player gets there, and the
 * levels of a fixed round at its start.
 */
export class OpenGame extends SoloTurns {
  /** Whether `ready()` has found that every prompt has been played. */
  isOver = false;

  constructor(
    readonly pack: OpenPack,
    options: GameOptions = {},
  ) {
    requireOpen(pack);
    super(pack.lang, pack.manifest.levels, options);
  }

  static restore(pack: OpenPack, parsed: unknown): OpenGame {
    requireOpen(pack);
    return SoloTurns.resume(parsed, pack.lang, pack.manifest.levels.length, (options) => new OpenGame(pack, options));
  }

  /** Fetches the next prompt, which is undefined once all have been played. After a failure, call it again. */
  async ready(): Promise<LevelPrompt | undefined> {
    const { round, level: onlyLevel } = this.options;
    if (round && !this.roundLevels)
      this.planRound(await this.fetchLevels((level) => !onlyLevel || level === Number(onlyLevel)));
    const { turns } = this;
    for (const level of this.levelsToTry()) {
      const prompts = await this.pack.level(level);
      if (this.turns !== turns) return this.ready();
      this.prompt ??= this.drawFrom(level, prompts);
      if (this.prompt) break;
    }
    this.isOver = !this.prompt;
    return this.prompt;
  }

  async guess(word: string): Promise<Turn> {
    return this.endTurn(await this.inThisTurn(this.pack.check(this.current.trigraph, word, this.options)));
  }

  pass(): Turn {
    return this.endTurn();
  }

  /** Ends the turn with a verdict from `pack.check`, or with none for a pass. */
  endTurn(verdict?: Verdict): Turn {
    return this.closeTurn(verdict);
  }

  async hint(): Promise<Hint | undefined> {
    return this.takeHint(await this.inThisTurn(this.hints()));
  }

  async hintsGiven(): Promise<Hint[]> {
    return this.hintsTaken > 0 ? (await this.hints()).slice(0, this.hintsTaken) : [];
  }

  async missed(): Promise<LevelPrompt[]> {
    const wanted = new Set(this.history.filter(({ isRight }) => !isRight).map(({ level }) => level));
    const levels = await this.fetchLevels((level) => wanted.has(level));
    return this.missedIn((level) => levels[level - 1]);
  }

  protected override get current(): LevelPrompt {
    if (!this.prompt && !this.isOver)
      throw usageError('There is no prompt yet.', 'Await game.ready() before each turn.');
    return super.current;
  }

  /** The other levels are left empty. */
  private fetchLevels(isWanted: (level: number) => boolean): Promise<Pack['levels']> {
    return Promise.all(this.pack.manifest.levels.map(({ level }) => (isWanted(level) ? this.pack.level(level) : [])));
  }

  private async hints(): Promise<Hint[]> {
    const { current, pack } = this;
    return hintsFor(current, pack.rules, await pack.meanings(current.level));
  }

  /** A slow answer must not be put down to the prompt after its own. */
  private async inThisTurn<Value>(fetching: Promise<Value>): Promise<Value> {
    const { turns } = this;
    const value = await fetching;
    if (this.turns !== turns) throw usageError('That turn has already ended.', 'Await one move before the next.');
    return value;
  }
}
