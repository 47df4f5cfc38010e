/** Folders that the user names, to pin, blend or compare what an earlier build left there. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CorpusError, inputError } from '../errors.ts';
import type { LevelPrompt } from '../games/draw.ts';
import { openPack } from '../games/open-pack.ts';
import type { WordGraph } from '../graph/word-graph.ts';
import { displayPath } from '../io/paths.ts';
import type { Language } from '../language/languages.ts';
import { baseCode, findLanguage } from '../language/lookup.ts';
import type { GlossarySource, Manifest, Meaning } from '../model/pack.ts';
import { DATABASE_FILE } from './database/corpus-file.ts';
import { readBetweenPublishes } from './read-pack.ts';
import { upgradeAnswers, upgradeManifest } from './upgrade.ts';

export function unfinishedError(dir: string): CorpusError {
  return new CorpusError(
    'no-build',
    `The build in ${displayPath(dir)} is unfinished.`,
    'Run its build again, without --until. What it has counted is kept.',
  );
}

/** Throws unless `dir` holds `file`. `user` is the option or the command that wants it. */
export function requireBuildFile(dir: string, file: string, user: string): void {
  if (existsSync(join(dir, file))) return;
  if (existsSync(join(dir, DATABASE_FILE))) throw unfinishedError(dir);
  const isFolder = statSync(dir, { throwIfNoEntry: false })?.isDirectory();
  const inside = isFolder && readdirSync(dir).find((name) => existsSync(join(dir, name, file)));
  throw new CorpusError(
    'no-build',
    isFolder ? `${displayPath(dir)} has no ${file}.` : `There is no folder ${displayPath(dir)}.`,
    `Give ${user} the folder of a finished build, such as ${inside ? displayPath(join(dir, inside)) : 'out/es'}.`,
  );
}

/** The languages that have results in `out`. A copy under another name, such as `es-old`, is not one. */
export function builtLanguages(out: string): string[] {
  const isBuilt = (name: string): boolean =>
    /^[a-z]{2,3}(-[A-Z\d]\w+)*$/.test(name) &&
    ['manifest.json', DATABASE_FILE].some((file) => existsSync(join(out, name, file)));
  return statSync(out, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(out).filter(isBuilt).sort() : [];
}

/** As `findLanguage`, but a made-up language is known too, once it has been built in `out`. */
export function findBuiltLanguage(typed: string, out: string): Language {
  return findLanguage(typed, (code) => existsSync(join(out, code)));
}

/** Whether `dir` is no pack itself, and has a folder for each language. */
export function holdsLanguages(dir: string): boolean {
  return builtLanguages(dir).length > 0 && !existsSync(join(dir, 'manifest.json'));
}

export function packFolder(dir: string, lang: string): string {
  return holdsLanguages(dir) ? join(dir, lang) : dir;
}

/** Regions do not matter: `en-GB` goes with `en`. */
export function requireLanguage(dir: string, found: string, wanted: string, user: string): void {
  if (baseCode(found) === baseCode(wanted)) return;
  throw inputError(
    `${displayPath(dir)} was built for the language ${found}, and not for ${wanted}.`,
    `Give ${user} a folder that was built with --lang ${wanted}.`,
  );
}

export interface BuiltPack {
  manifest: Manifest;
  /** Every prompt by its letters, from the first level to the last. */
  prompts: ReadonlyMap<string, LevelPrompt>;
  answers(): Promise<WordGraph>;
  /** Of the examples, by word. */
  meanings(): Promise<ReadonlyMap<string, Meaning>>;
}

/** The options that a pack was made with, by name. `glossaries` are the sources of its meanings. */
export function optionsOf(
  settings: Partial<Manifest['settings']>,
  glossaries: readonly GlossarySource[] = [],
): Record<string, unknown> {
  // A vocabulary that gives meanings is among those sources, though no --glossary named it.
  const names = glossaries.map(({ name }) => name).filter((name) => name !== settings.vocabulary);
  return { ...settings, glossary: names.join(', ') || undefined };
}

/** A failure names the folder, since a command may read several. */
export function openBuiltPack(dir: string, user: string): Promise<BuiltPack> {
  const inFolder = (error: unknown): never => {
    if (!(error instanceof CorpusError)) throw error;
    throw new CorpusError(error.code, `${displayPath(dir)}: ${error.message}`, error.hint, { cause: error });
  };
  return readBetweenPublishes(dir, async (read) => {
    requireBuildFile(dir, 'manifest.json', user);
    const pack = await openPack(read).catch(inFolder);
    const prompts = new Map<string, LevelPrompt>();
    for (let level = 1; level <= pack.manifest.levels.length; level++) {
      for (const prompt of await pack.level(level).catch(inFolder)) prompts.set(prompt.trigraph, { ...prompt, level });
    }
    async function meanings(): Promise<Map<string, Meaning>> {
      const levels = await Promise.all(pack.manifest.levels.map(({ level }) => pack.meanings(level))).catch(inFolder);
      return new Map(levels.flatMap(Object.entries));
    }
    return {
      manifest: upgradeManifest(pack.manifest),
      prompts,
      meanings,
      answers: () => pack.answers().then(upgradeAnswers, inFolder),
    };
  });
}
