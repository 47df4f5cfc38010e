/** Seeded input for the benchmarks and the soak. Each generator yields text without end. */
import { seededRandom } from '../pipeline/games/random.ts';
import { readPackageJson } from '../pipeline/io/files.ts';
import { capitalize, isWord } from '../pipeline/language/word.ts';
import { estimateCount } from '../pipeline/model/starter.ts';

const TAGS = ['NOUN', 'VERB', 'ADJ', 'ADV', 'X'];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const SPANISH_LETTERS = 'aaaaeeeeiioooudddllnnrrrsssbccfghjmpqtvxyzáéíóñ';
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

/** The years of a token that barely made Google's threshold, as most did. */
function thinYears(random: Random): string {
  const scale = 4 / random() ** 0.7;
  let entries = '';
  for (let year = 1990 - Math.floor(random() * 265); year <= 2019; year += 1 + Math.floor(5 * random() ** 2)) {
    const matches = 1 + Math.floor(scale * random() ** 2);
    entries += `\t${year},${matches},${Math.ceil(matches * (1 - random() / 2))}`;
  }
  return entries;
}

/**
 * One of `shards` 2020 shards, as dense as a real one: about 174 packed bytes a line, and 58% of them tagged.
 * Its share of the real words comes first. Nearly every other token is a word that no shard has had before.
 */
export function* denseLines(shard: number, shards: number, lines: number): Generator<string> {
  const random = seededRandom(shard + 1);
  const pool = Array.from({ length: 20_000 }, () => thinYears(random));
  const words = spanishWords();
  for (let line = 0; line < lines; line++) {
    const rank = line * shards + shard;
    if (rank < words.length && line < lines / 200) {
      yield `${words[rank]}\t${yearEntries(estimateCount(rank + 1) * CORPUS_BILLIONS, random).join('\t')}\n`;
      continue;
    }
    let token = '';
    for (let length = 6 + Math.floor(random() * 7); length > 0; length--) token += pick(SPANISH_LETTERS, random);
    if (random() < 0.5) token = capitalize(token);
    yield `${token}${random() < 0.58 ? `_${pick(TAGS, random)}` : ''}${pick(pool, random)}\n`;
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

/** Texts of about 2 kB each. */
export function* articles(count: number): Generator<string> {
  const lines = proseLines(1);
  for (let made = 0; made < count; made++) {
    let text = '';
    while (text.length < 2000) text += lines.next().value;
    yield text;
  }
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
