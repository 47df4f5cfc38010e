/** `trigraph-corpus/game`: all that a game needs, for Node and browsers alike. */
export { CorpusError } from '../errors.ts';
export type { LevelFile, Manifest, PackRules, Prompt, WordsFile } from '../model/pack.ts';
export { checkGuess, type GuessOptions, type Refusal, type Verdict } from './guess.ts';
export { loadPack, type Pack, type PackReader } from './pack.ts';
export { Party, type ProposalRefusal } from './party.ts';
export type { Seed } from './random.ts';
export { drawPrompts, Game, type GameOptions, type LevelPrompt, type Turn } from './solo.ts';
