/** What `JSON.stringify(game)` writes. It names no answer, so a server may hand it to the player. */
import { inputError } from '../errors.ts';
import type { GuessOptions } from './guess.ts';
import type { Seed } from './random.ts';

export interface GameOptions extends GuessOptions {
  seed?: Seed | undefined;
  level?: number | undefined;
  /** Play the prompts that `drawPrompts` gives for this count, whatever the answers are. */
  round?: number | undefined;
}

export interface PlayedTurn {
  trigraph: string;
  level: number;
  isRight: boolean;
  /** How many hints were taken. */
  hints: number;
}

export interface SavedGame {
  format: 1;
  lang: string;
  options: GameOptions;
  history: readonly PlayedTurn[];
  /** The hints taken for a prompt that is still to be answered. */
  hinted?: Pick<PlayedTurn, 'trigraph' | 'hints'> | undefined;
}

export const isCount = (value: unknown, least = 0): boolean => Number.isInteger(value) && Number(value) >= least;

const isHinted = (turn: SavedGame['hinted']): boolean => typeof turn?.trigraph === 'string' && isCount(turn.hints);
const isTurn = (turn: PlayedTurn): boolean =>
  isHinted(turn) && isCount(turn.level, 1) && typeof turn.isRight === 'boolean';

function isSound({ options, history, hinted }: SavedGame): boolean {
  return (
    ['string', 'number'].includes(typeof options?.seed) &&
    [options.level, options.round].every((value) => value === undefined || isCount(value, 1)) &&
    Array.isArray(history) &&
    history.every(isTurn) &&
    (hinted === undefined || isHinted(hinted))
  );
}

/** Throws unless `parsed` is a saved game that a pack of this language can take up. */
export function readSavedGame(parsed: unknown, lang: string): SavedGame {
  const saved = parsed as SavedGame | undefined;
  if (Number(saved?.format) > 1)
    throw inputError(`The saved game has the newer format ${saved?.format}.`, 'Upgrade trigraph-corpus.');
  if (saved?.format !== 1 || !isSound(saved))
    throw inputError('That is not a saved game.', 'Save with JSON.stringify(game), and restore its JSON.parse.');
  if (saved.lang !== lang)
    throw inputError(`The game was saved in ${saved.lang}, and the pack is ${lang}.`, 'Restore it with its own pack.');
  return saved;
}
