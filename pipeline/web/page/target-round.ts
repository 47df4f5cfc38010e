import {
  answersTo,
  CENTRE,
  type GridAnswers,
  makeTarget,
  onTiles,
  SHORTEST_WORD,
  TILES,
  tilesFor,
  wordsOnTiles,
} from '../../games/puzzles/target.ts';
import { lettersOf } from '../../language/trigraphs.ts';
import type { SiteWords } from './files.ts';
import { recall, remember } from './memory.ts';
import type { Rounds } from './rounds.ts';

/** It stands among the saved words, and is none. */
const REVEALED = '!';

export type Refusal = 'tooShort' | 'notOnTiles' | 'noCentre' | 'unknown' | 'foundBefore' | 'afterAnswers';

export function wordsIn(progress: string): string[] {
  return progress.split(' ').filter((word) => word && word !== REVEALED);
}

function tilesIn({ rules }: SiteWords, word: string): string[] {
  return lettersOf(onTiles(rules, word));
}

export function usesEveryTile(known: SiteWords, word: string): boolean {
  return tilesIn(known, word).length === TILES;
}

/** False for no words. */
export function canSpellAll(known: SiteWords, tiles: readonly string[], words: readonly string[]): boolean {
  const plainTiles = tilesIn(known, tiles.join(''));
  const canSpell = (word: string): boolean =>
    tilesFor(onTiles(known.rules, word), plainTiles).length === tilesIn(known, word).length;
  return words.length > 0 && words.every(canSpell);
}

export function longestFirst(known: SiteWords, words: readonly string[]): string[] {
  return words.toSorted((a, b) => tilesIn(known, b).length - tilesIn(known, a).length);
}

/** The same for every order of the same tiles. Another centre still gives away most words, and the longest. */
export function lettersKey(known: SiteWords, tiles: readonly string[]): string {
  return `solved.${known.language.code}.${tilesIn(known, tiles.join('')).sort().join('')}`;
}

/** Notes that the solver has listed these tiles' words, for any grid that has them now or later. */
export function markSolved(known: SiteWords, tiles: readonly string[]): void {
  remember(lettersKey(known, tiles), 1);
}

/** One grid, and the words that the player has found in it. */
export class TargetRound {
  readonly answers: GridAnswers;
  readonly tiles: string[];
  /** Hidden words and those that only a rule makes too, which score but are never listed. */
  private readonly accepted: string[];
  /** A new build may give the seed other letters, so a grid that is begun keeps its own. */
  private readonly tilesKey: string;

  constructor(
    readonly known: SiteWords,
    private readonly rounds: Rounds,
  ) {
    this.tilesKey = `${rounds.name}.tiles.${rounds.id}`;
    const letters = recall(this.tilesKey) ?? makeTarget(known, rounds.id).letters;
    this.answers = answersTo(known, letters);
    this.tiles = lettersOf(letters);
    this.accepted = wordsOnTiles(known, this.tiles, known.rules.maxCompoundParts).sort(
      (a, b) => known.countOf(b) - known.countOf(a),
    );
  }

  get found(): string[] {
    return wordsIn(this.rounds.progress);
  }

  get isRevealed(): boolean {
    return this.rounds.progress.includes(REVEALED) || Boolean(recall(lettersKey(this.known, this.tiles)));
  }

  reveal(): void {
    if (!this.isRevealed) this.save(REVEALED);
  }

  /** `crio`, `crío` and `crió` are one word on tiles. */
  isFound(word: string): boolean {
    return this.found.some((other) => this.onTiles(other) === this.onTiles(word));
  }

  /** Scores a normalised guess, or says why not. */
  guess(typed: string): { meant: string; refusal?: Refusal } {
    const spellings = this.accepted.filter((word) => this.onTiles(word) === this.onTiles(typed));
    const word = spellings.includes(typed) ? typed : (spellings[0] ?? typed);
    const { length } = lettersOf(this.onTiles(typed));
    const used = tilesFor(this.onTiles(typed), this.tiles);
    const checks: [Refusal, boolean][] = [
      ['notOnTiles', length === 0 || used.length < length],
      ['tooShort', length < SHORTEST_WORD],
      ['noCentre', !used.includes(CENTRE)],
      ['unknown', spellings.length === 0],
      ['foundBefore', this.isFound(word)],
      ['afterAnswers', this.isRevealed],
    ];
    const refusal = checks.find(([, applies]) => applies)?.[0];
    if (!refusal) this.save(word);
    return { meant: word, refusal };
  }

  private save(move: string): void {
    remember(this.tilesKey, this.tiles.join(''));
    this.rounds.progress += ` ${move}`;
  }

  private onTiles(word: string): string {
    return onTiles(this.known.rules, word);
  }
}
