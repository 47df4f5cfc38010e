import { inputError } from '../errors.ts';
import { FAMILIAR_WORDS, type PuzzleRules, type PuzzleWords } from '../games/puzzles/puzzle-words.ts';
import { wordTree } from '../games/puzzles/word-tree.ts';
import type { WordGraph, WordSet } from '../graph/word-graph.ts';
import type { Language } from '../language/languages.ts';
import { accentFoldingOf } from '../language/lookup.ts';
import { compareCodePoints, isWord, normalize, tidy } from '../language/word.ts';
import { standInsOf } from '../model/guess-rules.ts';
import { estimateCount, starterWords } from '../model/starter.ts';
import type { CorpusDatabase } from '../store/database/corpus-database.ts';
import { showableTest } from '../store/showable-words.ts';
import { DICTIONARY_LIMITS } from '../tables/read-tables.ts';
import { readEntries } from '../tables/word-list.ts';
import { warn } from './builds.ts';

function rulesOf(language: Language, foldAccents = false): PuzzleRules {
  return { foldAccents, accentFolding: accentFoldingOf(language), variants: language.variants };
}

export function corpusWords(corpus: CorpusDatabase, withNames = false): PuzzleWords {
  const { language, puzzles, steps } = corpus;
  const names = withNames ? puzzles.names() : new Map<string, number>();
  const plusNames = (graph: WordGraph): WordSet => {
    const sets = [graph, wordTree([...names.keys()].filter((name) => !graph.has(name)))];
    return { matching: (pattern, options) => sets.flatMap((set) => set.matching(pattern, options)) };
  };
  const attested = corpus.attestedWords();
  const mayShow = showableTest(corpus, withNames);
  // Most commands never ask for the accepted words, whose graph takes a while to read.
  let accepted: WordSet | undefined;
  return {
    language: { ...language, standIns: standInsOf(language) },
    rules: rulesOf(language, steps.prune?.details.settings.foldAccents),
    get accepted() {
      accepted ??= plusNames(corpus.acceptedWords());
      return accepted;
    },
    attested: plusNames(attested),
    mayShow,
    countOf: (word) => puzzles.countOf(word) ?? names.get(word) ?? 0,
    *counted() {
      for (const found of puzzles.counted()) if (attested.has(found.word)) yield found;
    },
    familiar: () => corpus.showableWords(FAMILIAR_WORDS).filter((word) => attested.has(word) && mayShow(word)),
  };
}

/** A system dictionary. It has no frequencies, so it borrows those of the language's starter list. */
export async function fileWords(path: string, language: Language, withNames = false): Promise<PuzzleWords> {
  const { capitalizesNouns } = language;
  const listed = await readEntries(path, { flag: '--words', warn, limits: DICTIONARY_LIMITS, mayDefine: true });
  // A Hunspell headword has its flags after a slash.
  const entries = tidy(listed.join('\n')).replace(/[ /].*/g, '');
  const marksNames = !withNames && !capitalizesNouns && /^\p{Ll}/mu.test(entries);
  const text = normalize(marksNames ? entries.replace(/^.*\p{Lu}.*/gmu, '') : entries, language);
  if (!/^\p{L}/mu.test(text))
    throw inputError(`${path} holds no words.`, 'Give --words a file with one word on each line.');

  const lines = text.split('\n');
  const ranked = starterWords(language);
  const ranks = new Map(ranked.map((word, index) => [word, index + 1]));
  const countOf = (word: string): number => (ranks.has(word) ? estimateCount(ranks.get(word)!) : 0);
  const words = wordTree(lines);
  return {
    language: { ...language, standIns: standInsOf(language) },
    rules: rulesOf(language),
    accepted: words,
    attested: words,
    mayShow: isWord,
    countOf,
    counted: () =>
      Array.from(new Set(lines.filter((word) => ranks.has(word))), (word) => ({ word, count: countOf(word) })).sort(
        (a, b) => b.count - a.count || compareCodePoints(a.word, b.word),
      ),
    familiar: () => {
      const listed = new Set(lines);
      const familiar = ranked.slice(0, FAMILIAR_WORDS).filter((word) => listed.has(word));
      return familiar.some((word) => word.length === 9) ? familiar : [...listed].filter(isWord);
    },
  };
}
