import type { Language } from '../language/languages.ts';
import { accentFoldingOf } from '../language/lookup.ts';
import type { PackRules, PruneSettings } from './pack.ts';
import { parsePromptLengths } from './prompt-lengths.ts';

/** A variant letter that the alphabet lacks is in no dictionary, so in a guess it stands for the plain one: `cliché`. */
export function standInsOf({ standIns, variants = {}, alphabet }: Language): PackRules['standIns'] {
  const foreign = Object.entries(variants).filter(([letter]) => alphabet && !alphabet.includes(letter));
  const capitals = foreign.map(([letter, plain]) => [letter.toUpperCase(), plain]);
  return foreign.length > 0 ? { ...standIns, ...Object.fromEntries([...foreign, ...capitals]) } : standIns;
}

/** The rules by which a build's guesses are checked, in its pack and in `why` alike. */
export function guessRules(language: Language, settings: PruneSettings): PackRules {
  return {
    minLength: settings.minLength,
    locale: language.code,
    alphabet: settings.anyLetters ? null : (language.alphabet ?? null),
    foldAccents: settings.foldAccents,
    accentFolding: accentFoldingOf(language),
    standIns: standInsOf(language),
    variants: language.variants,
    maxCompoundParts: language.compounds?.maxParts,
    promptLengths: parsePromptLengths(settings.promptLength ?? 3),
  };
}
