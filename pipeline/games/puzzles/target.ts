/** The newspapers' target: words of four or more letters from nine tiles, all using the centre one. */
import { CorpusError, usageError } from '../../errors.ts';
import { accentFolder, accentFoldingOf } from '../../language/lookup.ts';
import { compareCodePoints, isJoined, lengthOf } from '../../language/word.ts';
import { type Seed, seededRandom, shuffled } from '../random.ts';
import { candidatesLike, type Found, listable, type PuzzleWords, readLetters } from './puzzle-words.ts';

const TILES = 9;
export const CENTRE = 4;
const SHORTEST_WORD = 4;
const FEWEST_WORDS_IN_A_FAIR_GRID = 15;
const GRIDS_TRIED = 10;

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
  const isSingular = (word: string): boolean => word.length > 2 && known.countOf(word) !== undefined;
  return (word) =>
    !word.endsWith('ss') &&
    plurals.some(([plural, singular]) => word.endsWith(plural) && isSingular(word.slice(0, -plural.length) + singular));
}

function fitsTiles(word: string, tiles: readonly string[]): boolean {
  const left = [...tiles];
  return [...word].every((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
}

/** Shortest first, then in alphabetical order. Tiles carry no accents, as in a crossword. */
export function solveTarget(known: PuzzleWords, typed: string, { plurals = true }: TargetOptions = {}): Found[] {
  const { language } = known;
  const fold = accentFolder(language, true);
  const letters = [...readLetters(typed, language, [TILES, TILES], 'vnogdreec')];
  // German `ä` folds to two letters, so it stays a tile of its own.
  const tileOf = (letter: string): string => (fold(letter).length === 1 ? fold(letter) : letter);
  const tiles = letters.map(tileOf);
  const usable = [
    ...tiles,
    ...Object.keys(accentFoldingOf(language)).filter((letter) => tiles.includes(tileOf(letter))),
  ];

  const isPlural = plurals ? undefined : pluralTest(known);
  const fitting = [...candidatesLike(known, `[${usable.join('')}]{${SHORTEST_WORD},${TILES}}`)].filter((word) => {
    const plain = [...word].map(tileOf).join('');
    return plain.includes(tiles[CENTRE]!) && fitsTiles(plain, tiles) && !isPlural?.(word);
  });
  return listable(known, fitting).sort((a, b) => a.word.length - b.word.length || compareCodePoints(a.word, b.word));
}

export function makeTarget(known: PuzzleWords, seed: Seed, options: TargetOptions = {}): Target {
  const random = seededRandom(seed);
  const fold = accentFolder(known.language, true);
  const isPlural = known.language.plurals && pluralTest(known);
  const nines = known
    .familiar()
    .filter((word) => lengthOf(word) === TILES && lengthOf(fold(word)) === TILES && !isJoined(word));

  let target: Target | undefined;
  let tried = 0;
  for (const word of shuffled(nines, random)) {
    if (isPlural?.(word)) continue;
    const letters = shuffled([...fold(word)], random).join('');
    const found = solveTarget(known, letters, options);
    // Nobody is marked down for missing a word that the corpus has never seen.
    const fair = found.filter(({ count }) => count > 0).length || found.length;
    const share = (part: number): number => Math.ceil(fair * part);
    target = {
      letters,
      word,
      words: found.map((entry) => entry.word),
      scores: { good: share(0.45), veryGood: share(0.65), excellent: share(0.85) },
    };
    if (fair >= FEWEST_WORDS_IN_A_FAIR_GRID || ++tried === GRIDS_TRIED) break;
  }
  if (target) return target;
  throw new CorpusError(
    'bad-input',
    'The word list has no nine-letter word to make a grid from.',
    'Use a larger build or word list.',
  );
}
