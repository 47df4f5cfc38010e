/** The little of a dictionary's listing that depends on the corpus. */
import { GraphBuilder } from '../../../graph/graph-builder.ts';
import { inJsonArrays } from '../../../graph/json-arrays.ts';
import { NO_WORDS, WordGraph } from '../../../graph/word-graph.ts';
import type { Language } from '../../../language/languages.ts';
import { type CachePlace, cached } from '../cache.ts';
import { accentedWords, missingWords, spellingsSeen } from './accentless.ts';
import type { DictionaryForms, LaterGraphs } from './lister.ts';
import { inflectionsSeen } from './plain-list.ts';
import { restoreAccents } from './restored-accents.ts';
import { letterTest, type Switches, shapeTest, withLastParts } from './shapes.ts';

export const NO_GRAPHS: LaterGraphs = { guesses: NO_WORDS, inflections: NO_WORDS, nouns: NO_WORDS };

export function needsCorpusWords({
  optionalInflections,
  accentlessList,
  lacksAccents = false,
}: DictionaryForms): boolean {
  return optionalInflections.length > 0 || accentlessList !== undefined || lacksAccents;
}

/**
 * Gives the graph of the words that count towards prompts. `corpusWords` are commonest first. `onLexicon` takes the
 * words of `words.json`, in order, as JSON arrays.
 */
export async function fitToCorpus(
  forms: DictionaryForms,
  language: Language,
  switches: Switches,
  corpusWords: readonly string[],
  onLexicon: (words: string) => void,
  cache: CachePlace,
): Promise<string> {
  const builder = new GraphBuilder();
  const ofDictionaries = new WordGraph(forms.plain);
  let plain = ofDictionaries;
  if (forms.lacksAccents) {
    const { accented, replaced } = restoreAccents(plain, language, corpusWords);
    const kept = builder.without(builder.load(plain), builder.words(replaced));
    const words = builder.toText(builder.union(kept, builder.words(accented.filter(shapeTest(language, switches)))));
    inJsonArrays(new WordGraph(words), onLexicon);
    return words;
  }
  if (forms.optionalInflections.length > 0) {
    const seen = inflectionsSeen(builder, forms.optionalInflections, corpusWords);
    const fit = builder.spelledWith(
      builder.without(seen, builder.words(forms.forbidden)),
      letterTest(language, switches),
    );
    plain = new WordGraph(builder.toText(builder.union(builder.load(plain), fit)));
  }
  inJsonArrays(plain, onLexicon);

  const { accentlessList: list, isPartial } = forms;
  if (!list) return forms.words;
  const find = (): string => missingWords(ofDictionaries, list, language).join('\n');
  const missing = (await cached(cache, 'missing', isPartial && forms.plain, find)).split('\n');
  const seen = spellingsSeen(language, missing, plain, corpusWords);
  // Only a large corpus has a spelling to add to the starter's, so most builds share one entry.
  return cached(cache, 'accented', [isPartial && forms.words, [...seen.values()].sort()], () => {
    const accented = accentedWords(language, missing, seen).filter(shapeTest(language, switches));
    const added = withLastParts(builder, builder.words(accented), language);
    return builder.toText(builder.union(builder.load(new WordGraph(forms.words)), added));
  });
}
