import {
  CENTRE,
  makeTarget,
  onTiles,
  SHORTEST_WORD,
  type Target,
  TILES,
  tilesFor,
  wordsOnTiles,
} from '../../games/puzzles/target.ts';
import { lettersOf } from '../../language/trigraphs.ts';
import type { SiteWords } from './files.ts';
import type { Rounds } from './rounds.ts';

/** It stands among the saved words, and is none. */
const REVEALED = '!';

export type Refusal = 'tooShort' | 'notOnTiles' | 'noCentre' | 'unknown' | 'foundBefore' | 'afterAnswers';

/** One grid, and the words that the player has found in it. */
export class TargetRound {
  readonly target: Target;
  readonly tiles: string[];
  /** Hidden words and compounds too, which score but are never listed. */
  private readonly accepted: string[];

  constructor(
    private readonly known: SiteWords,
    private readonly rounds: Rounds,
  ) {
    this.target = makeTarget(known, rounds.seed);
    this.tiles = lettersOf(this.target.letters);
    this.accepted = wordsOnTiles(known, this.tiles, known.rules.maxCompoundParts).sort(
      (a, b) => (known.countOf(b) ?? -1) - (known.countOf(a) ?? -1),
    );
  }

  get found(): string[] {
    return this.rounds.progress.split(' ').filter((word) => word && word !== REVEALED);
  }

  get isRevealed(): boolean {
    return this.rounds.progress.includes(REVEALED);
  }

  reveal(): void {
    if (!this.isRevealed) this.rounds.progress += ` ${REVEALED}`;
  }

  /** `crio`, `crío` and `crió` are one word on tiles. */
  isFound(word: string): boolean {
    return this.found.some((other) => this.spell(other) === this.spell(word));
  }

  usesEveryTile(word: string): boolean {
    return lettersOf(this.spell(word)).length === TILES;
  }

  /** Whether these tiles have the same words, in whatever order they stand. */
  hasTiles(tiles: readonly string[]): boolean {
    const keyOf = (some: readonly string[]): string => {
      const plain = some.map((tile) => this.spell(tile));
      return plain[CENTRE] + plain.toSorted().join('');
    };
    return keyOf(tiles) === keyOf(this.tiles);
  }

  /** Scores a normalised guess, or says why not. */
  guess(typed: string): { word: string; refusal?: Refusal } {
    const meanings = this.accepted.filter((word) => this.spell(word) === this.spell(typed));
    const word = meanings.includes(typed) ? typed : (meanings[0] ?? typed);
    const { length } = lettersOf(this.spell(typed));
    const used = tilesFor(this.spell(typed), this.tiles);
    const checks: [Refusal, boolean][] = [
      ['notOnTiles', length === 0 || used.length < length],
      ['tooShort', length < SHORTEST_WORD],
      ['noCentre', !used.includes(CENTRE)],
      ['unknown', meanings.length === 0],
      ['foundBefore', this.isFound(word)],
      ['afterAnswers', this.isRevealed],
    ];
    const refusal = checks.find(([, applies]) => applies)?.[0];
    if (!refusal) this.rounds.progress += ` ${word}`;
    return { word, refusal };
  }

  private spell(word: string): string {
    return onTiles(this.known.rules, word);
  }
}
