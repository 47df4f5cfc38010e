/** Keeps out of the meanings what is kept out of the examples. */
import type { Language } from '../../../language/languages.ts';
import { baseCode, findLanguage } from '../../../language/lookup.ts';
import { offensiveTest } from '../../../language/offensive.ts';
import { normalize, TOKEN } from '../../../language/word.ts';
import type { Sense, Volume } from '../../../model/glossary.ts';
import { listedOffensive, matureEntries, withEndings } from '../../../model/offensive-entries.ts';
import type { Settings } from '../../../options/settings.ts';
import type { Build } from '../../context.ts';

type Test = (word: string) => boolean;

/** Splits before each comma or semicolon that is outside brackets. */
const BETWEEN_SYNONYMS = /(?=[,;] (?![^()]*\)))/;

const holds = (text: string, language: Language, test: Test): boolean =>
  normalize(text, language).match(TOKEN)?.some(test) ?? false;

/** The words of another language that a gloss must not hold. Its dictionary is not read, since glosses seldom inflect. */
async function unfitWords(language: Language, { keepOffensive, hideMature }: Settings): Promise<Test> {
  // cuss has `hell` and `idiot`, which only a game for children would keep out of a meaning.
  const offensive = language.offensive && { ...language.offensive, cuss: hideMature ? language.offensive.cuss : [] };
  const listed = keepOffensive ? [] : await listedOffensive({ ...language, offensive });
  const isOffensive = offensiveTest(language, new Set(listed));
  const entries = hideMature ? withEndings(matureEntries(language), language.plurals ?? []) : [];
  const mature = new RegExp(`^(?:${entries.join('|').replaceAll('*', '.*') || '(?!)'})$`, 'u');
  return (word) => isOffensive(word) || mature.test(word);
}

export interface Decency {
  isHidden: Test;
  /** A word may be its own lemma, since it is shown only where the word itself is. */
  allowsLemma(lemma: string, word: string): boolean;
  glossOf(sense: Sense, volume: Volume): string | undefined;
}

export async function openDecency({ settings, workspace }: Build, volumes: readonly Volume[]): Promise<Decency> {
  const { corpus } = await workspace.draft();
  const isUnshowable = corpus.unshowableTest();
  const isHidden = (word: string): boolean => {
    const isAllowed = (settings.allow ?? settings.deny) ? corpus.history(word).isAllowed : null;
    return isAllowed === 0 || (isUnshowable(word) && !(isAllowed && corpus.word(word)?.hidden === null));
  };
  /** For each language of glosses, whether a text has a word that is not to be shown. */
  const glossTests = new Map<string | null, Test>();
  for (const code of new Set(volumes.flatMap(({ glossLanguage }) => glossLanguage ?? []))) {
    const language = findLanguage(code);
    const test = code === baseCode(settings.lang) ? isHidden : await unfitWords(language, settings);
    glossTests.set(code, (text) => holds(text, language, test));
  }
  return {
    isHidden,
    allowsLemma: (lemma, word) => !holds(lemma, settings.language, (part) => part !== word && isHidden(part)),
    glossOf: ({ gloss = '', isMature }, { glossLanguage }) =>
      isMature && settings.hideMature ? undefined : fitPartsOf(gloss, glossTests.get(glossLanguage)),
  };
}

/** "rooster" for "cock, rooster". Nothing, if no part of the gloss can stand. */
function fitPartsOf(gloss: string, isUnfit: Test | undefined): string | undefined {
  if (!isUnfit?.(gloss)) return gloss;
  const parts = gloss.split(BETWEEN_SYNONYMS);
  // What is left of a sentence would make no sense.
  if (parts.some((part) => isUnfit(part) && part.replace(/\(.*/, '').trim().split(' ').length > 4)) return undefined;
  const fit = parts.filter((part) => !isUnfit(part));
  return fit.join('').replace(/^[,;] /, '') || undefined;
}
