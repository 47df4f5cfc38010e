/** Chooses, among all that a word can be, what it most likely is in this corpus. */
import type { Language } from '../../../language/languages.ts';
import { normalize } from '../../../language/word.ts';
import { isCurrent, type WordReading } from '../../../model/glossary.ts';
import { Endings, type Inflection, stemLength } from './endings.ts';

/** A word with an entry of its own is read as a form, if that would explain this much of its count. */
const SHARE_OF_FORM = { participle: 0.3, other: 0.5 };
const RATIO_OF_DOUBTFUL_FORM = 0.01;
const GRAMMAR_WORD = /^(prep|postp|conj|det|article|pron)$/;
/** Among so many of the commonest words, `pendant` is "during" and not "hanging", and `avoir` is no noun. */
const COMMONEST_OF_ALL = 300;
const SHORTEST_STEM = 3;
const SENSES_OF_COMMON_VERB = 4;

export interface CorpusCounts {
  countOf(word: string): number;
  /** The endings are learnt from these. */
  commonest: readonly string[];
}

/** A reading of a higher tier is taken only if there is no other. */
function tierOf({ usage, senses }: WordReading): number {
  if (!isCurrent(usage)) return usage === 'name' ? 3 : 4;
  if (senses.length === 0 && usage !== 'offensive') return 2;
  return usage === 'rare' ? 1 : 0;
}

/** Sorts by the first number of each key, and then by the next. Equal ones stay in the glossary's order. */
function sortedBy(readings: readonly WordReading[], keyOf: (reading: WordReading) => number[]): WordReading[] {
  return readings
    .map((reading) => ({ reading, key: keyOf(reading) }))
    .sort((a, b) => a.key.map((part, i) => part - b.key[i]!).find(Boolean) ?? 0)
    .map(({ reading }) => reading);
}

export class Ranker {
  private readonly endings: Endings;
  private readonly commonestOfAll: ReadonlySet<string>;

  constructor(
    private readonly readingsOf: (word: string) => WordReading[],
    private readonly counts: CorpusCounts,
    private readonly language: Language,
  ) {
    this.commonestOfAll = new Set(counts.commonest.slice(0, Math.min(COMMONEST_OF_ALL, counts.commonest.length / 10)));
    this.endings = new Endings(this.sureInflections());
  }

  /** The best reading of each lemma, with the likeliest first. */
  rank(word: string, readings: WordReading[]): WordReading[] {
    if (readings.length === 1) return readings;
    const ofLemma = (lemma: string): WordReading[] => readings.filter((reading) => reading.lemma === lemma);
    const best = [...new Set(readings.map(({ lemma }) => lemma))].map((lemma) => this.choosePos(word, ofLemma(lemma)));
    const hasOwn = best.some((reading) => this.inflection(word, reading).lemma === word && tierOf(reading) === 0);
    const isAdjectiveToo = readings.some(({ lemma, pos }) => lemma === word && pos === 'adj');
    return sortedBy(best, (reading) => {
      const inflection = this.inflection(word, reading);
      const hasOddCapital = !this.language.capitalizesNouns && inflection.lemma !== reading.lemma;
      return [tierOf(reading), Number(hasOddCapital), -this.weigh(inflection, hasOwn, isAdjectiveToo)];
    });
  }

  /** How much of the word's count a reading can claim. */
  private weigh(inflection: Inflection, hasOwn: boolean, isAdjectiveToo: boolean): number {
    const { word, lemma, pos } = inflection;
    const count = this.counts.countOf(lemma);
    if (lemma === word)
      return GRAMMAR_WORD.test(pos ?? '') ? count : count * SHARE_OF_FORM[isAdjectiveToo ? 'participle' : 'other'];
    if (!this.isDoubtful(inflection)) return count * this.endings.ratio(inflection);
    return hasOwn ? -1 : count * RATIO_OF_DOUBTFUL_FORM;
  }

  /** The table of `cheval` lists `jument`, and that of `bien` lists `mieux`, but both are words in their own right. */
  private isDoubtful(inflection: Inflection): boolean {
    const { word, lemma, pos } = inflection;
    if (pos === 'verb') return false;
    // `elle` is also the letter L, but does not owe its count to that.
    if (pos === 'noun' && this.isGrammarWord(lemma)) return true;
    if (pos === 'adj' && stemLength(inflection) >= Math.max(SHORTEST_STEM, lemma.length - 2)) return false;
    if (pos !== 'noun') return !this.endings.isRegular(inflection);
    const endsLikePlural = this.language.plurals?.some(([ending]) => word.endsWith(ending)) ?? true;
    return !endsLikePlural || stemLength(inflection) < word.length - 2;
  }

  private isGrammarWord(word: string): boolean {
    return this.commonestOfAll.has(word) && this.readingsOf(word).some(({ pos }) => GRAMMAR_WORD.test(pos ?? ''));
  }

  /** Where nothing tells them apart, the glossary's first entry wins. */
  private choosePos(word: string, readings: WordReading[]): WordReading {
    const grammarWord = readings.find(({ pos }) => GRAMMAR_WORD.test(pos ?? ''));
    return sortedBy(readings, (reading) => {
      const { pos, senses } = reading;
      const inflection = this.inflection(word, reading);
      // `dînons` is in a table that the noun and the verb `dîner` share. Verbs have most of the irregular forms.
      const misfit = inflection.lemma === word || this.endings.isRegular(inflection) ? 0 : pos === 'verb' ? 1 : 2;
      // The adverb `aussi`, "also", has more senses than the conjunction, "therefore".
      const isRicherAdverb =
        pos === 'adv' && inflection.lemma === word && senses.length > (grammarWord?.senses.length ?? Infinity);
      const isGrammar = GRAMMAR_WORD.test(pos ?? '') || isRicherAdverb;
      const isWorkhorse = isGrammar || (pos === 'verb' && senses.length >= SENSES_OF_COMMON_VERB);
      const isFavoured = isWorkhorse && this.commonestOfAll.has(inflection.lemma);
      return [tierOf(reading), -Number(isFavoured), misfit, Number(senses[0]?.isRelational ?? false)];
    })[0]!;
  }

  private inflection(word: string, { lemma, pos }: WordReading): Inflection {
    return { word, lemma: normalize(lemma, this.language), pos };
  }

  private *sureInflections(): Generator<[Inflection, number]> {
    for (const word of this.counts.commonest) {
      const [first, ...others] = this.readingsOf(word);
      if (!first || others.some(({ lemma, pos }) => lemma !== first.lemma || pos !== first.pos)) continue;
      const inflection = this.inflection(word, first);
      const ofLemma = inflection.lemma === word ? 0 : this.counts.countOf(inflection.lemma);
      if (ofLemma > 0) yield [inflection, this.counts.countOf(word) / ofLemma];
    }
  }
}
