import { inputError } from '../errors.ts';
import { FAMILIAR_WORDS, type PuzzleRules, type PuzzleWords } from '../games/puzzles/puzzle-words.ts';
import { GraphBuilder, graphOf } from '../graph/graph-builder.ts';
import { WordGraph } from '../graph/word-graph.ts';
import type { Language } from '../language/languages.ts';
import { accentFoldingOf } from '../language/lookup.ts';
import { isWord, normalize, tidy } from '../language/word.ts';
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
  function plusNames(graph: WordGraph): WordGraph {
    if (names.size === 0) return graph;
    const builder = new GraphBuilder();
    return new WordGraph(builder.toText(builder.union(builder.load(graph), builder.words(names.keys()))));
  }
  const attested = corpus.attestedWords();
  const mayShow = showableTest(corpus, withNames);
  // Most commands never ask for the accepted words, whose graph takes a while to read.
  let accepted: WordGraph | undefined;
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

  const lines = [...new Set(text.split('\n'))].filter(isWord);
  const ranked = starterWords(language);
  const ranks = new Map(ranked.map((word, index) => [word, index + 1]));
  const countOf = (word: string): number => (ranks.has(word) ? estimateCount(ranks.get(word)!) : 0);
  const words = graphOf(lines);
  return {
    language: { ...language, standIns: standInsOf(language) },
    rules: rulesOf(language),
    accepted: words,
    attested: words,
    mayShow: () => true,
    countOf,
    counted: () => ranked.filter((word) => words.has(word)).map((word) => ({ word, count: countOf(word) })),
    familiar: () => {
      const familiar = ranked.slice(0, FAMILIAR_WORDS).filter((word) => words.has(word));
      return familiar.some((word) => word.length === 9) ? familiar : lines;
    },
  };
}
