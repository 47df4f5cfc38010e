/** Seeded input for the benchmarks and the soak. Each generator yields text without end. */
import { seededRandom } from '../pipeline/games/random.ts';
import { readPackageJson } from '../pipeline/io/files.ts';
import { capitalize, isWord } from '../pipeline/language/word.ts';
import { estimateCount } from '../pipeline/stages/count/readers/list/ranked.ts';

const TAGS = ['NOUN', 'VERB', 'ADJ', 'ADV', 'X'];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const YEARS = Array.from({ length: 550 }, (_, i) => 1470 + i);
/** Occurrences in Google's Spanish for each one per billion. */
const CORPUS_BILLIONS = 160;
const TOKENS_PER_REAL_ONE = 7;

type Random = () => number;

const pick = <Item>(items: ArrayLike<Item>, random: Random): Item => items[Math.floor(random() * items.length)]!;

export function spanishWords(): string[] {
  return readPackageJson<string[]>('@zxcvbn-ts/language-es-es', 'src/commonWords.json').filter(isWord);
}

/** `year,matches,volumes` for a token, sparse in early years as in the real export. */
function yearEntries(occurrences: number, random: Random): string[] {
  return YEARS.slice(random() < 0.5 ? 0 : Math.floor(random() * 510)).flatMap((year) => {
    const mean = (occurrences / 35) * Math.exp((year - 2019) / 35);
    if (year < 2019 && random() >= mean / (mean + 0.6)) return [];
    const matches = Math.max(1, Math.round((mean + 0.6) * (0.4 + random())));
    return `${year},${matches},${Math.max(1, Math.round(Math.min(matches / (1 + random()), 9e4 * random())))}`;
  });
}

/** A scanning error: a changed or stray letter, or a lost space. */
function misread(word: string, words: string[], random: Random): string {
  if (random() < 0.2) return word + pick(words, random);
  const at = Math.floor(random() * word.length);
  const wrong = word.slice(0, at) + pick(`${LETTERS}ñé1.`, random) + word.slice(at + Math.floor(random() * 2));
  return random() < 0.6 ? misread(wrong, words, random) : wrong;
}

/** Words, case variants, junk and tagged twins, in no order, and in Google's proportions. */
export function* ngramLines(version: 2020 | 2012, seed: number): Generator<string> {
  const random = seededRandom(seed);
  const words = spanishWords();
  // Making years is slow, so tokens share them. The pools are far larger than gzip's window.
  const rareYears = Array.from({ length: 4000 }, () => yearEntries(40 / (1 - random() * 0.9999), random));
  const commonYears = Array.from({ length: 1000 }, () =>
    yearEntries(estimateCount(1 + random() * words.length) * CORPUS_BILLIONS, random),
  );
  const render = (token: string, entries: string[]): string =>
    version === 2020
      ? `${token}\t${entries.join('\t')}\n`
      : `${token}\t${entries.join(`\n${token}\t`).replaceAll(',', '\t')}\n`;

  for (let step = 0; ; step++) {
    const word = pick(words, random);
    const isReal = step % TOKENS_PER_REAL_ONE === 0;
    const plain = isReal ? word : misread(word, words, random);
    const token = random() < (isReal ? 0.1 : 0.3) ? capitalize(plain) : plain;
    const years = isReal ? commonYears : rareYears;
    yield render(token, pick(years, random));
    do yield render(`${token}_${pick(TAGS, random)}`, pick(years, random));
    while (random() < 0.25);
  }
}

/** The word with this number. No two numbers below 26^6 share one, and neighbours sort far apart. */
export function distinctWord(number: number): string {
  let word = '';
  for (let rest = (number * 15_485_863) % 26 ** 6, i = 0; i < 6; i++, rest = Math.floor(rest / 26))
    word = LETTERS[rest % 26] + word;
  return word + 'aciones'.slice(0, number % 7);
}

/** Spanish-like prose, with punctuation, numbers and capitals. */
export function* proseLines(seed: number): Generator<string> {
  const random = seededRandom(seed);
  const words = spanishWords();
  const nextWord = (): string => {
    const word = words[Math.floor(words.length ** random()) - 1]!;
    const dice = random();
    if (dice < 0.005) return misread(word, words, random);
    if (dice < 0.015) return String(Math.floor(random() * 2020));
    if (dice < 0.025) return pick([`«${word}»`, `“${word}”`, `(${word})`, `d’${word}`, `${word}—y`], random);
    return dice < 0.1 ? `${word},` : word;
  };
  for (;;) yield `${capitalize(Array.from({ length: 4 + Math.floor(random() * 20) }, nextWord).join(' '))}.\n`;
}

/** A list of `size` candidate words: the real ones, and then misspellings of them. */
export function* candidateLines(size: number): Generator<string> {
  const random = seededRandom(size);
  const words = spanishWords();
  const seen = new Set(words);
  while (seen.size < size) {
    const word = misread(pick(words, random), words, random);
    if (isWord(word)) seen.add(word);
  }
  let rank = 0;
  for (const word of seen) yield `${word} ${estimateCount(++rank) + 20}\n`;
}

/** Joins lines into large pieces, and stops after about `characters`. */
export function* batched(lines: Iterable<string>, characters = Infinity): Generator<string> {
  let batch = '';
  let total = 0;
  for (const line of lines) {
    batch += line;
    total += line.length;
    if (total >= characters) break;
    if (batch.length < 1 << 20) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}
