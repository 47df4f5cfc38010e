import { Climb } from '../../games/climb.ts';
import { deckOf, type LevelPrompt } from '../../games/draw.ts';
import type { OpenPack } from '../../games/open-pack.ts';

/** The solo game, with the prompts that `Game` gives for the seed. It fetches each level when it gets there. */
export class SavedGame extends Climb {
  /** All that has to be saved: a 1 for each right answer, and a 0 for each miss. */
  history = '';

  constructor(
    readonly pack: OpenPack,
    readonly seed: string,
    history: string,
  ) {
    super(pack.manifest.levels.map(({ trigraphs }) => trigraphs));
    for (const mark of history) if (!this.isOver) this.record(mark === '1');
  }

  /** Ends the turn, and returns the change of level. */
  record(isRight: boolean): number {
    this.history += Number(isRight);
    return this.advance(isRight);
  }

  async prompt(): Promise<LevelPrompt | undefined> {
    if (!this.place) return undefined;
    const { level, index } = this.place;
    const levels = Object.assign([], { [level - 1]: await this.pack.level(level) });
    return deckOf({ levels }, level, this.seed)[index];
  }
}
