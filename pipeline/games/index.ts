/** `trigraph-corpus/game`: all that a game needs, for Node and browsers alike. */
export { CorpusError } from '../errors.ts';
export type { Pattern, WordSet } from '../graph/word-graph.ts';
export type {
  GraphFile,
  LevelFile,
  Manifest,
  Meaning,
  MeaningsFile,
  PackRules,
  Prompt,
  WordsFile,
} from '../model/pack.ts';
export { drawPrompts, type LevelPrompt } from './draw.ts';
export type { GuessOptions, Refusal, Verdict } from './guess.ts';
export type { Hint } from './hints.ts';
export type { Meanings } from './meanings.ts';
export { OpenGame } from './open-game.ts';
export { type OpenPack, openPack } from './open-pack.ts';
export { checkGuess, type LoadOptions, loadPack, type Pack } from './pack.ts';
export type { PackReader } from './pack-files.ts';
export { Party, type ProposalRefusal } from './party.ts';
export type { Seed } from './random.ts';
export type { GameOptions, PlayedTurn, SavedGame } from './saved-game.ts';
export { Game } from './solo.ts';
export type { Turn } from './solo-turns.ts';
