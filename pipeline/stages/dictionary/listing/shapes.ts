/** Which spellings may enter a graph of accepted words. */
import type { GraphBuilder, Node } from '../../../graph/graph-builder.ts';
import { MARKS } from '../../../graph/word-graph.ts';
import { foldAccents } from '../../../language/accents.ts';
import type { Language } from '../../../language/languages.ts';
import { alphabetPattern } from '../../../language/lookup.ts';
import { isWord } from '../../../language/word.ts';
import { type Switches, shapeRules } from '../../../model/rules.ts';

export function shapeTest(language: Language, switches: Switches): (word: string) => boolean {
  const faultOf = shapeRules(language, switches);
  const { variants } = language;
  return (word) => isWord(word) && !faultOf(variants ? foldAccents(word, variants) : word);
}

export function letterTest(language: Language, { anyLetters }: Switches): (letter: string) => boolean {
  const alphabet = anyLetters ? /[\p{L}\p{M}'·-]/u : alphabetPattern(language);
  return (letter) => alphabet.test(letter) && letter === letter.toLowerCase();
}

/** Marks the words that may end a compound, where any word that is long enough may. */
export function withLastParts(builder: GraphBuilder, words: Node, { compounds }: Language): Node {
  return compounds?.endsInAnyWord ? builder.marked(words, compounds.shortestPart + 1, MARKS.ends) : words;
}
