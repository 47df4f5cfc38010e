/** The words that only one of two packs accepts. */
import { isLongEnough, spellingsMeant } from '../games/guess.ts';
import { MARKS, type Pattern, type WordGraph } from '../graph/word-graph.ts';
import { compareCodePoints } from '../language/word.ts';
import type { PackRules } from '../model/pack.ts';
import type { BuiltPack } from '../store/built-pack.ts';

type WordChanges = Record<'added' | 'removed', string[]>;

interface Answers {
  graph: WordGraph;
  rules: PackRules;
}

/** A part is left out where another change implies it: its own word's, or that of the rule for compounds. */
type Entries = Record<'words' | 'parts' | 'barred', string[]>;

async function answersOf({ manifest, answers }: BuiltPack): Promise<Answers> {
  return { graph: await answers(), rules: manifest.rules };
}

function accepts({ graph, rules }: Answers, guess: string): boolean {
  if (graph.has(guess)) return isLongEnough(rules, guess);
  // This spares a pack without such rules a search for each of the millions of words that it lacks.
  if (!rules.variants && !rules.maxCompoundParts) return false;
  return spellingsMeant(graph, rules, guess).some(({ word, isExact }) => isExact && isLongEnough(rules, word));
}

/**
 * The graphs show where to look, and the guess check has the last word: a word that leaves a graph may still be
 * accepted as a compound or in another spelling, and one that stays may have become too short.
 */
export async function changedAnswers(
  older: BuiltPack,
  newer: BuiltPack,
): Promise<Record<'answers' | 'compoundParts', WordChanges>> {
  const [before, after] = [await answersOf(older), await answersOf(newer)];
  const [gone, come] = [entriesOnlyIn(before, after), entriesOnlyIn(after, before)];
  const [was, is] = [before.rules.minLength, after.rules.minLength];
  const short = was === is ? [] : after.graph.matching(shorterThan(Math.max(was, is)));
  const onlyIn = (pack: Answers, other: Answers, words: string[]): string[] =>
    words
      .filter((word) => !accepts(other, word) && accepts(pack, word))
      .sort(compareCodePoints)
      .filter((word, index, sorted) => word !== sorted[index - 1]);
  return {
    answers: {
      added: onlyIn(after, before, come.words.concat(gone.barred, short)),
      removed: onlyIn(before, after, gone.words.concat(come.barred, short)),
    },
    // With their marks: `apfel+` may begin a compound, and `baum=` end one.
    compoundParts: { added: come.parts, removed: gone.parts },
  };
}

function shorterThan(length: number): Pattern<number> {
  return { start: 0, step: (letters) => (letters + 1 < length ? letters + 1 : undefined), accepts: () => true };
}

/** Walks both graphs in step. Two nodes that proved alike are not walked again, so millions of forms cost little. */
function entriesOnlyIn({ graph }: Answers, { graph: other, rules }: Answers): Entries {
  const found: Entries = { words: [], parts: [], barred: [] };
  const total = (): number => found.words.length + found.parts.length + found.barred.length;
  const alike = new Set<number>();
  const walk = (node: number, twin: number | undefined, word: string): void => {
    const pair = twin === undefined ? -1 : node * other.isWordEnd.length + twin;
    if (alike.has(pair)) return;
    const foundBefore = total();
    const isOwnWord = graph.isWordEnd[node] && (twin === undefined || !other.isWordEnd[twin]);
    if (isOwnWord) found.words.push(word);
    for (let edge = graph.firstEdge[node]!; edge < graph.firstEdge[node + 1]!; edge++) {
      const letter = graph.alphabet[graph.letters[edge]!]!;
      const next = twin === undefined ? twin : other.follow(twin, letter);
      if (letter === MARKS.barred) {
        if (next === undefined) found.barred.push(word);
      } else if (letter === MARKS.begins || letter === MARKS.ends) {
        if (next === undefined && !isOwnWord && rules.maxCompoundParts) found.parts.push(word + letter);
      } else walk(graph.targets[edge]!, next, word + letter);
    }
    if (twin !== undefined && total() === foundBefore) alike.add(pair);
  };
  walk(graph.root, other.root, '');
  return found;
}
