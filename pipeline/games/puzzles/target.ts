/** The newspapers' target: words of four or more letters from nine tiles, all using the centre one. */
import { CorpusError, usageError } from '../../errors.ts';
import { foldingTo } from '../../graph/patterns.ts';
import type { Pattern, WordSet } from '../../graph/word-graph.ts';
import { foldAccents } from '../../language/accents.ts';
import { lettersOf } from '../../language/trigraphs.ts';
import { compareCodePoints } from '../../language/word.ts';
import { type Seed, seededRandom, shuffled } from '../random.ts';
import { type Found, listable, type PuzzleRules, type PuzzleWords, readLetters } from './puzzle-words.ts';

export const TILES = 9;
export const CENTRE = 4;
export const SHORTEST_WORD = 4;
const FEWEST_WORDS_IN_A_FAIR_GRID = 15;
const GRIDS_TRIED = 10;
/** A day has a word and two spares, for when the word makes no fair grid. */
const WORDS_OF_A_DAY = 3;
const DAY_IN_MS = 86_400_000;

export interface TargetOptions {
  /** False leaves out regular plurals, and with them English verbs in -s. */
  plurals?: boolean | undefined;
}

export interface Target {
  letters: string;
  /** The familiar word that the grid was made from. */
  word: string;
  words: string[];
  scores: { good: number; veryGood: number; excellent: number };
}

function pluralTest(known: PuzzleWords): (word: string) => boolean {
  const { plurals, name } = known.language;
  if (!plurals) throw usageError(`${name} plurals cannot be told by their ending.`, 'Leave out --no-plurals.');
  const isSingular = (word: string): boolean =>
    word.length > 2 && known.accepted.matching(foldingTo(word, {})).length > 0;
  return (word) =>
    !word.endsWith('ss') &&
    plurals.some(([plural, singular]) => word.endsWith(plural) && isSingular(word.slice(0, -plural.length) + singular));
}

/** A word as tiles spell it, without accents, as in a crossword. German `ä` folds to two letters, so it stays a tile. */
export function onTiles({ accentFolding, variants = {} }: PuzzleRules, word: string): string {
  return foldAccents(word, variants).replace(/[^ -~]/gu, (letter) =>
    accentFolding[letter]?.length === 1 ? accentFolding[letter] : letter,
  );
}

/** The words that have no letter more often than `letters` has. A state is those in use, one bit for each. */
function madeOf(rules: PuzzleRules, letters: readonly string[]): Pattern<number> {
  return {
    start: 0,
    step(used, letter) {
      let taken = used;
      for (const plain of letter <= 'z' ? letter : onTiles(rules, letter)) {
        const free = letters.findIndex((other, bit) => other === plain && !(taken & (1 << bit)));
        if (free < 0) return undefined;
        taken |= 1 << free;
      }
      return taken;
    },
    accepts: () => true,
  };
}

export function readTiles({ language }: PuzzleWords, typed: string): string[] {
  return lettersOf(readLetters(typed, language, [TILES, TILES], 'vnogdreec'));
}

/** The tiles that spell a word, preferring `first`. The list is cut short where the word has a letter that they lack. */
export function tilesFor(spelling: string, tiles: readonly string[], first: readonly number[] = []): number[] {
  const free = [...new Set([...first, CENTRE, ...tiles.keys()])];
  const used: number[] = [];
  for (const letter of lettersOf(spelling)) {
    const at = free.findIndex((place) => tiles[place] === letter);
    if (at < 0) break;
    used.push(...free.splice(at, 1));
  }
  return used;
}

/** The words that score in the grid, even those that may not be listed. `maxParts` adds compounds. */
export function wordsOnTiles({ rules, accepted }: PuzzleWords, tiles: readonly string[], maxParts = 1): string[] {
  return laidOnTiles(accepted, rules, tiles, maxParts);
}

function laidOnTiles(words: WordSet, rules: PuzzleRules, tiles: readonly string[], maxParts = 1): string[] {
  const plainTiles = tiles.map((tile) => onTiles(rules, tile));
  const isLaid = (spelling: string): boolean => {
    const used = tilesFor(spelling, plainTiles);
    return used.length >= SHORTEST_WORD && used.length === lettersOf(spelling).length && used.includes(CENTRE);
  };
  return words
    .matching(madeOf(rules, [...plainTiles.join('')]), { maxParts })
    .filter((word) => isLaid(onTiles(rules, word)));
}

/** Shortest first, then in alphabetical order. */
export function solveTarget(known: PuzzleWords, typed: string, { plurals = true }: TargetOptions = {}): Found[] {
  const tiles = readTiles(known, typed);
  const isPlural = plurals ? undefined : pluralTest(known);
  const words = laidOnTiles(known.attested, known.rules, tiles).filter((word) => !isPlural?.(word));
  return listable(known, words).sort((a, b) => a.word.length - b.word.length || compareCodePoints(a.word, b.word));
}

export type GridAnswers = Pick<Target, 'words' | 'scores'>;

export function answersTo(
  known: PuzzleWords,
  letters: string,
  options: TargetOptions = {},
): GridAnswers & { isFair: boolean } {
  const found = solveTarget(known, letters, options);
  // Nobody is marked down for missing a word that the corpus has never seen.
  const seen = found.filter(({ count }) => count > 0);
  const fair = seen.length > 0 ? seen : found;
  // `crio`, `crío` and `crió` are one word on tiles, and score once.
  const points = new Set(fair.map(({ word }) => onTiles(known.rules, word))).size;
  const share = (part: number): number => Math.ceil(points * part);
  return {
    words: found.map(({ word }) => word),
    scores: { good: share(0.45), veryGood: share(0.65), excellent: share(0.85) },
    isFair: fair.length >= FEWEST_WORDS_IN_A_FAIR_GRID,
  };
}

/**
 * Drawn by chance, a word would come back within days. So the dates go through one shuffled list, and a day's spare
 * words lie far along it. Other seeds give undefined.
 */
function wordsOfTheDay(nines: readonly string[], seed: Seed): string[] | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(String(seed)) ? Date.parse(String(seed)) / DAY_IN_MS : Number.NaN;
  if (Number.isNaN(day) || nines.length === 0) return undefined;
  const calendar = shuffled(nines, seededRandom('days'));
  const gap = Math.floor(nines.length / WORDS_OF_A_DAY);
  return Array.from({ length: GRIDS_TRIED }, (_, tried) => {
    const spare = Math.floor((tried * WORDS_OF_A_DAY) / GRIDS_TRIED);
    return calendar.at((day + spare * gap) % calendar.length)!;
  });
}

export function makeTarget(known: PuzzleWords, seed: Seed, options: TargetOptions = {}): Target {
  const random = seededRandom(seed);
  const fold = (word: string): string => foldAccents(word, { ...known.rules.variants, ...known.rules.accentFolding });
  const isPlural = known.language.plurals && pluralTest(known);
  const nines = known
    .familiar()
    .filter((word) => lettersOf(word).length === TILES && lettersOf(fold(word)).length === TILES);
  const isSingular = (word: string): boolean => !isPlural?.(word);
  const words = wordsOfTheDay(nines.filter(isSingular), seed) ?? shuffled(nines, random).filter(isSingular);

  let target: Target | undefined;
  for (const word of words.slice(0, GRIDS_TRIED)) {
    const letters = shuffled(lettersOf(fold(word)), random).join('');
    const { isFair, ...answers } = answersTo(known, letters, options);
    target = { letters, word, ...answers };
    if (isFair) break;
  }
  if (target) return target;
  throw new CorpusError(
    'bad-input',
    'The word list has no nine-letter word to make a grid from.',
    'Use a larger build or word list.',
  );
}
