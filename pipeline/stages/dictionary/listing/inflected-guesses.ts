/** Inflects a language's extra guesses by its dictionaries' own rules. */
import { END, type GraphBuilder, type Paradigm } from '../../../graph/graph-builder.ts';
import { foldingTo } from '../../../graph/patterns.ts';
import { MARKS, type WordGraph } from '../../../graph/word-graph.ts';
import type { Language } from '../../../language/languages.ts';
import { remember } from '../../../remember.ts';
import type { Inflector } from '../hunspell/affixes.ts';
import { Expander } from './expander.ts';
import type { ExtraGuess } from './extra-guesses.ts';

type Inflect = (word: string) => Paradigm;

/** `known` are the dictionaries' words. A guess whose model they lack is taken as it stands. */
export function inflectGuesses(
  builder: GraphBuilder,
  language: Language,
  inflectors: readonly Inflector[],
  known: WordGraph,
  guesses: readonly ExtraGuess[],
): Paradigm[] {
  const { accentFolding = {}, compounds } = language;
  const anyPart = builder.words(['', MARKS.begins, MARKS.ends]);
  const asItStands: Inflect = (stem) => ({ stem, endings: END });

  function inflectingLike(model: string): Inflect {
    for (const inflector of inflectors) {
      const flags = inflector.flagsOf(model);
      if (!flags) continue;
      const expander = new Expander(builder, inflector, language, new Set());
      return (word) => {
        const { stem, all } = expander.expand({ headword: word, stored: word, flags });
        return { stem, endings: all };
      };
    }
    return asItStands;
  }

  // English `video` in French would pass for a word, where it is `vidéo` without its accent.
  const lacksAccent = (word: string): boolean =>
    !known.has(word) && known.matching(foldingTo(word, accentFolding), { limit: 1 }).length > 0;
  const byModel = new Map<string, Inflect>();
  return guesses.flatMap(({ word, model, isNoun }) => {
    if (lacksAccent(word)) return [];
    // Where the dictionary's nouns join freely, so do these: `Streamingdienst`.
    if (isNoun && !model && compounds?.links && word.length >= compounds.shortestPart) {
      return { stem: word, endings: anyPart };
    }
    return (model ? remember(byModel, model, () => inflectingLike(model)) : asItStands)(word);
  });
}
