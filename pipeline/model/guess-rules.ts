import type { Language } from '../language/languages.ts';
import { accentFoldingOf } from '../language/lookup.ts';
import type { PackRules, PruneSettings } from './pack.ts';
import { parsePromptLengths } from './prompt-lengths.ts';

/** The rules by which a build's guesses are checked, in its pack and in `why` alike. */
export function guessRules(language: Language, settings: PruneSettings): PackRules {
  return {
    minLength: settings.minLength,
    locale: language.code,
    alphabet: settings.anyLetters ? null : (language.alphabet ?? null),
    foldAccents: settings.foldAccents,
    accentFolding: accentFoldingOf(language),
    standIns: language.standIns,
    variants: language.variants,
    maxCompoundParts: language.compounds?.maxParts,
    promptLengths: parsePromptLengths(settings.promptLength ?? 3),
  };
}
