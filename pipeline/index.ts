export { type BuildHooks, type BuildResult, buildCorpus } from './build.ts';
export { CorpusError, type ErrorCode } from './errors.ts';
export type { BuildEvent } from './events.ts';
export { LANGUAGES, type Language } from './language/languages.ts';
export type { LevelFile, Manifest, PackRules, Prompt, WordsFile } from './model/pack.ts';
export type { BuildOptions, Grading, Stage } from './options/options.ts';
export type { CorpusDatabase, LevelRow, Trigraph, Unigram } from './store/database/corpus-database.ts';
export { openCorpus } from './store/database/corpus-database.ts';
export { readPack } from './store/read-pack.ts';
