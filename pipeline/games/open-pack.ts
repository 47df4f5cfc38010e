import { listedWords } from '../graph/patterns.ts';
import type { WordSet } from '../graph/word-graph.ts';
import type { Manifest, PackRules, Prompt } from '../model/pack.ts';
import { checkLevel } from './draw.ts';
import { type GuessOptions, judgeGuess, type Verdict } from './guess.ts';
import type { Meanings } from './meanings.ts';
import { PackFiles, type PackReader } from './pack-files.ts';

/** A pack whose files are fetched when they are first needed, and only once. */
export interface OpenPack {
  lang: string;
  rules: PackRules;
  manifest: Manifest;
  /** The prompts of a level, from 1. */
  level(level: number): Promise<readonly Prompt[]>;
  /** The meanings of a level's examples, by word. A pack that was built without a glossary has none. */
  meanings(level: number): Promise<Meanings>;
  check(prompt: string, guess: string, options?: GuessOptions): Promise<Verdict>;
  /** The accepted words. Call it early to have them at hand by the first guess. */
  answers(): Promise<WordSet>;
}

/** A failure is not remembered, so a game can try again when the network is back. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** Opens a pack from the URL of its folder, or through a reader of your own. It fetches only the manifest. */
export async function openPack(source: string | URL | PackReader): Promise<OpenPack> {
  const files = await PackFiles.open(source);
  const { manifest } = files;
  const { lang, rules } = manifest;
  const levels = manifest.levels.map((level) => once(() => files.level(level)));
  const meanings = manifest.levels.map(({ level }) => once(() => files.meanings(level)));
  const answers = once(async (): Promise<WordSet> => (await files.graph())?.words ?? listedWords(await files.words()));
  return {
    lang,
    rules,
    manifest,
    answers,
    async level(level) {
      checkLevel(levels, level);
      return levels[level - 1]!();
    },
    async meanings(level) {
      checkLevel(levels, level);
      return meanings[level - 1]!();
    },
    check: async (prompt, guess, options) => judgeGuess(await answers(), rules, prompt, guess, options),
  };
}
