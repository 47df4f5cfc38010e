/**
 * A dictionary puts the oldest sense first, and does not say which is the usual one. But a word's usual sense is
 * translated by a word that is about as common: `argent` is as common as "money", and far commoner than "silver".
 */
import { baseCode, findLanguage } from '../../../language/lookup.ts';
import type { WordReading } from '../../../model/glossary.ts';
import { starterWords } from '../../../model/starter.ts';

/** Later ones are too special, however well they fit. */
const SENSES_WEIGHED = 3;
/** A later sense is added if its translation is so many times nearer to the word's rank. */
const TIMES_NEARER = 2.5;
/** No rare sense explains a word of this rank. */
const RANK_OF_COMMON_WORD = 1000;
/** In "to look for" and "in front of", only one word is rarer than this. */
const RANK_OF_LITTLE_WORD = 100;
const CHARACTERS_OF_PAIR = 60;
/** In a smaller corpus, a rank says little of how common a word is. */
const WORDS_TO_TRUST_RANKS = 10_000;

const ASIDE = /\s*\([^()]*\)/g;
const PARTICLE = /^(?:to|an?|the) /;

const synonymsIn = (gloss: string): string[] => gloss.replace(ASIDE, '').split(/[,;] /);

export class UsualSense {
  private english: Map<string, number> | undefined;

  constructor(
    private readonly lang: string,
    private readonly inCorpus: (word: string) => { rank: number; count: number } | undefined,
    private readonly wordsInCorpus: number,
  ) {}

  /** The first sense, perhaps after a likelier one: "money; silver". It stays, since frequency is only a hint. */
  glossOf(word: string, { lemma, usage, senses, volume }: WordReading): string | undefined {
    const [first, ...later] = senses.filter(({ gloss }) => gloss).slice(0, SENSES_WEIGHED);
    const rank = Math.min(this.rankInCorpus(word), this.rankInCorpus(lemma));
    // `abord` has only rare senses, and owes its count to "d'abord".
    if (rank <= RANK_OF_COMMON_WORD && usage === 'rare') return undefined;
    // The other editions, and the English one for English words, define a word and do not translate it.
    const isTranslation = volume.glossLanguage === 'en' && baseCode(this.lang) !== 'en';
    const rivals = later.filter((sense) => sense.usage === 'everyday').flatMap(({ gloss }) => synonymsIn(gloss!));
    if (!first?.gloss || !isTranslation || rank === Infinity || rivals.length === 0) return first?.gloss;

    // A phrase is at least as rare as its rarest word.
    const ofFirst = Math.min(...synonymsIn(first.gloss).map((synonym) => this.ranksInEnglish(synonym)[0]!));
    let [usual, leastMisfit] = ['', ofFirst / rank / TIMES_NEARER];
    for (const rival of rivals) {
      const [rarest, next = 0] = this.ranksInEnglish(rival);
      const misfit = Math.max(rarest! / rank, rank / rarest!);
      if (misfit < leastMisfit && next <= RANK_OF_LITTLE_WORD) [usual, leastMisfit] = [rival, misfit];
    }
    const pair = `${usual}; ${first.gloss}`;
    return usual && pair.length <= CHARACTERS_OF_PAIR ? pair : first.gloss;
  }

  /** In a list with no counts, every word is seen once, and its rank means nothing. */
  private rankInCorpus(word: string): number {
    const found = this.wordsInCorpus >= WORDS_TO_TRUST_RANKS ? this.inCorpus(word) : undefined;
    return found && found.count > 1 ? found.rank : Infinity;
  }

  /** The ranks of its words, the rarest first. A word that the list lacks is as rare as its last. */
  private ranksInEnglish(synonym: string): number[] {
    this.english ??= new Map(starterWords(findLanguage('en')).map((word, index) => [word, index + 1]));
    const { english } = this;
    const words = synonym.toLowerCase().replace(PARTICLE, '').split(/[ -]/);
    return words.map((word) => english.get(word) ?? english.size).sort((a, b) => b - a);
  }
}
