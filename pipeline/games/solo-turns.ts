import { usageError } from '../errors.ts';
import type { Prompt } from '../model/pack.ts';
import { checkLevel, deckOf, drawPrompts, type LevelPrompt } from './draw.ts';
import type { Verdict } from './guess.ts';
import type { Hint } from './hints.ts';
import { Ladder } from './ladder.ts';
import type { Pack } from './pack.ts';
import { freshSeed, type Seed } from './random.ts';
import { type GameOptions, isCount, type PlayedTurn, readSavedGame, type SavedGame } from './saved-game.ts';

export interface Turn {
  prompt: LevelPrompt;
  /** Absent for a pass. */
  verdict?: Verdict;
  /** 1 for a climb, -1 for a drop. */
  levelChange: number;
}

/** The turns of a solo game. `Game` and `OpenGame` add the way in which a level's prompts are come by. */
export abstract class SoloTurns extends Ladder {
  readonly seed: Seed;
  /** The prompt to play. */
  prompt: LevelPrompt | undefined;
  /** The turns so far, oldest first. */
  readonly history: PlayedTurn[] = [];
  protected readonly options: GameOptions;
  /** In a fixed round, the level of each turn. */
  protected roundLevels: number[] | undefined;
  private readonly played = new Set<string>();
  private readonly decks = new Map<number, LevelPrompt[]>();
  private hinted: SavedGame['hinted'];

  constructor(
    private readonly lang: string,
    levels: readonly unknown[],
    { seed, level, strict, round }: GameOptions,
  ) {
    super(levels.length, level ?? 1);
    checkLevel(levels, this.level);
    if (round !== undefined && !isCount(round, 1))
      throw usageError(`A round cannot have ${round} prompts.`, 'Give a whole number, from 1.');
    this.seed = seed ?? freshSeed();
    this.options = { seed: this.seed, level: level ?? undefined, strict, round };
  }

  toJSON(): SavedGame {
    const { lang, options, history, hinted } = this;
    return { format: 1, lang, options: { ...options }, history: [...history], hinted };
  }

  /** A save holds its prompts' letters, and not their places. So in a rebuilt pack the score stays, and none repeats. */
  protected static resume<Game extends SoloTurns>(
    parsed: unknown,
    lang: string,
    topLevel: number,
    start: (options: GameOptions) => Game,
  ): Game {
    const { options, history, hinted } = readSavedGame(parsed, lang);
    const game = start({ ...options, level: options.level && Math.min(options.level, topLevel) });
    for (const turn of history) game.record(turn);
    game.hinted = hinted;
    return game;
  }

  protected get current(): LevelPrompt {
    if (!this.prompt) throw usageError('Every prompt has been played.', 'Start a new game.');
    return this.prompt;
  }

  /** A fixed round takes the top of a level's deck at each turn, so its levels are all that it has to remember. */
  protected planRound(levels: Pack['levels']): void {
    const { round: count, level } = this.options;
    if (!count) return;
    this.roundLevels = drawPrompts({ levels }, { seed: this.seed, count, level }).map((prompt) => prompt.level);
    const hintedLevel = levels.findIndex((prompts) => prompts.some((prompt) => this.isHinted(prompt))) + 1;
    this.level = hintedLevel || (this.roundLevels[this.turns] ?? this.level);
  }

  /** Where to look for the next prompt, in order. */
  protected levelsToTry(): number[] {
    return this.roundLevels && this.turns >= this.roundLevels.length ? [] : this.nearestLevels();
  }

  /** The next prompt, if this level has one. A restored game first returns to the prompt that it had hints for. */
  protected drawFrom(level: number, prompts: readonly Prompt[]): LevelPrompt | undefined {
    const deck = this.decks.get(level) ?? deckOf(prompts, level, this.seed);
    this.decks.set(level, deck);
    const unplayed = deck.filter(({ trigraph }) => !this.played.has(trigraph));
    return unplayed.find((prompt) => this.isHinted(prompt)) ?? unplayed[0];
  }

  protected closeTurn(verdict?: Verdict): Turn {
    const { current: prompt, level } = this;
    const { trigraph } = prompt;
    this.record({ trigraph, level: prompt.level, isRight: verdict?.ok ?? false, hints: this.hintsTaken });
    this.prompt = undefined;
    return { prompt, verdict, levelChange: this.options.round ? 0 : this.level - level };
  }

  protected get hintsTaken(): number {
    return this.hinted && this.hinted.trigraph === this.prompt?.trigraph ? this.hinted.hints : 0;
  }

  protected takeHint(hints: readonly Hint[]): Hint | undefined {
    const hint = hints[this.hintsTaken];
    if (hint) this.hinted = { trigraph: this.current.trigraph, hints: this.hintsTaken + 1 };
    return hint;
  }

  /** The prompts that were missed, as far as these levels still have them. */
  protected missedIn(promptsOf: (level: number) => readonly Prompt[] | undefined): LevelPrompt[] {
    return this.history.flatMap(({ trigraph, level, isRight }) => {
      const prompt = isRight ? undefined : promptsOf(level)?.find((other) => other.trigraph === trigraph);
      return prompt ? { ...prompt, level } : [];
    });
  }

  private isHinted({ trigraph }: Prompt): boolean {
    return trigraph === this.hinted?.trigraph;
  }

  private record({ trigraph, level, isRight, hints }: PlayedTurn): void {
    this.history.push({ trigraph, level, isRight, hints });
    this.played.add(trigraph);
    this.hinted = undefined;
    this.advance(isRight, level);
    if (this.options.round) this.level = this.roundLevels?.[this.turns] ?? level;
  }
}
