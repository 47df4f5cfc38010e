/**
 * Learns from the corpus how often a form is used beside its lemma. In French, a verb's form in -e is about as common
 * as its infinitive in -er. So `laisse` owes its count to `laisser`, while `porte` is too common to be just `porter`.
 */
import { remember } from '../../../remember.ts';

/** With fewer pairs than this, an ending is irregular. */
const PAIRS_OF_REGULAR_ENDING = 5;
/** An adjective has only a few forms to share its count, so `bonne` is about as common as `bon` would make it. */
const RATIO_OF_IRREGULAR_FORM = { adjective: 0.6, other: 0.2 };

export interface Inflection {
  word: string;
  lemma: string;
  pos: string | null;
}

export function stemLength({ word, lemma }: Inflection): number {
  let shared = 0;
  while (shared < word.length && word[shared] === lemma[shared]) shared++;
  return shared;
}

/** `verb er>ons` for `chantons`. */
function endingOf(inflection: Inflection): string {
  const [{ word, lemma, pos }, shared] = [inflection, stemLength(inflection)];
  return `${pos} ${lemma.slice(shared)}>${word.slice(shared)}`;
}

export class Endings {
  private readonly medians = new Map<string, number>();

  /** Each pair is a word that can only be a form of that lemma, with its count divided by the lemma's. */
  constructor(pairs: Iterable<[Inflection, number]>) {
    const ratios = new Map<string, number[]>();
    for (const [inflection, ratio] of pairs) remember(ratios, endingOf(inflection), () => []).push(ratio);
    for (const [ending, all] of ratios) {
      if (all.length >= PAIRS_OF_REGULAR_ENDING) this.medians.set(ending, all.sort((a, b) => a - b)[all.length >> 1]!);
    }
  }

  isRegular(inflection: Inflection): boolean {
    return this.medians.has(endingOf(inflection));
  }

  /** How often the form would be seen for each time that its lemma is. */
  ratio(inflection: Inflection): number {
    const ofIrregular = RATIO_OF_IRREGULAR_FORM[inflection.pos === 'adj' ? 'adjective' : 'other'];
    return this.medians.get(endingOf(inflection)) ?? ofIrregular;
  }
}
