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

export const NO_GRAPHS: LaterGraphs = { words: NO_WORDS, guesses: NO_WORDS, inflections: NO_WORDS, nouns: NO_WORDS };

export function needsCorpusWords({
  optionalInflections,
  accentlessList,
  lacksAccents = false,
}: DictionaryForms): boolean {
  return optionalInflections.length > 0 || accentlessList !== undefined || lacksAccents;
}

/** What a corpus tells of the accents that a list lacks. */
export interface Accents {
  /** Where the dictionary is that list: the graph of its words, with their accents restored. */
  restored?: string;
  /** Where the list fills the dictionaries' holes: the corpus's spellings of those words, by their plain forms. */
  spellings?: Map<string, string>;
}

/** `corpusWords` are commonest first. `onLexicon` takes the words of `words.json`, in order, as JSON arrays. */
export async function fitToCorpus(
  forms: DictionaryForms,
  language: Language,
  switches: Switches,
  corpusWords: readonly string[],
  onLexicon: (words: string) => void,
  cache: CachePlace,
): Promise<Accents> {
  const builder = new GraphBuilder();
  let plain = new WordGraph(forms.plain);
  if (forms.lacksAccents) {
    const { accented, replaced } = restoreAccents(plain, language, corpusWords);
    const kept = builder.without(builder.load(plain), builder.words(replaced));
    const words = builder.toText(builder.union(kept, builder.words(accented.filter(shapeTest(language, switches)))));
    inJsonArrays(new WordGraph(words), onLexicon);
    return { restored: words };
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

  if (!forms.accentlessList) return {};
  const missing = await holesIn(forms, language, cache);
  return { spellings: spellingsSeen(language, missing, plain, corpusWords) };
}

export interface Holes {
  forms: DictionaryForms;
  /** The graph that has them. */
  words: string;
  spellings: Map<string, string>;
}

/** Gives the graph with those words of the list without accents whose spelling can be told. */
export async function fillHoles(
  { forms, words, spellings }: Holes,
  language: Language,
  switches: Switches,
  cache: CachePlace,
): Promise<string> {
  const builder = new GraphBuilder();
  const missing = await holesIn(forms, language, cache);
  const accented = accentedWords(language, missing, spellings).filter(shapeTest(language, switches));
  const added = withLastParts(builder, builder.words(accented), language);
  return builder.toText(builder.union(builder.load(new WordGraph(words)), added));
}

async function holesIn(forms: DictionaryForms, language: Language, cache: CachePlace): Promise<string[]> {
  const find = (): string => missingWords(new WordGraph(forms.plain), forms.accentlessList!, language).join('\n');
  return (await cached(cache, 'missing', forms.isPartial && forms.plain, find)).split('\n');
}
