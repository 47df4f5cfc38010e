import { inputError } from '../errors.ts';
import { FAMILIAR_WORDS, type PuzzleRules, type PuzzleWords } from '../games/puzzles/puzzle-words.ts';
import { showableTest } from '../games/puzzles/showable.ts';
import { wordTree } from '../games/puzzles/word-tree.ts';
import { readPackageJson } from '../io/files.ts';
import { readTextFile } from '../io/word-file.ts';
import type { Language } from '../language/languages.ts';
import { accentFoldingOf } from '../language/lookup.ts';
import { isWord, normalize, tidy } from '../language/word.ts';
import { estimateCount } from '../stages/count/readers/list/ranked.ts';
import type { CorpusDatabase } from '../store/database/corpus-database.ts';
import { warn } from './builds.ts';

function rulesOf(language: Language, foldAccents = false): PuzzleRules {
  return { foldAccents, accentFolding: accentFoldingOf(language), variants: language.variants };
}

export function corpusWords(corpus: CorpusDatabase, withNames = false): PuzzleWords {
  const { language, puzzles, steps } = corpus;
  const isListed = showableTest(language, puzzles.listing());
  const names = withNames ? puzzles.droppedNames() : new Map<string, number>();
  const graph = corpus.acceptedWords();
  const sets = [graph, wordTree([...names.keys()].filter((name) => !graph.has(name)))];
  return {
    language,
    rules: rulesOf(language, steps.prune?.details.settings.foldAccents),
    accepted: { matching: (pattern, options) => sets.flatMap((set) => set.matching(pattern, options)) },
    countOf: (word) => (isListed(word) ? (puzzles.countOf(word) ?? names.get(word) ?? 0) : undefined),
    familiar: () => corpus.showableWords(FAMILIAR_WORDS),
  };
}

/** A system dictionary. It has no frequencies, so it borrows those of the language's starter list. */
export async function fileWords(path: string, language: Language, withNames = false): Promise<PuzzleWords> {
  const { starter, capitalizesNouns } = language;
  // A word is the first field of its line, which also reads frequency lists and Hunspell headwords.
  const entries = tidy(await readTextFile(path, '--words', language, warn))
    .replace(/^[ \t]+/gm, '')
    .replace(/[\s,;/](?<!\n).*/g, '');
  const marksNames = !withNames && !capitalizesNouns && /^\p{Ll}/mu.test(entries);
  const text = normalize(marksNames ? entries.replace(/^.*\p{Lu}.*/gmu, '') : entries, language);
  if (!/^\p{L}/mu.test(text))
    throw inputError(`${path} holds no words.`, 'Give --words a file with one word on each line.');

  const lines = text.split('\n');
  const ranked = starter ? readPackageJson<string[]>(starter, 'src/commonWords.json') : [];
  const ranks = new Map(ranked.map((word, index) => [word, index + 1]));
  return {
    language,
    rules: rulesOf(language),
    accepted: wordTree(lines),
    countOf: (word) => {
      const rank = ranks.get(word);
      return isWord(word) ? (rank ? estimateCount(rank) : 0) : undefined;
    },
    familiar: () => {
      const words = new Set(lines);
      const familiar = ranked.slice(0, FAMILIAR_WORDS).filter((word) => words.has(word));
      return familiar.some((word) => word.length === 9) ? familiar : [...words].filter(isWord);
    },
  };
}
