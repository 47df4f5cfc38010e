import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CorpusError, explain, usageError } from '../errors.ts';
import { displayPath } from '../io/paths.ts';
import type { Language } from '../language/languages.ts';
import { builtLanguages, findBuiltLanguage } from '../store/built-pack.ts';
import { type CorpusDatabase, noBuildError, openCorpus } from '../store/database/corpus-database.ts';
import { DATABASE_FILE, stepsAt } from '../store/database/corpus-file.ts';
import { outdatedStages } from '../store/database/steps.ts';
import { ownedPack } from '../store/publish/pack-contents.ts';
import { settlePack } from '../store/publish/pack-publisher.ts';
import { tell } from './output.ts';

export interface BuildChoice {
  lang?: string;
  out: string;
}

export function chooseLanguage({ lang, out }: BuildChoice): Language {
  if (lang) return findBuiltLanguage(lang, out);
  const built = builtLanguages(out);
  if (built.length > 1 && !built.includes('en')) {
    throw usageError(`${displayPath(out)} holds several languages.`, `Add --lang with one of ${built.join(', ')}.`);
  }
  return findBuiltLanguage(built.length === 1 ? built[0]! : 'en', out);
}

/** Opens a build that has at least been pruned. */
export function openPruned(choice: BuildChoice): CorpusDatabase {
  const language = chooseLanguage(choice);
  const corpus = openCorpus({ lang: language.code, out: choice.out });
  if (!corpus.steps.prune) throw noBuildError(language, choice.out);
  warnOfOutdated(outdatedStages(corpus.steps).filter((stage) => stage !== 'export'));
  return corpus;
}

export function warn(message: string): void {
  tell(`warning: ${message}`);
}

function warnOfOutdated(stages: readonly string[], where = ''): void {
  if (stages.length === 0) return;
  warn(`the results of ${stages.join(', ')}${where} are out of date. Build again to renew them.`);
}

export function hasPack(out: string, code: string): boolean {
  return existsSync(join(out, code, 'manifest.json')) || ownedPack(join(out, code)).isUnsettled;
}

/** The folder of a pack that is to be read. It finishes an interrupted publish, and warns if the pack is outdated. */
export async function requirePack(language: Language, out: string): Promise<string> {
  const dir = join(out, language.code);
  await settlePack(dir, warn);
  if (!hasPack(out, language.code)) throw noBuildError(language, out);
  try {
    warnOfOutdated(outdatedStages(stepsAt(join(dir, DATABASE_FILE))), ` in ${displayPath(dir)}`);
  } catch (error) {
    // A pack can be used without the database beside it, whatever is wrong with that.
    if (!(explain(error) instanceof CorpusError)) throw error;
  }
  return dir;
}
