/** `trigraph-corpus/game`: all that a game needs, for Node and browsers alike. */
export { CorpusError } from '../errors.ts';
export type { Pattern, WordSet } from '../graph/word-graph.ts';
export type { GraphFile, LevelFile, Manifest, PackRules, Prompt, WordsFile } from '../model/pack.ts';
export { drawPrompts, type LevelPrompt } from './draw.ts';
export type { GuessOptions, Refusal, Verdict } from './guess.ts';
export { type OpenPack, openPack } from './open-pack.ts';
export { checkGuess, loadPack, type Pack } from './pack.ts';
export type { PackReader } from './pack-files.ts';
export { Party, type ProposalRefusal } from './party.ts';
export type { Seed } from './random.ts';
export { Game, type GameOptions, type Turn } from './solo.ts';
