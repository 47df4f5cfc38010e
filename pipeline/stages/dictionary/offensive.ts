/** A language's offensive words in all their forms. */
import { isMark, MARKS, type WordGraph } from '../../graph/word-graph.ts';
import type { Language } from '../../language/languages.ts';
import { normalize, splitWords } from '../../language/word.ts';
import { listedOffensive } from '../../model/offensive-entries.ts';
import { type DictionarySource, readHunspell, readInstalled } from './files.ts';
import { type Entry, Inflector } from './hunspell/affixes.ts';
import { Deriver } from './listing/derived.ts';

/** The inflected and derived forms of the entries that `isWanted` picks by their lower-case headword. */
function formsIn(
  inflectors: readonly Inflector[],
  language: Language,
  isWanted: (headword: string, entry: Entry) => boolean,
): Set<string> {
  const deriver = new Deriver(language);
  const forms = new Set<string>();
  for (const inflector of inflectors) {
    const entries = inflector.entriesWhere((entry) => isWanted(entry.headword.toLowerCase(), entry));
    for (const entry of entries) {
      for (const form of inflector.formsOf(entry)) forms.add(normalize(form, language));
      if (!language.derivation) continue;
      const derived = inflector.basesOf(entry).flatMap((base) => deriver.derive(inflector.suffixedForms(base)));
      for (const { stems, endings } of derived) {
        for (const stem of stems) for (const ending of endings) forms.add(normalize(stem + ending, language));
      }
    }
  }
  return forms;
}

/**
 * The words and their inflections, from the language's dictionaries and from the user's. An inflection that is a
 * word in its own right is spared: `butter` is not to be read as `butt` with an ending.
 */
export function withInflections(
  words: ReadonlySet<string>,
  language: Language,
  dictionary?: DictionarySource,
): string[] {
  if (words.size === 0) return [];
  const files = (language.dictionaries ?? []).map(readInstalled);
  if (dictionary?.kind === 'hunspell') files.push(readHunspell(dictionary.path));
  const inflectors = files.map((pair) => new Inflector(pair));
  const inflections = formsIn(inflectors, language, (headword) => words.has(headword));
  // An entry without flags may be no more than an irregular form of the word.
  const spared = formsIn(
    inflectors,
    language,
    (headword, { flags }) => flags.length > 0 && inflections.has(headword) && !words.has(headword),
  );
  return [...new Set([...words, ...[...inflections].filter((form) => !spared.has(form))])];
}

export async function offensiveForms(language: Language, dictionary?: DictionarySource): Promise<string[]> {
  const innocent = new Set(splitWords(language.offensive?.innocent));
  const listed = await listedOffensive(language);
  return withInflections(listed, language, dictionary).filter((form) => !innocent.has(form));
}

/** The graph's offensive words, and its offensive parts of compounds with their marks. It has to test every word. */
export function offensiveIn(graph: WordGraph, isOffensive: (word: string) => boolean): string[] {
  const { alphabet, firstEdge, isWordEnd, letters, targets } = graph;
  const marks = alphabet.map(isMark);
  const found: string[] = [];
  function visit(node: number, word: string): void {
    if (isWordEnd[node] && isOffensive(word)) found.push(word);
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const longer = word + alphabet[letters[edge]!];
      if (!marks[letters[edge]!]) visit(targets[edge]!, longer);
      else if (!longer.endsWith(MARKS.barred) && isOffensive(word)) takeAll(targets[edge]!, longer);
    }
  }
  // A first part's mark may be followed by the initials of the next.
  function takeAll(node: number, entry: string): void {
    if (isWordEnd[node]) found.push(entry);
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) found.push(entry + alphabet[letters[edge]!]);
  }
  visit(graph.root, '');
  return found;
}
