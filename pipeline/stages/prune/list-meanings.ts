/** Which of the game's words the entries of `--deny` and `--hide` stand for. */
import { forgiven, spellingsMeant } from '../../games/guess.ts';
import { graphOf } from '../../graph/graph-builder.ts';
import { spellingsOf } from '../../graph/patterns.ts';
import { WordGraph, type WordSet } from '../../graph/word-graph.ts';
import { foldAccents } from '../../language/accents.ts';
import { lengthOf } from '../../language/word.ts';
import { guessRules } from '../../model/guess-rules.ts';
import { withEndings } from '../../model/offensive-entries.ts';
import type { Pruning } from './pruning.ts';

type Known = Pick<Pruning, 'settings' | 'chosen' | 'draft' | 'graphs' | 'dictionary' | 'lists'>;

/** The lists with every spelling that is meant, and the entries that are no word of the dictionaries. */
export function spellOutLists(known: Known): Pick<Pruning, 'lists' | 'unlisted'> {
  const { settings, chosen, lists } = known;
  const { language } = settings;
  const entries = [...new Set([...lists.denied, ...lists.hidden])];
  if (entries.length === 0) return { lists, unlisted: [] };
  const rules = guessRules(language, chosen);
  const fold = (word: string): string => foldAccents(word, forgiven(rules));
  const sets = wordSets(known, entries, fold);

  /** `murcielago` can only mean `murciélago`, but `camino` is a word itself, and `ion` may be meant as a prompt. */
  function wordsMeant(entry: string): string[] {
    const meant = sets.flatMap((set) => spellingsMeant(set, rules, entry));
    const mayLackAccents = entry === fold(entry) && lengthOf(entry) >= chosen.minLength;
    const exact = meant.filter(({ isExact }) => isExact);
    return (exact.length === 0 && mayLackAccents ? meant : exact).map(({ word }) => word);
  }
  const meanings = new Map(entries.map((entry) => [entry, wordsMeant(entry)]));
  const spelt = (list: string[]): string[] => [...new Set(list.flatMap((entry) => [entry, ...meanings.get(entry)!]))];
  // To deny `coeur` is to deny `cœur`, and the other way round.
  const denied = spelt(lists.denied).flatMap((word) => [
    word,
    foldAccents(word, language.variants ?? {}),
    ...sets.flatMap((set) => spellingsOf(word, set, language)),
  ]);
  return {
    lists: { ...lists, denied: [...new Set(denied)], hidden: spelt(lists.hidden) },
    unlisted: entries.filter((entry) => meanings.get(entry)!.length === 0),
  };
}

function wordSets(known: Known, entries: string[], fold: (word: string) => string): WordSet[] {
  const { chosen, draft, graphs, dictionary } = known;
  const listed = [graphs.words, graphs.guesses, graphs.glossary].map((text) => new WordGraph(text));
  if (dictionary.exists) return listed;
  const wanted = new Set(entries.map(fold));
  const counted = draft.prune.commonestWords(chosen.minWordCount, Number.MAX_SAFE_INTEGER, (word) =>
    wanted.has(fold(word)),
  );
  return [...listed, graphOf(counted)];
}

/** Of the entries that the dictionaries lack, those that the corpus has neither as a word nor as a prompt. */
export function unmatchedEntries({ settings, draft, lists, unlisted }: Pruning): string[] {
  const [allowed, hidden] = [new Set(lists.allowed), new Set(lists.hidden)];
  const { corpus } = draft;
  const isKept = (word: string): boolean =>
    allowed.has(word) || ['word', 'also-a-name'].includes(corpus.history(word).ruling ?? '');
  return unlisted.filter((entry) => {
    const forms = hidden.has(entry) ? withEndings([entry], settings.language.plurals ?? []) : [entry];
    return !forms.some(isKept) && !corpus.trigraph(entry);
  });
}
