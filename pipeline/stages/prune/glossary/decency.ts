/** Keeps out of the meanings what is kept out of the examples. */
import type { Language } from '../../../language/languages.ts';
import { baseCode, findLanguage } from '../../../language/lookup.ts';
import { offensiveTest } from '../../../language/offensive.ts';
import { normalize, TOKEN } from '../../../language/word.ts';
import type { Glossary, Sense, Volume } from '../../../model/glossary.ts';
import type { Build } from '../../context.ts';
import { offensiveForms } from '../filters/offensive.ts';

type Test = (word: string) => boolean;

/** Splits before each comma or semicolon that is outside brackets. */
const BETWEEN_SYNONYMS = /(?=[,;] (?![^()]*\)))/;

const holds = (text: string, language: Language, test: Test): boolean =>
  normalize(text, language).match(TOKEN)?.some(test) ?? false;

export class Decency {
  private constructor(
    private readonly language: Language,
    private readonly isHidden: Test,
    /** For each language of glosses, whether a text has a word that is not to be shown. */
    private readonly glossTests: ReadonlyMap<string | null, Test>,
  ) {}

  static async open({ settings, workspace }: Build, glossary: Glossary): Promise<Decency> {
    const { language } = settings;
    const { corpus } = await workspace.draft();
    const isHidden = corpus.unshowableTest();
    const glossTests = new Map<string, Test>();
    for (const code of new Set(glossary.flatMap(({ glossLanguage }) => glossLanguage ?? []))) {
      const isOwn = code === baseCode(language.code);
      const other = { ...findLanguage(code), dictionaries: [] };
      const test = isOwn
        ? isHidden
        : offensiveTest(other, new Set(settings.keepOffensive ? [] : await offensiveForms(other)));
      glossTests.set(code, (text) => holds(text, other, test));
    }
    return new Decency(language, isHidden, glossTests);
  }

  /** A word may be its own lemma: if it is shown at all, `--allow` has let it be. */
  allowsLemma(lemma: string, word: string): boolean {
    return !holds(lemma, this.language, (part) => part !== word && this.isHidden(part));
  }

  /** "rooster" for "cock, rooster". Nothing, if no part of the gloss can stand. */
  glossOf({ gloss = '' }: Sense, { glossLanguage }: Volume): string | undefined {
    const isUnfit = this.glossTests.get(glossLanguage);
    if (!isUnfit?.(gloss)) return gloss;
    const parts = gloss.split(BETWEEN_SYNONYMS);
    // What is left of a sentence would make no sense.
    if (parts.some((part) => isUnfit(part) && part.replace(/\(.*/, '').trim().split(' ').length > 4)) return undefined;
    return (
      parts
        .filter((part) => !isUnfit(part))
        .join('')
        .replace(/^[,;] /, '') || undefined
    );
  }
}
