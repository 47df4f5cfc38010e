/** Lists a dictionary that has too many forms to list whole, as far as a budget goes. */
import { formatCount } from '../../../format.ts';
import { END, type GraphBuilder, type Paradigm } from '../../../graph/graph-builder.ts';
import { MARKS } from '../../../graph/word-graph.ts';
import type { Compounds } from '../../../language/word-formation.ts';
import type { AffixChoice, Entry, Inflector } from './affixes.ts';

/** Forms without a prefix. Polish and Czech have a quarter of this. */
const FORM_BUDGET = 12_000_000;

export const BUDGET_NOTE =
  `The dictionary has too many forms to list. About ${formatCount(FORM_BUDGET)} are accepted, with their prefixes: ` +
  'most for the stems and endings that the corpus uses most. So is every word of the corpus that the dictionary accepts.';

/** So many of the corpus's commonest words show which stems and affixes it uses. */
const WITNESSES = 60_000;
const LONGEST_AFFIX = 16;
const SAMPLED_ENTRIES = 100;
/** A prefix multiplies all that follows it, so it has to be this many times as common as an ending. */
const PREFIX_HANDICAP = 4;
/** Each prefix makes another stem to hold in memory, and a Hebrew word takes hundreds. */
const FORMS_WORTH_A_STEM = 8;
/** So few can be tried on every stem that the corpus uses, as Hungarian `leg-` for the superlative. */
const FEW_PREFIXES = 3;

/** The share of the budget that these entries take, each standing for `step` others. */
function cost(inflector: Inflector, sample: Iterable<Entry>, step: number, budget: number): number {
  let [forms, stems] = [0, 0];
  for (const entry of sample) {
    forms += inflector.suffixedForms(entry).length;
    stems += inflector.basesOf(entry).length;
  }
  return (step * Math.max(forms, stems * FORMS_WORTH_A_STEM)) / budget;
}

export function exceedsBudget(inflector: Inflector): boolean {
  const step = Math.ceil(inflector.files.dic.length / (50 * SAMPLED_ENTRIES));
  return inflector.isBoundless || cost(inflector, inflector.entries(step), step, FORM_BUDGET) > 1;
}

/** How many of the corpus's words begin in each way, and end in each way. */
class Usage {
  private readonly beginnings = new Map<string, number>();
  private readonly endings = new Map<string, number>();

  constructor(words: readonly string[]) {
    const count = (counts: Map<string, number>, part: string): unknown => counts.set(part, (counts.get(part) ?? 0) + 1);
    for (const word of words) {
      for (let length = 0; length <= Math.min(word.length, LONGEST_AFFIX); length++) {
        count(this.beginnings, word.slice(0, length));
        count(this.endings, word.slice(word.length - length));
      }
    }
  }

  /** Inflection may change a stem's last letters: `kutya`, `kutyát`. */
  ofStem({ headword }: Entry): number {
    const start = headword.replace(/(?<=...)..?$/u, '').slice(0, LONGEST_AFFIX);
    return this.beginnings.get(start) ?? 0;
  }

  /** Of the affixes that the corpus lacks, the shorter are the likelier. */
  atLeast(least: number): AffixChoice {
    const uses = (counts: Map<string, number>, affix: string): number => counts.get(affix) ?? 2 ** -affix.length;
    return {
      beginning: (text) => uses(this.beginnings, text) >= least * PREFIX_HANDICAP,
      ending: (text) => uses(this.endings, text) >= least,
    };
  }
}

/**
 * A third of the budget goes to the tenth of the entries that the corpus uses most, a third to the next three tenths,
 * and a third to the rest. Each group takes the corpus's endings from the commonest down, as far as its third goes.
 */
function* shares(whole: Inflector, entries: Entry[], usage: Usage, budget: number): Generator<[Entry[], Inflector]> {
  const uses = new Map(entries.map((entry) => [entry, usage.ofStem(entry)]));
  const ranked = entries.toSorted((a, b) => uses.get(b)! - uses.get(a)!);
  const [most, more] = [0.1, 0.4].map((share) => Math.ceil(share * ranked.length));
  let least = WITNESSES / 64;
  let inflector = whole.limitedTo(usage.atLeast(least));
  // From the largest group to the smallest, so that each begins where the last ran out.
  for (const group of [ranked.slice(more), ranked.slice(most, more), ranked.slice(0, most)]) {
    const step = Math.ceil(group.length / SAMPLED_ENTRIES);
    const sample = group.filter((_, i) => i % step === 0);
    for (; least > 2 ** -LONGEST_AFFIX; least /= 2) {
      const richer = whole.limitedTo(usage.atLeast(least / 2));
      if (cost(richer, sample, step, budget) > 1 / 3) break;
      inflector = richer;
    }
    yield [group, inflector];
  }
}

interface Spending {
  /** Its words, commonest first. */
  corpus: readonly string[];
  compounds?: Compounds | undefined;
  budget?: number;
}

export function* listWithinBudget(
  builder: GraphBuilder,
  whole: Inflector,
  entries: Entry[],
  { corpus, compounds, budget = FORM_BUDGET }: Spending,
): Generator<Paradigm> {
  const usage = new Usage(corpus.slice(0, WITNESSES));
  const endOrLastPart = builder.words(['', MARKS.ends]);
  for (const [group, inflector] of shares(whole, entries, usage, budget)) {
    for (const entry of group) {
      const { headword, flags } = entry;
      const isPart = compounds !== undefined && headword.length >= compounds.shortestPart - 1;
      const { begins, ends } = whole.rules.placesOf(isPart ? flags : []);
      const forms = inflector.suffixedForms(entry);
      const own = builder.paradigm(forms, ends ? endOrLastPart : END);
      yield own;
      if (begins) yield { stem: headword + MARKS.begins, endings: END };
      for (const base of inflector.basesOf(entry).slice(1)) {
        // A plain prefix costs nothing more, while one that needs a suffix is a stem of its own.
        if (!base.owes && base.headword.endsWith(headword)) {
          yield { stem: base.headword.slice(0, -headword.length) + own.stem, endings: own.endings };
        } else if (whole.rules.sizeOf(base.owes ?? '') <= FEW_PREFIXES && usage.ofStem(entry) > 0) {
          yield builder.paradigm(inflector.suffixedForms(base));
        }
      }
    }
  }
}
