/** Chooses, among all that a word can be, what it most likely is in this corpus. */
import { fingerprint } from '../../../io/files.ts';
import type { Language } from '../../../language/languages.ts';
import { normalize } from '../../../language/word.ts';
import { type Glossary, isCurrent, type Volume } from '../../../model/glossary.ts';
import { VERSIONS } from '../../../versions.ts';
import type { Build } from '../../context.ts';
import { Endings, type Inflection } from './endings.ts';
import { type Reading, ReadingFinder } from './readings.ts';

/** The endings are learnt from so many of the corpus's commonest words. */
const WORDS_TO_LEARN_FROM = 10_000;
/** A word with an entry of its own is read as a form, if that would explain this much of its count. */
const SHARE_OF_FORM = 0.5;

export interface CorpusCounts {
  countOf(word: string): number;
  commonest: readonly string[];
}

export interface Finding {
  /** The volume that has the word itself. */
  volume: Volume;
  /** The likeliest first. */
  readings: Reading[];
}

export function glossaryFingerprint(glossary: Glossary): string {
  return fingerprint(
    VERSIONS.glossary,
    glossary.map(({ source }) => [source.name, source.sha256]),
  );
}

export async function openLookup({ settings, workspace }: Build, glossary: Glossary): Promise<Lookup> {
  const { prune: tables } = await workspace.draft();
  const commonest = JSON.parse(tables.commonestWords(1, WORDS_TO_LEARN_FROM));
  return new Lookup(glossary, settings.language, { commonest, countOf: (word) => tables.countOf(word) });
}

function tierOf({ usage, senses }: Reading): number {
  if (!isCurrent(usage)) return usage === 'name' ? 3 : 4;
  if (senses.length === 0 && usage !== 'offensive') return 2;
  return usage === 'rare' ? 1 : 0;
}

export class Lookup {
  private readonly finder: ReadingFinder;
  private readonly endings: Endings;

  constructor(
    readonly glossary: Glossary,
    readonly language: Language,
    private readonly counts: CorpusCounts,
  ) {
    this.finder = new ReadingFinder(glossary, language);
    this.endings = new Endings(this.sureInflections());
  }

  /** What each volume that has the word makes of it, in their order. */
  *findings(word: string): Generator<Finding> {
    for (const { volume, readings } of this.finder.find(word)) yield { volume, readings: this.rank(word, readings) };
  }

  /** The finding that counts: the first. */
  find(word: string): Finding | undefined {
    return this.findings(word).next().value;
  }

  /** A teacher's table seldom gives the part of speech, and another volume may leave no doubt of it. */
  onlyPosOf(lemma: string): string | null {
    const entries = this.glossary.flatMap((volume) => volume.entries(normalize(lemma, this.language)));
    const [only = null, ...others] = new Set(entries.flatMap(({ headword, pos }) => (headword === lemma && pos) || []));
    return others.length === 0 ? only : null;
  }

  private rank(word: string, readings: Reading[]): Reading[] {
    if (readings.length === 1) return readings;
    const own = readings.filter((reading) => this.inflection(word, reading).lemma === word && tierOf(reading) === 0);
    const weigh = (reading: Reading): number => {
      const inflection = this.inflection(word, reading);
      if (inflection.lemma === word) return this.counts.countOf(word) * SHARE_OF_FORM;
      // The table of `cheval` lists `jument`, but a mare is a word of her own.
      if (own.some(({ pos }) => pos === reading.pos) && !this.isRegular(inflection)) return -1;
      return this.counts.countOf(inflection.lemma) * this.endings.ratio(inflection);
    };
    const keyOf = (reading: Reading): number[] => {
      const inflection = this.inflection(word, reading);
      const hasOddCapital = !this.language.capitalizesNouns && inflection.lemma !== reading.lemma;
      // `dînons` is in a table that the noun and the verb `dîner` share. Verbs have most of the irregular forms.
      const fit = inflection.lemma === word ? 0 : this.isRegular(inflection) ? 2 : Number(reading.pos === 'verb');
      return [tierOf(reading), Number(hasOddCapital), -weigh(reading), -fit];
    };
    const keyed = readings.map((reading) => ({ reading, key: keyOf(reading) }));
    const misfits = (a: (typeof keyed)[number]): boolean =>
      keyed.some((b) => b.reading.lemma === a.reading.lemma && b.key[0] === a.key[0] && b.key[3]! < a.key[3]!);
    return keyed
      .filter((one) => !misfits(one))
      .sort((a, b) => a.key.map((part, i) => part - b.key[i]!).find(Boolean) ?? 0)
      .map(({ reading }) => reading);
  }

  private isRegular(inflection: Inflection): boolean {
    const { word, lemma } = inflection;
    const isPlural = ([plural, singular]: readonly [string, string]): boolean =>
      word.endsWith(plural) && word.slice(0, word.length - plural.length) + singular === lemma;
    return (
      this.endings.isRegular(inflection) || (inflection.pos === 'noun' && (this.language.plurals ?? []).some(isPlural))
    );
  }

  private inflection(word: string, { lemma, pos }: Reading): Inflection {
    return { word, lemma: normalize(lemma, this.language), pos };
  }

  private *sureInflections(): Generator<[Inflection, number]> {
    for (const word of this.counts.commonest) {
      const [first, ...others] = this.finder.find(word).next().value?.readings ?? [];
      if (!first || others.some(({ lemma, pos }: Reading) => lemma !== first.lemma || pos !== first.pos)) continue;
      const inflection = this.inflection(word, first);
      const ofLemma = inflection.lemma === word ? 0 : this.counts.countOf(inflection.lemma);
      if (ofLemma > 0) yield [inflection, this.counts.countOf(word) / ofLemma];
    }
  }
}
